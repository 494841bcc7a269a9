// The tabbed panel beside the board, and the row that several of its lists share.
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
};

constexpr std::array<InspectorTab, 7> inspector_tabs{{
    {app::Panel::Stack, "Call stack", "Stack", stack_list},
    {app::Panel::Events, "Events", "Events", event_list},
    {app::Panel::Cell, "Cell", "Cell", cell_history},
    {app::Panel::Breakpoints, "Breakpoints", "Breaks", breakpoint_list},
    {app::Panel::Findings, "Findings", "Findings", finding_list},
    {app::Panel::Totals, "Totals", "Totals", totals_list},
    {app::Panel::Output, "Output", "Output", output_list},
}};

}  // namespace

void inspector(const View& view) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.inspector).inset(-ui.margin, -ui.small_gap);
    if (!view.visible().future) {
        ui.text(room.take_top(ui.px(28)).inset(ui.margin, 0),
                view.trace().is_loop() ? "Pending cells" : "Call stack",
                {view.palette().soft_text, theme::small_text, Font::Bold});
        return view.visible().stack ? stack_list(view, room)
                                    : empty_note(view, room, "Hidden until you answer.");
    }

    Rect titles = room.take_top(ui.px(28));
    room.take_top(ui.small_gap);
    const bool narrow = titles.width() < ui.px(480);
    for (const InspectorTab& tab : inspector_tabs) {
        if (tab.panel == app::Panel::Output && view.workspace().setup) continue;
        if (tab.panel == app::Panel::Cell && !view.trace().has_board()) continue;
        const bool is_pending =
            tab.panel == app::Panel::Stack && view.trace().is_loop() && !view.trace().header().has_frames;
        const std::string_view title = is_pending ? "Pending" : narrow ? tab.short_title : tab.title;
        const Rect rect = titles.take_left(ui.width_of(title, {{}, theme::small_text, Font::Bold}) +
                                           ui.px(titles.right - room.left < ui.px(370) ? 5
                                                 : narrow                              ? 11
                                                                                       : 16));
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
        row.take_right(ui.text(row, outcome_names[event.outcome],
                               {palette.of(event.outcome), theme::small_text, Font::Sans, Align::Right}) +
                       ui.gap);
    }
    ui.text(row, event_text(view.trace(), after),
            {step > view.replay().step() ? palette.soft_text : palette.text, theme::list_text, Font::Mono});
}

}  // namespace fillscope::ui
