// fillscope export: writes a trace as a picture, an animation, a call tree or the other trace form.
#include "fillscope/export/export.hpp"

#include <fmt/core.h>

#include <ostream>

#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/signals.hpp"

namespace fillscope::cli {
namespace {

void refuse_options_of_other_formats(const Arguments& arguments, ExportFormat format) {
    const auto refuse_unless = [&](bool apply, std::initializer_list<const char*> options) {
        for (const char* option : options) {
            if (apply || !arguments.has(option)) continue;
            throw InputError(option,
                             fmt::format("this does not apply to a {} file", export_extensions[format]));
        }
    };
    const bool is_picture =
        format == ExportFormat::Png || format == ExportFormat::Svg || format == ExportFormat::Gif;
    const bool is_page = format == ExportFormat::Html;
    refuse_unless(format == ExportFormat::Gif, {"--fps"});
    refuse_unless(format == ExportFormat::Gif || is_page, {"--from", "--to", "--frames"});
    refuse_unless(is_picture, {"--size", "--panels"});
    refuse_unless(is_picture || is_page, {"--step", "--overlays"});
    refuse_unless(is_picture || is_page || format == ExportFormat::Dot, {"--theme", "--colour-safe"});
    if (arguments.has("--step") && arguments.has("--to"))
        throw InputError("--step", "this ends an animation, as --to does; give one of them");
}

Theme parse_theme(std::string_view word) {
    if (const auto theme = theme_names.find(word)) return *theme;
    throw InputError(fmt::format("\"{}\" is not one of {}", word, theme_names.listed()));
}

Overlays parse_overlays(std::string_view list) {
    constexpr Names<std::size_t, 5> names{"marks", "current", "path", "order", "depth"};
    std::array<bool, names.size()> on{};
    for (const std::string_view word : split(list, ',')) {
        if (const auto index = names.find(trimmed(word))) {
            on[*index] = true;
        } else if (word != "none") {
            throw InputError(fmt::format("\"{}\" is not one of {} or none", word, names.listed()));
        }
    }
    return {.marks = on[0], .current = on[1], .path = on[2], .order = on[3], .depth = on[4]};
}

std::set<FigurePanel> parse_panels(std::string_view list) {
    std::set<FigurePanel> panels;
    for (const std::string_view word : split(list, ',')) {
        const auto panel = figure_panel_names.find(trimmed(word));
        if (!panel)
            throw InputError(fmt::format("\"{}\" is not one of {}", word, figure_panel_names.listed()));
        panels.insert(*panel);
    }
    return panels;
}

ExportOptions export_options(const Arguments& arguments, const Trace& trace) {
    const auto step = [&](const char* option, Step fallback) {
        return static_cast<Step>(arguments.integer(option, 0, trace.steps()).value_or(fallback));
    };
    ExportOptions options;
    options.step = step("--step", trace.steps());
    options.from = step("--from", 0);
    options.to = step("--to", *options.step);
    options.frames =
        static_cast<int>(arguments.integer("--frames", 2, most_export_frames).value_or(options.frames));
    if (arguments.has("--frames")) options.page_steps = options.frames;
    options.frames_a_second = static_cast<int>(
        arguments.integer("--fps", 1, fastest_export_rate).value_or(options.frames_a_second));
    options.theme = arguments.get("--theme", parse_theme).value_or(options.theme);
    options.colour_safe = arguments.has("--colour-safe");
    options.overlays = arguments.get("--overlays", parse_overlays).value_or(options.overlays);
    options.panels = arguments.get("--panels", parse_panels).value_or(options.panels);
    options.size = arguments.get("--size", parse_size).value_or(options.size);
    return options;
}

int export_file(const Arguments& arguments, Console& console) {
    if (!arguments.has("--output"))
        throw InputError("name a file to write with -o; it ends in one of " + export_extensions.listed());
    const std::filesystem::path path = arguments.text("--output");
    refuse_options_of_other_formats(arguments, export_format_of(path));
    const Trace trace = load_trace(arguments.text("TRACE"), console);
    const std::string sentence = [&] {
        ProgressLine progress(console, "Exporting");
        const DeferredInterrupt interrupt(progress);
        return export_trace(trace, path, export_options(arguments, trace), progress);
    }();
    console.err << sentence << '\n';
    return exit_done;
}

}  // namespace

Command export_command() {
    const ExportOptions usual;
    return {
        "export",
        "Write a trace as a picture, an animation, a web page, a call tree or text",
        {{"TRACE", "", "A .fill or .jsonl file"},
         Option::output(
             "-o,--output", "FILE",
             ".png, .svg, .gif, .html, .dot (Graphviz), .json (Perfetto), .jsonl or .fill; - prints .jsonl"),
         {"--step", "N", "The step that a picture shows; the default is the end"},
         {"--from", "N", "A GIF's or page's first step; default 0"},
         {"--to", "N", "A GIF's or page's last step; the default is the end"},
         {"--frames", "N",
          fmt::format("Sample a longer GIF or page to this many steps; for a GIF, {} by default",
                      usual.frames)},
         {"--fps", "N", fmt::format("A GIF's frames a second; default {}", usual.frames_a_second)},
         {"--theme", "NAME", "dark or light; default dark"},
         Option::flag("--color-safe,--colour-safe", "Let no meaning rest on red against green"),
         {"--overlays", "LIST", "From marks,current,path,order,depth, or none; default the first three"},
         {"--panels", "LIST", "From board,tree,code,stack,variables; default the board, or else the tree"},
         {"--size", "WxH", fmt::format("In pixels; default {}x{}", usual.size.width, usual.size.height)}},
        export_file};
}

}  // namespace fillscope::cli
