// The call stack, newest first; for a loop, its pending cells.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "ui/panels/inspector/stack_rows.hpp"

namespace fillscope::ui {
namespace {

struct LoopView {
    bool shows_frames = false;
};

TextStyle number_style(const Palette& palette) {
    return {palette.faint_text, theme::small_text, Font::Mono, Align::Right};
}

TextStyle remark_style(Colour colour) {
    return {colour, theme::small_text, Font::Sans, Align::Right};
}

void fills_returned_row(const View& view, const Rect& row) {
    const CallSpan call = call_ended_before(view.trace(), view.trace().after_step(view.replay().step()));
    const std::string result =
        call.result != no_text ? " " + printable(shortened(view.trace().text(call.result), 12)) : "";
    returned_row(view, row, call.depth, call_text(view.trace(), call.start),
                 fmt::format("returned{} · {}", result, view.trace().header().word_for(call.outcome)));
}

void fills_frame_row(const View& view, const Rect& row, int depth) {
    const Position& now = view.replay().position();
    const Frame frame = frames(view.trace(), now, depth, 1).front();
    const bool picked = view.viewer().picked_depth() == depth;
    if (frame_row(view, row,
                  {call_text(view.trace(), frame.start), depth, frame.site, depth == now.depth, picked}))
        view.ui.emit(app::SelectFrame{picked ? std::nullopt : std::optional(depth)});
}

/// A program's loop has both pending cells and frames. Returns whether the frames are chosen.
bool frames_are_chosen(const View& view, Rect row) {
    Widgets& ui = view.ui;
    bool& chosen = view.kept.of<LoopView>().shows_frames;
    for (const auto& [label, is_frames] : {std::pair{"pending cells", false}, {"frames", true}}) {
        const Rect chip = row.take_left(ui.width_of(label, {{}, theme::small_text, Font::Bold}) + ui.padding);
        row.take_left(ui.px(3));
        if (ui.button(Id("frames")[is_frames], chip, label,
                      chosen == is_frames ? Emphasis::Primary : Emphasis::Quiet, theme::small_text))
            chosen = is_frames;
    }
    return chosen;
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
    ui.text(area.take_top(ui.row_height).inset(ui.margin, 0),
            fmt::format("{} in {}{}", counted(now.pending, "cell"), order, cut),
            {palette.soft_text, theme::small_text});
    ui.list("stack", area, std::ssize(entries), ui.row_height, {}, [&](std::int64_t number, Rect row) {
        const PendingIndex::Entry& entry = entries[static_cast<std::size_t>(number)];
        const Step pushed = view.trace().position(entry.from).steps;
        if (ui.row(row)) ui.emit(app::Seek{pushed});
        row = row.inset(ui.margin, 0);
        ui.text(row.take_left(ui.px(30)), std::to_string(number + 1), number_style(palette));
        row.take_left(ui.padding);
        ui.text(row, view.trace().header().name_of(entry.cell),
                {number == 0 ? palette.accent_text : palette.text, theme::list_text, Font::Mono});
        ui.text(row, "added at step " + with_commas(pushed), remark_style(palette.soft_text));
    });
}

}  // namespace

void stack_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    const bool is_loop = view.trace().is_loop();
    if (view.trace().header().has_frames) {
        if (!is_loop) return frame_list(view, area);
        const bool chosen = frames_are_chosen(view, area.take_top(ui.row_height).inset(ui.small_gap, 0));
        area.take_top(ui.small_gap);
        if (chosen) return frame_list(view, area);
    }
    if (is_loop) return pending_list(view, area);
    const Position& now = view.replay().position();
    const int returned = view.replay().event() && view.replay().event()->kind == EventKind::Return ? 1 : 0;
    if (now.depth + returned == 0)
        return empty_note(view, area, "The stack is empty. Each call will appear here until it returns.");

    if (const std::optional<int> depth = view.viewer().picked_depth()) {
        const std::string details = frame_details(view, *depth);
        const TextStyle style{view.palette().text, theme::small_text};
        const Rect footer =
            area.take_bottom(ui.paragraph_height(details, area.width() - ui.padding, style) + ui.gap);
        ui.box(footer, view.palette().control, 4);
        ui.paragraph(footer.inset(ui.margin, ui.small_gap), details, style);
    }
    ui.list("stack", area, now.depth + returned, ui.row_height, {}, [&](std::int64_t index, Rect row) {
        if (index < returned) return fills_returned_row(view, row);
        fills_frame_row(view, row, now.depth + returned - static_cast<int>(index));
    });
}

}  // namespace fillscope::ui
