// The call stack, newest first; for a loop, its pending cells.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "ui/panels.hpp"

namespace fillscope::ui {
namespace {

TextStyle number_style(const Palette& palette) {
    return {palette.faint_text, theme::small_text, Font::Mono, Align::Right};
}

TextStyle remark_style(Colour colour) {
    return {colour, theme::small_text, Font::Sans, Align::Right};
}

/// Draws the depth and returns the rest of the row.
Rect after_depth(const View& view, Rect row, int depth) {
    Widgets& ui = view.ui;
    row = row.inset(ui.px(6), 0);
    const TextStyle style = number_style(view.palette());
    ui.text(row.take_left(
                std::max(ui.px(16), ui.width_of(with_commas(view.replay().position().depth + 1), style))),
            with_commas(depth), style);
    row.take_left(ui.px(12));
    return row;
}

void returned_row(const View& view, Rect row) {
    const CallSpan call = call_ended_before(view.trace(), view.trace().after_step(view.replay().step()));
    const Colour colour = view.palette().back;
    view.ui.box(row, colour.faded(0.13F), 4);
    row = after_depth(view, row, call.depth);
    const std::string result =
        call.result != no_text ? " " + printable(shortened(view.trace().text(call.result), 12)) : "";
    row.take_right(view.ui.text(row, fmt::format("returned{} · {}", result, outcome_names[call.outcome]),
                                remark_style(colour)) +
                   view.ui.px(8));
    view.ui.text(row, call_text(view.trace(), call.start), {colour, theme::list_text, Font::Mono});
}

void frame_row(const View& view, Rect row, const Frame& frame) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Position& now = view.replay().position();
    const bool selected = view.viewer().selected_depth == frame.depth;
    if (ui.row(row, selected))
        ui.emit(app::SelectFrame{selected ? std::nullopt : std::optional(frame.depth)});

    row = after_depth(view, row, frame.depth);
    const bool innermost = frame.depth == now.depth;
    const int line = view.trace().header().line(frame.site, app::listing_of(view.state));
    const bool narrow = row.width() < ui.px(400);
    const Rect remark = row.take_right(ui.px(narrow ? 52 : 112));
    if (line > 0)
        ui.text(remark,
                fmt::format("{}line {}",
                            narrow      ? ""
                            : innermost ? "at "
                                        : "waiting on ",
                            line),
                remark_style(palette.soft_text));

    std::vector<Attempt> tried = attempts(view.trace(), call_at(view.trace(), now, frame.depth));
    if (app::hides_future(view.state))
        std::erase_if(tried, [&](const Attempt& attempt) { return attempt.from > now.event; });
    const float arrow_width = ui.px(tried.size() > 4 ? 14 : 18);
    Rect arrows = row.take_right(
        tried.empty() ? 0 : std::max(ui.px(72), arrow_width * static_cast<float>(tried.size())));
    for (const Attempt& attempt : tried) {
        const Colour colour = attempt.to <= now.event     ? palette.soft_text
                              : attempt.from <= now.event ? palette.accent_text
                                                          : palette.faint_text.faded(0.45F);
        ui.text(arrows.take_left(arrow_width), direction_arrow(attempt.step),
                {colour, theme::list_text, Font::Sans, Align::Centre});
    }
    ui.text(row, call_text(view.trace(), frame.start),
            {innermost ? palette.accent_text : palette.text, theme::list_text, Font::Mono});
}

std::string frame_details(const View& view, int depth) {
    const Position& now = view.replay().position();
    const CallSpan call = call_at(view.trace(), now, depth);
    std::array<std::string, 3> lists;
    for (const Attempt& attempt : attempts(view.trace(), call)) {
        std::string& list = lists[attempt.to <= now.event ? 0 : attempt.from <= now.event ? 1 : 2];
        list.append(list.empty() ? "" : ", ").append(direction_name(attempt.step));
    }
    std::string text = fmt::format("At {}.", to_text(call.call.cell));
    const std::array titles{"Done", "Under way", "Left"};
    for (std::size_t index = 0; index < lists.size(); ++index) {
        if (!lists[index].empty()) text += fmt::format(" {}: {}.", titles[index], lists[index]);
    }
    const FillMap& fills = view.viewer().survey().fills;
    return text +
           fmt::format(" With the calls below it, it fills {}, lit on the board.",
                       counted(fills.count_by(call.end.event) - fills.count_by(call.start.event), "cell"));
}

void pending_list(const View& view, Rect area) {
    constexpr std::size_t most_listed = 2000;
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const PendingIndex& index = view.viewer().survey().pending;
    const Position& now = view.replay().position();
    const std::vector<PendingIndex::Entry> entries = index.pending_at(now.event, most_listed);
    if (entries.empty()) return empty_note(view, area, "No cell is pending.");
    const std::string order = index.is_queue() ? "a queue: oldest first" : "a stack: newest first";
    const std::string cut = entries.size() < static_cast<std::size_t>(now.pending)
                                ? fmt::format("; the first {} are listed", with_commas(most_listed))
                                : "";
    ui.text(area.take_top(ui.px(theme::row_height)).inset(ui.px(6), 0),
            fmt::format("{} in {}{}", counted(now.pending, "cell"), order, cut),
            {palette.soft_text, theme::small_text});
    ui.list(area, std::ssize(entries), ui.px(theme::row_height), view.memory.stack, {},
            [&](std::int64_t number, Rect row) {
                const PendingIndex::Entry& entry = entries[static_cast<std::size_t>(number)];
                const Step pushed = view.trace().position(entry.from).steps;
                if (ui.row(row)) ui.emit(app::Seek{pushed});
                row = row.inset(ui.px(6), 0);
                ui.text(row.take_left(ui.px(30)), std::to_string(number + 1), number_style(palette));
                row.take_left(ui.px(12));
                ui.text(row, to_text(entry.cell),
                        {number == 0 ? palette.accent_text : palette.text, theme::list_text, Font::Mono});
                ui.text(row, "added at step " + with_commas(pushed), remark_style(palette.soft_text));
            });
}

}  // namespace

void stack_list(const View& view, Rect area) {
    if (view.trace().peak_pending() > 0) return pending_list(view, area);
    Widgets& ui = view.ui;
    const Position& now = view.replay().position();
    const int returned = view.replay().event() && view.replay().event()->kind == EventKind::Return ? 1 : 0;
    if (now.depth + returned == 0)
        return empty_note(view, area, "The stack is empty. Each call will appear here until it returns.");

    if (const std::optional<int> depth = view.viewer().selected_depth) {
        const std::string details = frame_details(view, *depth);
        const TextStyle style{view.palette().text, theme::small_text};
        const Rect footer =
            area.take_bottom(ui.paragraph_height(details, area.width() - ui.px(12), style) + ui.px(8));
        ui.box(footer, view.palette().control, 4);
        ui.paragraph(footer.inset(ui.px(6), ui.px(4)), details, style);
    }
    ui.list(area, now.depth + returned, ui.px(theme::row_height), view.memory.stack, {},
            [&](std::int64_t index, Rect row) {
                if (index < returned) return returned_row(view, row);
                frame_row(
                    view, row,
                    frames(view.trace(), now, now.depth + returned - static_cast<int>(index), 1).front());
            });
}

}  // namespace fillscope::ui
