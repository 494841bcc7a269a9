// The tabbed panel beside the board, and the row that several of its lists share.
#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct InspectorTab {
    app::Panel panel;
    std::string_view title;
    std::string_view short_title;
    void (*draw)(const View&, Rect);
    bool is_for_beginners = false;
};

/// A program's frames are picked in the one and read in the other, so they share the room.
void stack_and_variables(const View& view, Rect area) {
    Widgets& ui = view.ui;
    if (view.trace().header().has_frames) {
        const bool is_tall = area.height() >= 8 * ui.row_height;
        const Rect rest =
            is_tall ? area.take_bottom(std::floor(area.height() / ui.row_height / 2) * ui.row_height)
                    : area.take_right(std::floor(0.44F * area.width()));
        ui.box(is_tall ? area.take_bottom(ui.gap).inset(0, ui.px(3.5F) - 0.5F)
                       : area.take_right(ui.gap).inset(ui.px(3.5F) - 0.5F, 0),
               view.palette().control, 0);
        variable_list(view, rest);
    }
    stack_list(view, area);
}

constexpr std::array<InspectorTab, 8> inspector_tabs{{
    {app::Panel::Stack, "Call stack", "Stack", stack_and_variables, true},
    {app::Panel::Variables, "Variables", "Vars", variable_list, true},
    {app::Panel::Output, "Output", "Output", output_list, true},
    {app::Panel::Findings, "Findings", "Findings", finding_list, true},
    {app::Panel::Events, "Events", "Events", event_list},
    {app::Panel::Cell, "Cell", "Cell", cell_history},
    {app::Panel::Breakpoints, "Breakpoints", "Breaks", breakpoint_list},
    {app::Panel::Totals, "Totals", "Totals", totals_list},
}};

bool is_offered(const View& view, const InspectorTab& tab) {
    if (tab.panel == app::Panel::Output && view.workspace().setup) return false;
    if (tab.panel == app::Panel::Cell && !view.trace().has_board()) return false;
    return tab.is_for_beginners || view.state.settings.all_tools || tab.panel == view.workspace().panel ||
           (tab.panel == app::Panel::Breakpoints && !view.viewer().breakpoints.empty());
}

/// For a question or the projector.
void untabbed(const View& view, Rect room) {
    const bool is_list_of_cells = view.trace().is_loop() && !view.trace().header().has_frames;
    view.ui.text(room.take_top(view.ui.px(24)).inset(view.ui.margin, 0),
                 is_list_of_cells ? "Pending cells" : "Call stack",
                 {view.palette().soft_text, theme::small_text, Font::Bold});
    const Selection* printed = view.state.presenting ? view.viewer().answer(app::printed_pieces) : nullptr;
    // A program's last word is mostly its result, which the sentence gives.
    if (printed != nullptr && printed->size() > 2 && room.height() >= 7 * view.ui.row_height) {
        const Rect output = room.take_bottom(view.ui.px(58));
        view.ui.box(output, view.palette().window);
        output_list(view, output.inset(0, view.ui.hair));
    }
    view.visible().stack ? stack_and_variables(view, room)
                         : empty_note(view, room, "Hidden until you answer.");
}

}  // namespace

void inspector(const View& view) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.inspector).inset(-ui.margin, -ui.small_gap);
    if (!view.visible().future || (view.state.presenting && view.workspace().panel != app::Panel::Findings))
        return untabbed(view, room);

    Rect titles = room.take_top(ui.px(28));
    room.take_top(ui.small_gap);
    const auto offered = static_cast<float>(
        std::ranges::count_if(inspector_tabs, [&](const auto& tab) { return is_offered(view, tab); }));
    const float room_each = titles.width() / offered / ui.scale;
    const bool narrow = room_each < 70;
    for (const InspectorTab& tab : inspector_tabs) {
        if (!is_offered(view, tab)) continue;
        const bool is_pending =
            tab.panel == app::Panel::Stack && view.trace().is_loop() && !view.trace().header().has_frames;
        const std::string_view title = is_pending ? "Pending" : narrow ? tab.short_title : tab.title;
        const Rect rect = titles.take_left(ui.width_of(title, {{}, theme::small_text, Font::Bold}) +
                                           ui.px(narrow ? std::clamp(room_each - 40, 3.0F, 14.0F) : 16));
        if (ui.tab(Id("tab")[tab.panel], rect, title, view.workspace().panel == tab.panel, theme::small_text))
            ui.emit(app::ShowPanel{tab.panel});

        const std::vector<Finding>* findings = view.viewer().answer(app::study::Findings{});
        if (tab.panel == app::Panel::Findings && findings != nullptr && !findings->empty()) {
            ui.paint(
                {shape::Disc{{rect.right - ui.px(3), rect.top + ui.px(7)}, ui.px(3.5F), view.palette().bad}});
        }
    }
    std::ranges::find(inspector_tabs, view.workspace().panel, &InspectorTab::panel)->draw(view, room);
}

void event_row(const View& view, Rect row, const Position& after) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Event event = view.trace().event_before(after);
    const Step step = step_showing(view.trace(), after);
    if (ui.row(row, is_step(event.kind) && step == view.replay().step())) ui.emit(app::Seek{step});

    row = row.inset(ui.margin, 0);
    const TextStyle number{palette.faint_text, theme::small_text, Font::Mono, Align::Right};
    ui.text(row.take_left(ui.width_of(with_commas(view.trace().steps()), number)), with_commas(step), number);
    row.take_left(ui.padding);
    const bool is_about_no_cell = event.kind == EventKind::Return && event.outcome != Outcome::Unfinished &&
                                  !view.trace().header().calls_have_cells;
    if (event.outcome != Outcome::None && !is_about_no_cell) {
        row.take_right(ui.text(row, view.trace().header().word_for(event.outcome),
                               {palette.of(event.outcome), theme::small_text, Font::Sans, Align::Right}) +
                       ui.gap);
    }
    ui.text(row, event_text(view.trace(), after),
            {step > view.replay().step() ? palette.soft_text : palette.text, theme::list_text, Font::Mono});
}

}  // namespace fillscope::ui
