// The breakpoints, with their hit counts.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct DepthField {
    std::string text;
};

std::vector<MenuItem> outcome_breakpoints(const View& view) {
    std::vector<MenuItem> items;
    for (std::size_t index = 1; index < outcome_names.size(); ++index) {
        const auto outcome = static_cast<Outcome>(index);
        const bool on_writes = view.trace().is_loop();
        const bool occurs = on_writes
                                ? outcome == Outcome::Filled || outcome == Outcome::Different
                                : view.viewer().survey().count(outcome) > 0 && outcome != Outcome::Unfinished;
        if (occurs)
            items.push_back({std::string(view.trace().header().word_for(outcome)),
                             app::ToggleBreakpoint{Breakpoint::on_outcome(outcome)}});
    }
    return items;
}

void adding_controls(const View& view, Rect row) {
    Widgets& ui = view.ui;
    if (view.trace().header().calls_have_cells) {
        ui.menu_button("outcome", row.take_right(ui.px(112)), "On outcome",
                       [&] { return outcome_breakpoints(view); });
        row.take_right(ui.padding);
    }
    std::string& depth = view.kept.of<DepthField>().text;
    const int shown_depth = std::max(1, view.replay().position().depth);
    const bool pressed = ui.button("at depth", row.take_right(ui.button_width("At depth")), "At depth");
    row.take_right(ui.small_gap);
    if (!ui.text_field("depth", row.take_right(ui.px(84)), depth, std::to_string(shown_depth)) && !pressed)
        return;

    const auto number = depth.empty() ? shown_depth : parse_integer(replaced(depth, ",", "")).value_or(0);
    if (number < 1 || number > max_events)
        return ui.emit(app::Report{fmt::format("\"{}\" is not a depth; the first call has depth 1", depth)});
    ui.emit(app::ToggleBreakpoint{Breakpoint::at_depth(static_cast<int>(number))});
    depth.clear();
}

void breakpoint_row(const View& view, Rect row, std::size_t index) {
    Widgets& ui = view.ui;
    const app::ArmedBreakpoint& armed = view.viewer().breakpoints[index];
    const TextStyle remark{view.palette().soft_text, theme::small_text, Font::Sans, Align::Right};
    row = row.inset(ui.margin, ui.hair);
    if (ui.button("remove", row.take_right(row.height()), "×", Emphasis::Quiet))
        ui.emit(app::ToggleBreakpoint{armed.breakpoint});
    row.take_right(ui.gap);

    const Rect first_hit = row.take_right(ui.px(100));
    if (const int by = ui.stepper("first hit", first_hit, fmt::format("from {}", armed.first_hit)); by != 0) {
        ui.emit(
            app::AdjustBreakpoint{index, armed.enabled, armed.first_hit + static_cast<std::uint32_t>(by)});
    }
    ui.tip(first_hit, "The first hit to stop at");
    row.take_right(ui.gap);
    if (const Selection* hits = view.viewer().answer(view.viewer().hits(armed))) {
        const std::string count =
            fmt::format("hit {} of {}", with_commas(hits->count_before(view.replay().position().event)),
                        with_commas(hits->size()));
        row.take_right(ui.text(row, count, remark) + ui.small_gap);
    }
    const Header& header = view.trace().header();
    const Breakpoint& breakpoint = armed.breakpoint;
    const std::string label = breakpoint.on == Breakpoint::On::Line
                                  ? line_text(header, breakpoint.number, breakpoint.listing)
                                  : describe(breakpoint, header);
    ui.tip(row, label);
    if (ui.check_box("enabled", row, label, armed.enabled))
        ui.emit(app::AdjustBreakpoint{index, !armed.enabled, armed.first_hit});
}

}  // namespace

void breakpoint_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    adding_controls(view, area.take_top(ui.px(24)).inset(ui.margin, 0));
    area.take_top(ui.small_gap);
    const auto count = std::ssize(view.viewer().breakpoints);
    if (count == 0)
        return empty_note(
            view, area,
            fmt::format("Click a line number to break there{}. Play and Continue stop at breakpoints.",
                        view.trace().has_board() ? ", or Shift+click a cell" : ""));
    ui.list("breakpoints", area, count, ui.px(25), {}, [&](std::int64_t index, Rect row) {
        breakpoint_row(view, row, static_cast<std::size_t>(index));
    });
}

}  // namespace fillscope::ui
