// The board: drawing it, and what the mouse does on it.
#include <cmath>

#include "app/words/sentences.hpp"
#include "fillscope/scene/frame_cards.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct BoardDrag {
    Button button = left_button;
    Vec2 from;
    Point last_cell;
    bool panning = false;
};

std::optional<BoardDrag>& drag_of(const View& view) {
    return view.kept.of<std::optional<BoardDrag>>();
}

BoardStyle style_of(const View& view) {
    const app::State& state = view.state;
    const app::Viewer& viewer = view.viewer();
    BoardStyle style{.palette = &view.palette(), .overlays = view.workspace().overlays};
    if (state.dawn.target != nullptr) style.ink = state.dawn.ink();
    style.reveal_mines = view.workspace().is<app::Editing>() || view.workspace().is<app::LessonRun>();
    style.motion = viewer.playback.motion;

    if (!view.visible().way_back) style.overlays.path = false;
    if (!view.visible().future) {
        // Their colours are scaled to the whole trace, and their numbers retrace the stack.
        style.overlays.order = style.overlays.depth = false;
    } else if (viewer.playback.brisk_rate) {
        style.overlays.current = false;
    } else if (const std::optional<CallSpan>& hovered = view.cached.of<Hover>().call) {
        style.lit = EventRange{hovered->start.event, hovered->end.event};
    } else if (viewer.picked_depth()) {
        const CallSpan call = call_at(viewer.trace(), viewer.replay.position(), *viewer.picked_depth());
        style.lit = EventRange{call.start.event, call.end.event};
    }
    return style;
}

void add_explanation(Scene& scene, const View& view, const BoardGeometry& geometry) {
    const app::InspectedCell& inspected = view.viewer().inspected.value();
    if (const Explanation* why = view.viewer().answer(app::study::Why{inspected.cell});
        why != nullptr && view.workspace().panel == app::Panel::Cell) {
        if (geometry.cell() >= 3) add_route(scene, geometry, why->chain, view.palette().back);
        for (const Point wall : std::span(why->walls).first(std::min<std::size_t>(why->walls.size(), 600))) {
            add_ring(scene, geometry, wall, view.palette().bad, 0.7F);
        }
    }
    add_ring(scene, geometry, inspected.cell, view.palette().selection);
}

void add_highlights(Scene& scene, const View& view, const BoardGeometry& geometry, const BoardStyle& style) {
    const app::Viewer& viewer = view.viewer();
    const Palette& palette = view.palette();
    for (const app::ArmedBreakpoint& armed : viewer.breakpoints) {
        const Breakpoint& breakpoint = armed.breakpoint;
        if (breakpoint.on != Breakpoint::On::CellCalled && breakpoint.on != Breakpoint::On::CellWritten)
            continue;
        const Vec2 corner = geometry.anchor_of(breakpoint.cell) + Vec2{0.32F, -0.32F} * geometry.cell();
        scene.emplace_back(
            shape::Disc{corner, view.ui.px(4.5F), palette.bad, armed.enabled ? 0 : view.ui.px(1.5F)});
    }
    if (viewer.inspected) add_explanation(scene, view, geometry);
    const bool calls_have_cells = view.trace().header().calls_have_cells;
    if (viewer.picked_depth() && calls_have_cells)
        add_ring(scene, geometry,
                 call_at(viewer.trace(), viewer.replay.position(), *viewer.picked_depth()).call.cell,
                 palette.selection);
    const auto& hover = view.cached.of<Hover>();
    if (hover.call && calls_have_cells)
        add_ring(scene, geometry, hover.call->call.cell, palette.selection, 0.7F);
    if (const Finding* finding = viewer.finding_here(); finding != nullptr && calls_have_cells)
        add_ring(scene, geometry, finding->cell, palette.bad, 1.5F);
    if (hover.cell) add_ring(scene, geometry, hover.cell->at, style.ink.soft.faded(0.6F), 0.4F);
    if (const std::optional<Point> cursor = view.workspace().cursor) {
        const float half =
            std::max(view.ui.margin, (geometry.board().contains(*cursor) ? 0.41F : 0.23F) * geometry.cell());
        scene.emplace_back(shape::Box{Rect::around(geometry.anchor_of(*cursor), half, half),
                                      palette.hues.back(), half / 4, view.ui.px(2.5F)});
    }
}

