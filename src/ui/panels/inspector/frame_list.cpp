// A program's whole stack, newest first, with what the picked call does under it.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/frame_cards.hpp"
#include "ui/panels/inspector/stack_rows.hpp"

namespace fillscope::ui {
namespace {

struct ListedFrames {
    std::optional<EventIndex> stack_at;
    std::vector<ProgramFrame> stack;
};

void closed_row(const View& view, const Rect& row) {
    const Trace& trace = view.trace();
    const Position after = trace.after_step(view.replay().step());
    const Event event = trace.event_before(after);
    const bool counts = event.kind == EventKind::Return;
    std::string remark = shortened(closing_text(trace, view.cached.of<Values>(trace), after), 24);
    if (row.width() < view.ui.px(300)) remark = replaced(remark, "returned ", "↑ ");
    if (counts && row.width() > view.ui.px(330) && trace.header().calls_have_cells &&
        event.outcome != Outcome::None)
        remark += fmt::format(" · {}", view.trace().header().word_for(event.outcome));
    returned_row(view, row, counts ? after.depth + 1 : 0, invocation_text(trace, closed_before(trace, after)),
                 remark);
}

}  // namespace

void frame_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    const Trace& trace = view.trace();
    auto& memory = view.cached.of<ListedFrames>();
    const Position& now = view.replay().position();
    if (std::exchange(memory.stack_at, now.event) != now.event) memory.stack = program_frames(trace, now);

    const int closed = closed_frame(view.replay()) ? 1 : 0;
    const std::int64_t innermost = std::ssize(memory.stack) - 1;
    const std::optional<ProgramFrame>& picked = view.viewer().picked_frame;
    const float indent = ui.px(34);
    const TextStyle prose{view.palette().soft_text, theme::small_text};
    const bool has_details = picked && picked->counted_depth > 0 && trace.header().calls_have_cells;
    const std::vector<std::string> details =
        ui.wrapped(has_details ? frame_details(view, picked->counted_depth) : "",
                   area.width() - indent - ui.px(16), prose);
    const std::int64_t first_detail = picked ? closed + innermost - trace.program()[picked->id].depth + 1 : 0;

    const auto draw_row = [&](std::int64_t index, Rect row) {
        if (index < closed) return closed_row(view, row);
        if (index >= first_detail && index < first_detail + std::ssize(details)) {
            row.take_left(indent);
            ui.text(row, details[static_cast<std::size_t>(index - first_detail)], prose);
            return;
        }
        const std::int64_t level =
            innermost - (index - closed - (index >= first_detail ? std::ssize(details) : 0));
        const ProgramFrame& frame = memory.stack[static_cast<std::size_t>(level)];
        const bool is_picked = picked && picked->id == frame.id;
        if (frame_row(view, row,
                      {invocation_text(trace, frame.id), frame.counted_depth, frame.site, level == innermost,
                       is_picked}))
            ui.emit(app::SelectFrame{is_picked ? std::nullopt : std::optional(static_cast<int>(level))});
    };
    ui.list("stack", area, closed + std::ssize(memory.stack) + std::ssize(details), ui.row_height,
            picked ? std::optional(first_detail - 1) : std::nullopt, draw_row);
}

}  // namespace fillscope::ui
