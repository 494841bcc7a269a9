#include "fillscope/scene/slide_panes.hpp"

#include <cmath>
#include <filesystem>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/scene/code_text.hpp"
#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace {

/// In unscaled pixels.
constexpr float pane_text = 12, pane_row = 18;

}  // namespace

Rect SlidePanes::begin(Rect area, std::string_view title) const {
    scene.emplace_back(shape::Box{area, mix(palette.panel, palette.tile, 0.7F), 6 * scale});
    area = area.inset(8 * scale, 4 * scale);
    add_cut_text(scene, area.take_top(pane_row * scale), title, 10 * scale, palette.soft_text);
    return area;
}

template <class Draw>
void SlidePanes::add_rows(Rect room, std::int64_t count, const Draw& draw) const {
    const auto fitting = static_cast<std::int64_t>(room.height() / (pane_row * scale));
    const std::int64_t shown = count <= fitting ? count : std::max<std::int64_t>(0, fitting - 1);
    for (std::int64_t index = 0; index < shown; ++index) draw(index, room.take_top(pane_row * scale));
    if (shown < count && fitting > 0)
        add_cut_text(scene, room.take_top(pane_row * scale), "and " + with_commas(count - shown) + " more",
                     pane_text * scale, palette.soft_text);
}

void SlidePanes::add_code(Rect area) const {
    const Header& header = replay.header();
    const SiteId site = site_at(replay);
    const std::size_t shown = header.has_frames ? header.listing_of(site) : listing;
    if (shown >= header.listings.size()) {
        begin(area, "This trace has no code");
        return;
    }
    const Listing& code = header.listings[shown];
    Rect room = begin(
        area, code.file.empty() ? "Code" : printable(std::filesystem::path(code.file).filename().string()));
    const float margin = (code.lines.size() > 99 ? 32.0F : 22.0F) * scale, spacing = 1.45F;
    const auto laid_out = [&](float type) {
        const auto columns = static_cast<int>((room.width() - margin) / (mono_advance * type));
        return CodeText(code.lines, code.language, [&](int) { return columns; });
    };
    const float smallest = std::round(9 * scale);
    const float tallest =
        std::floor(room.height() / spacing / static_cast<float>(std::max<std::size_t>(1, code.lines.size())));
    float size = std::floor(code_size_for(code.lines, room.width() - margin, smallest,
                                          std::clamp(tallest, smallest, 16 * scale)));
    CodeText text = laid_out(size);
    while (size > smallest && static_cast<float>(text.rows().size()) * spacing * size > room.height())
        text = laid_out(--size);

    const int current = header.line(site, shown);
    const auto fitting = static_cast<std::ptrdiff_t>(room.height() / (spacing * size));
    const std::ptrdiff_t count = std::clamp<std::ptrdiff_t>(fitting, 0, std::ssize(text.rows()));
    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(text.row_of(current)) - count / 2, 0, std::ssize(text.rows()) - count);
    const bool returns = replay.event() && closes_call(replay.event()->kind);
    for (const CodeText::Row& row :
         std::span(text.rows().begin() + first, text.rows().begin() + first + count)) {
        Rect rect = room.take_top(spacing * size);
        if (row.line == current)
            scene.emplace_back(shape::Box{rect.inset(-4 * scale, 0),
                                          (returns ? palette.back : palette.accent).faded(0.25F), 3 * scale});
        add_cut_text(scene, rect.take_left(margin).inset(-4 * scale, 0).take_left(margin - 3 * scale),
                     row.from == 0 ? std::to_string(row.line) : "", 10 * scale, palette.faint_text,
                     Align::Right);
        text.add_row(scene, row, {rect.left, rect.centre().y}, size, mono_advance * size, palette);
    }
}

void SlidePanes::add_stack(Rect area) const {
    const Trace& trace = replay.trace();
    const Header& header = trace.header();
    const std::vector<ProgramFrame> open = program_frames(trace, replay.position());
    const std::int64_t count = header.has_frames ? std::ssize(open) : replay.position().depth;
    add_rows(begin(area, "Call stack, newest first"), count, [&](std::int64_t index, Rect row) {
        std::string call;
        int line = 0;
        if (header.has_frames) {
            const ProgramFrame& frame = open[static_cast<std::size_t>(count - 1 - index)];
            std::tie(call, line) = std::pair(invocation_text(trace, frame.id), header.line(frame.site));
        } else {
            const Frame frame = frames(trace, replay.position(), static_cast<int>(count - index), 1).front();
            std::tie(call, line) = std::pair(call_text(trace, frame.start), header.line(frame.site, listing));
        }
        row.take_right(add_cut_text(scene, row, line > 0 ? " line " + std::to_string(line) : "", 10 * scale,
                                    palette.soft_text, Align::Right));
        add_cut_text(scene, row, call, pane_text * scale, index == 0 ? palette.accent_text : palette.text);
    });
}

void SlidePanes::add_variables(Rect area, Variables& variables) const {
    const Trace& trace = replay.trace();
    std::vector<VariableRow> rows =
        trace.header().has_frames
            ? variables.of_frame(trace.program().running_at(replay.position().event), replay.step(), {})
            : variables.of_call(replay, replay.position().depth);
    const Rect room = begin(area, rows.empty() ? "Variables" : "Variables of " + rows.front().name);
    // If they do not all fit, the frame's own come first, those that changed ahead of the rest.
    if (static_cast<float>(std::ssize(rows) - 1) * pane_row * scale > room.height() && !rows.empty()) {
        const auto others =
            std::ranges::find(rows.begin() + 1, rows.end(), VariableRow::Kind::Heading, &VariableRow::kind);
        std::stable_partition(rows.begin() + 1, others,
                              [](const VariableRow& row) { return row.has_changed; });
    }
    add_rows(room, std::ssize(rows) - 1, [&](std::int64_t index, const Rect& rect) {
        const VariableRow& row = rows[static_cast<std::size_t>(index + 1)];
        const bool is_heading = row.kind == VariableRow::Kind::Heading;
        if (row.has_changed)
            scene.emplace_back(shape::Box{rect.inset(-4 * scale, 0), palette.accent.faded(0.25F), 3 * scale});
        add_cut_text(scene, rect, is_heading ? "of " + row.name : row.name + " = " + row.text,
                     (is_heading ? 10 : pane_text) * scale, is_heading ? palette.soft_text : palette.text);
    });
}

}  // namespace fillscope