void track_hovered_cell(const View& view, const BoardGeometry& geometry, bool over_board) {
    const Point cell = geometry.cell_at(view.ui.input.mouse);
    const Size size = geometry.board();
    const int rim = app::open_question(view.state) != nullptr ? 1 : 0;
    std::optional<Hover::Cell>& hovered = view.cached.of<Hover>().cell;
    if (!over_board || !Bounds{{-rim, -rim}, {size.width - 1 + rim, size.height - 1 + rim}}.contains(cell)) {
        hovered.reset();
    } else if (!hovered || hovered->at != cell) {
        hovered.emplace(
            Hover::Cell{cell, hits_of(view.trace(), app::visits_to(view.trace().header(), cell))});
    }
}

/// A press is a click when it is let go without having moved; otherwise it pans, or in the editor paints.
void follow_drag(const View& view, const BoardGeometry& geometry) {
    Widgets& ui = view.ui;
    BoardDrag& drag = drag_of(view).value();
    const Point cell = geometry.cell_at(ui.input.mouse);
    const bool paints = view.workspace().is<app::Editing>() && drag.button != middle_button;
    const Vec2 way = ui.input.mouse - drag.from;
    const bool can_pan = !paints && drag.button != right_button && view.workspace().camera.zoom > 1;
    if (can_pan && std::hypot(way.x, way.y) > ui.gap) drag.panning = true;

    if (drag.panning) {
        if (ui.input.moved != Vec2{}) ui.emit(app::MoveCamera{geometry.panned(ui.input.moved)});
    } else if (paints && cell != drag.last_cell && geometry.view().contains(ui.input.mouse)) {
        ui.emit(app::Paint{std::exchange(drag.last_cell, cell), cell, drag.button == right_button, false});
    } else if (!paints && ui.input.released[drag.button] && geometry.view().contains(ui.input.mouse)) {
        const app::Press press = ui.input.shift                ? app::Press::Inspect
                                 : drag.button == right_button ? app::Press::Secondary
                                                               : app::Press::Primary;
        ui.emit(app::PressCell{cell, press});
    }
    if (!ui.input.down[drag.button]) drag_of(view).reset();
}

void use_mouse(const View& view, const BoardGeometry& geometry) {
    Widgets& ui = view.ui;
    const bool over_board = ui.points_at(geometry.view());
    track_hovered_cell(view, geometry, over_board && !(drag_of(view) && drag_of(view)->panning));
    if (over_board && ui.input.wheel.y != 0)
        ui.emit(app::MoveCamera{geometry.zoomed(std::pow(1.35F, ui.input.wheel.y), ui.input.mouse)});
    if (drag_of(view)) return follow_drag(view, geometry);

    for (const Button button : {left_button, right_button, middle_button}) {
        if (!over_board || !ui.input.pressed[button]) continue;
        const Point cell = geometry.cell_at(ui.input.mouse);
        drag_of(view) = {button, ui.input.mouse, cell};
        if (view.workspace().is<app::Editing>() && button != middle_button)
            ui.emit(app::Paint{cell, cell, button == right_button, true});
    }
}

}  // namespace

void board_panel(const View& view) {
    Widgets& ui = view.ui;
    const Layout& layout = view.layout;
    if (view.state.dawn.target != nullptr) {
        ui.sky(layout.board, view.state.dawn.sky());
    } else {
        ui.panel(layout.board);
    }
    if (view.state.board_view != layout.board_view || view.state.scale != ui.scale)
        ui.emit(app::PlaceBoard{layout.board_view, ui.scale});

    const BoardGeometry geometry(view.replay().board_size(), layout.board_view, ui.scale,
                                 view.workspace().camera);
    const BoardStyle style = style_of(view);
    if (shows_frame_cards(view.replay())) {
        view.cached.of<Hover>().cell.reset();
        drag_of(view).reset();
        frame_cards(view);
    } else {
        use_mouse(view, geometry);
        Scene scene;
        add_board(scene, view.replay(), view.viewer().survey(), geometry, style);
        add_highlights(scene, view, geometry, style);
        // A board that is zoomed in would otherwise touch the switches beside it.
        Rect shown = layout.board_view;
        shown.take_right(view.workspace().camera.zoom > 1 ? ui.gap : 0);
        const Clip clip(shown);
        ui.paint(scene);
    }
    if (app::is_comparing(view.state)) return comparison(view, style);
    if (!view.state.presenting) board_tools(view, style);

    const bool asks = app::open_question(view.state) != nullptr;
    const Colour colour =
        asks && view.state.dawn.target == nullptr ? view.palette().accent_text : style.ink.strong;
    const float size = view.state.presenting ? theme::heading_text : theme::large_text;
    ui.paragraph(layout.sentence, app::sentence_of(view.state), {colour, size, Font::Sans, Align::Centre},
                 true);
}

}  // namespace fillscope::ui
