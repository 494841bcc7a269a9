#include "fillscope/export/export.hpp"

#include <fmt/core.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/call_files.hpp"
#include "fillscope/export/gif.hpp"
#include "fillscope/export/page.hpp"
#include "fillscope/export/png.hpp"
#include "fillscope/export/raster.hpp"
#include "fillscope/export/svg.hpp"
#include "fillscope/scene/figure.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope {
namespace {

FigureStyle figure_style(const ExportOptions& options) {
    constexpr Size smallest{240, 180};
    const Size size = options.size;
    if (size.width < smallest.width || size.height < smallest.height ||
        std::max(size.width, size.height) > max_side) {
        throw InputError(fmt::format("a picture is from {} to {} pixels, and {} is not", to_text(smallest),
                                     to_text(Size{max_side, max_side}), to_text(size)));
    }
    return {size, &palette_for(options.theme, options.colour_safe), options.overlays, options.listing,
            options.panels};
}

Step step_or_end(const Trace& trace, std::optional<Step> step) {
    if (step.value_or(0) > trace.steps()) {
        throw InputError(fmt::format("there is no step {}: the trace has {}", with_commas(step.value_or(0)),
                                     counted(trace.steps(), "step")));
    }
    return step.value_or(trace.steps());
}

Step end_of_range(const Trace& trace, const ExportOptions& options) {
    const Step last = step_or_end(trace, options.to);
    if (options.from > last) {
        throw InputError(fmt::format("the range starts at step {}, after its end at step {}",
                                     with_commas(options.from), with_commas(last)));
    }
    return last;
}

std::string write_page(const Trace& trace, ExportOptions options, const ByteSink& sink, Progress& progress) {
    options.to = end_of_range(trace, options);
    const Stepper stepper = stepper_of(trace, options, progress);
    const std::string title =
        trace.header().title.empty() ? "A recording" : shortened(trace.header().title, 200);
    sink(page_of(title, fmt::format("<header><h1>{}</h1></header>\n{}", xml_text(title), stepper.html),
                 options));
    return fmt::format("steps {} to {}{}", with_commas(options.from), with_commas(*options.to),
                       stepper.gaps.empty() ? "" : "; " + stepper.gaps);
}

std::string write_still(const Trace& trace, ExportFormat format, const ExportOptions& options,
                        const ByteSink& sink, Progress& progress) {
    const Step step = step_or_end(trace, options.step);
    const Scene scene = Figures(trace, figure_style(options), progress).at(step);
    Typesetter typesetter;
    sink(format == ExportFormat::Svg ? svg_of(scene, options.size, trace.header().title, typesetter)
                                     : png_of(rasterise(scene, options.size, typesetter)));
    return fmt::format("step {} of {}, {} pixels", with_commas(step), with_commas(trace.steps()),
                       to_text(options.size));
}

std::string write_animation(const Trace& trace, const ExportOptions& options, const ByteSink& sink,
                            Progress& progress) {
    const Step last = end_of_range(trace, options);
    if (options.frames < 2 || options.frames > most_export_frames)
        throw InputError("an animation has from 2 to " + counted(most_export_frames, "frame"));
    if (options.frames_a_second < 1 || options.frames_a_second > fastest_export_rate)
        throw InputError(fmt::format("an animation shows from 1 to {} frames a second", fastest_export_rate));

    const std::int64_t span = last - options.from;
    const auto frames = static_cast<int>(std::min<std::int64_t>(options.frames, span + 1));
    Figures figures(trace, figure_style(options), progress);
    Typesetter typesetter;
    const auto paint = [&](int frame) {
        const Step step = options.from + static_cast<Step>(span * frame / std::max(1, frames - 1));
        return rasterise(figures.at(step), options.size, typesetter);
    };
    write_gif({options.size, frames, options.frames_a_second, paint}, sink, progress);
    return fmt::format("steps {} to {} {} {}, {} pixels", with_commas(options.from), with_commas(last),
                       frames <= span ? "sampled to" : "in", counted(frames, "frame"), to_text(options.size));
}

std::string write_as(ExportFormat format, const Trace& trace, const ExportOptions& options,
                     const ByteSink& sink, Progress& progress) {
    switch (format) {
        case ExportFormat::Png:
        case ExportFormat::Svg: return write_still(trace, format, options, sink, progress);
        case ExportFormat::Gif: return write_animation(trace, options, sink, progress);
        case ExportFormat::Html: return write_page(trace, options, sink, progress);
        case ExportFormat::Dot:
            return write_dot(trace, palette_for(options.theme, options.colour_safe), sink);
        case ExportFormat::Json: return write_chrome_trace(trace, sink, progress);
        case ExportFormat::Jsonl: write_text_trace(trace, sink, progress); break;
        case ExportFormat::Fill: write_binary_trace(trace, sink, progress); break;
    }
    return "the whole trace, " + counted(trace.steps(), "step");
}

}  // namespace

ExportFormat export_format_of(const std::filesystem::path& path) {
    if (const auto format = export_extensions.find(lowercase(path.extension().string()))) return *format;
    if (is_standard_output(path)) return ExportFormat::Jsonl;
    throw InputError(path.string(),
                     "the extension chooses what to write; use one of " + export_extensions.listed());
}

std::string export_trace(const Trace& trace, const std::filesystem::path& path, const ExportOptions& options,
                         Progress& progress) {
    const ExportFormat format = export_format_of(path);
    AtomicFile file(path);
    const ByteSink sink = [&](std::string_view bytes) { file.write(bytes); };
    const std::string contents = write_as(format, trace, options, sink, progress);
    progress.advance(1);
    file.commit();
    return fmt::format("Wrote {}: {}.", printable(path.string()), contents);
}

}  // namespace fillscope
