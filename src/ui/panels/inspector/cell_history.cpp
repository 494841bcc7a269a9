// One cell: why it was or was not filled, and all that happened at it.
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct ProseLine {
    std::string text;
    TextStyle style;
    std::optional<Step> step;
};

void cell_commands(const View& view, Rect row, Point cell) {
    Widgets& ui = view.ui;
    const auto next = [&](std::string_view label) {
        const Rect rect = row.take_right(ui.width_of(label, {{}, theme::small_text, Font::Bold}) + ui.px(14));
        row.take_right(ui.px(3));
        return rect;
    };
    const bool narrow = row.width() < ui.px(420);
    for (const auto& [label, breakpoint] :
         {std::pair{narrow ? "Write" : "Break on write", Breakpoint::when_written(cell)},
          {narrow ? "Break: call" : "Break on call", Breakpoint::when_called(cell)}}) {
        if (breakpoint.on == Breakpoint::On::CellCalled && !view.trace().header().calls_have_cells) continue;
        const bool is_set =
            std::ranges::count(view.viewer().breakpoints, breakpoint, &app::ArmedBreakpoint::breakpoint) > 0;
        if (ui.button(Id("break")[breakpoint.on], next(label), label,
                      is_set ? Emphasis::Primary : Emphasis::Plain, theme::small_text))
            ui.emit(app::ToggleBreakpoint{breakpoint});
    }
    if (ui.button("run to it", next("Run to it"), "Run to it", Emphasis::Plain, theme::small_text))
        ui.emit(app::RunToCell{Way::Forward});
    ui.text(row, view.trace().header().name_of(cell), {view.palette().text, theme::list_text, Font::Bold});
}

std::vector<ProseLine> why_lines(const View& view, const app::InspectedCell& inspected, float width) {
    const Palette& palette = view.palette();
    std::vector<ProseLine> lines;
    const auto add = [&](std::string_view text, const TextStyle& style, std::optional<Step> step) {
        for (std::string& line : view.ui.wrapped(text, width, style))
            lines.push_back({std::move(line), style, step});
    };
    const Explanation* why = view.viewer().answer(app::study::Why{inspected.cell});
    add(why != nullptr ? "Why? " + why->summary : "Working out why…",
        {palette.text, theme::list_text, Font::Bold}, {});
    for (const Reason& reason : why != nullptr ? std::span(why->reasons) : std::span<const Reason>()) {
        add(reason.text, {palette.soft_text, theme::list_text}, reason.step);
    }
    if (inspected.history.size() > 0) add("History", {palette.text, theme::list_text, Font::Bold}, {});
    return lines;
}

}  // namespace

void cell_history(const View& view, Rect area) {
    Widgets& ui = view.ui;
    if (!view.viewer().inspected)
        return empty_note(
            view, area,
            "Shift+click a cell to ask why it was filled or not, to see its history, and to break there.");
    const app::InspectedCell& inspected = *view.viewer().inspected;
    cell_commands(view, area.take_top(ui.row_height).inset(ui.margin, 0), inspected.cell);
    area.take_top(ui.small_gap);

    const std::vector<ProseLine> lines = why_lines(view, inspected, area.width() - ui.px(24));
    ui.list("history", area, std::ssize(lines) + inspected.history.size(), ui.px(20), {},
            [&](std::int64_t index, Rect row) {
                if (index >= std::ssize(lines))
                    return event_row(
                        view, row,
                        inspected.history.after(static_cast<std::uint32_t>(index - std::ssize(lines))));
                const ProseLine& line = lines[static_cast<std::size_t>(index)];
                if (line.step && ui.row(row, line.step == view.replay().step()))
                    ui.emit(app::Seek{*line.step});
                ui.text(row.inset(ui.margin, 0), line.text, line.style);
            });
}

}  // namespace fillscope::ui
