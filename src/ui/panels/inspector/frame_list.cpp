// A program's whole stack, newest first, with the picked frame's variables under it.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/frame_cards.hpp"
#include "ui/panels/inspector/stack_rows.hpp"

namespace fillscope::ui {
namespace {

struct ListedFrames {
    std::optional<EventIndex> stack_at;
    std::vector<ProgramFrame> stack;
    std::optional<std::pair<EventIndex, InvocationId>> variables_of;
    std::vector<std::string> variables;
};

struct DetailLine {
    std::string text;
    TextStyle style;
};

std::vector<DetailLine> picked_details(const View& view, const ProgramFrame& picked, float width) {
    auto& memory = view.cached.of<ListedFrames>();
    const std::pair wanted(view.replay().position().event, picked.id);
    if (std::exchange(memory.variables_of, wanted) != wanted)
        memory.variables = variable_lines(view.cached.of<Values>(view.trace()), picked.id, wanted.first);

    std::vector<DetailLine> lines;
    lines.reserve(memory.variables.size());
    const TextStyle prose{view.palette().soft_text, theme::small_text};
    for (const std::string& variable : memory.variables)
        lines.push_back({variable, {view.palette().text, theme::small_text, Font::Mono}});
    if (lines.empty()) lines.push_back({"It has no variables yet.", prose});
    if (picked.counted_depth > 0 && view.trace().header().calls_have_cells) {
        for (std::string& line : view.ui.wrapped(frame_details(view, picked.counted_depth), width, prose))
            lines.push_back({std::move(line), prose});
    }
    return lines;
}

void closed_row(const View& view, const Rect& row) {
    const Trace& trace = view.trace();
    const Position after = trace.after_step(view.replay().step());
    const Event event = trace.event_before(after);
    const bool counts = event.kind == EventKind::Return;
    std::string remark = shortened(closing_text(trace, view.cached.of<Values>(trace), after), 24);
    if (counts && trace.header().calls_have_cells && event.outcome != Outcome::None)
        remark += fmt::format(" · {}", outcome_names[event.outcome]);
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
    const float indent = ui.px(48);
    const std::vector<DetailLine> details =
        picked ? picked_details(view, *picked, area.width() - indent - ui.px(16)) : std::vector<DetailLine>();
    const std::int64_t first_detail = picked ? closed + innermost - trace.program()[picked->id].depth + 1 : 0;

    const auto draw_row = [&](std::int64_t index, Rect row) {
        if (index < closed) return closed_row(view, row);
        if (index >= first_detail && index < first_detail + std::ssize(details)) {
            const DetailLine& line = details[static_cast<std::size_t>(index - first_detail)];
            row.take_left(indent);
            ui.text(row, line.text, line.style);
            if (ui.width_of(line.text, line.style) > row.width()) ui.tip(row, line.text);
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
            picked ? std::optional(first_detail) : std::nullopt, draw_row);
}

}  // namespace fillscope::ui
