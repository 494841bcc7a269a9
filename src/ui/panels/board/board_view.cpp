// The board: drawing it, and what the mouse does on it.
#include <cmath>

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

/// With the cells that the last run filled.
void add_given_board(Scene& scene, const View& view, const BoardGeometry& geometry) {
    const app::GivenBoard& board = view.state.program()->board.value();
    Grid<std::string> symbols = board.literal.cells;
    for (std::string& cell : symbols.values()) cell = board.literal.symbol_of(cell);
    add_plain_board(scene, symbols, geometry, view.palette(), [&](Point at) {
        if (!board.is_traced || !view.replay().board_size().contains(at)) return false;
        const FillMap& fills = view.viewer().survey().fills;
        const EventIndex now = view.replay().position().event;
        const std::uint32_t fill = fills.latest(at, now);
        return fill != FillMap::none && !fills.is_freed(fill, now);
    });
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
}

void add_cursor(Scene& scene, const View& view, const BoardGeometry& geometry) {
    if (const std::optional<Point> cursor = view.workspace().cursor) {
        const float half =
            std::max(view.ui.margin, (geometry.board().contains(*cursor) ? 0.41F : 0.23F) * geometry.cell());
        scene.emplace_back(shape::Box{Rect::around(geometry.anchor_of(*cursor), half, half),
                                      view.palette().hues.back(), half / 4, view.ui.px(2.5F)});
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
    const bool is_stroke = view.workspace().is_painting() && drag.button != middle_button;
    const Vec2 way = ui.input.mouse - drag.from;
    const bool can_pan = !is_stroke && drag.button != right_button && view.workspace().camera.zoom > 1;
    if (can_pan && std::hypot(way.x, way.y) > ui.gap) drag.panning = true;

    if (drag.panning) {
        if (ui.input.moved != Vec2{}) ui.emit(app::MoveCamera{geometry.panned(ui.input.moved)});
    } else if (is_stroke && cell != drag.last_cell && geometry.view().contains(ui.input.mouse)) {
        ui.emit(app::Paint{std::exchange(drag.last_cell, cell), cell, drag.button == right_button, false});
    } else if (!is_stroke && ui.input.released[drag.button] && geometry.view().contains(ui.input.mouse)) {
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
    const bool is_traced = !app::shows_given_board(view.state);
    track_hovered_cell(view, geometry, is_traced && over_board && !(drag_of(view) && drag_of(view)->panning));
    if (is_traced && over_board && ui.input.wheel.y != 0)
        ui.emit(app::MoveCamera{geometry.zoomed(std::pow(1.35F, ui.input.wheel.y), ui.input.mouse)});
    if (drag_of(view)) return follow_drag(view, geometry);

    for (const Button button : {left_button, right_button, middle_button}) {
        if (!over_board || !ui.input.pressed[button]) continue;
        const Point cell = geometry.cell_at(ui.input.mouse);
        drag_of(view) = {button, ui.input.mouse, cell};
        if (view.workspace().is_painting() && button != middle_button)
            ui.emit(app::Paint{cell, cell, button == right_button, true});
    }
}

}  // namespace

void board_view(const View& view, const BoardStyle& style) {
    Widgets& ui = view.ui;
    const bool is_given = app::shows_given_board(view.state);
    const BoardGeometry geometry(
        is_given ? view.state.program()->board->literal.cells.size() : view.replay().board_size(),
        view.layout.board_view, ui.scale, is_given ? Camera{} : view.workspace().camera);
    if (!is_given || view.workspace().is_painting()) use_mouse(view, geometry);
    Scene scene;
    if (is_given) {
        add_given_board(scene, view, geometry);
    } else {
        add_board(scene, view.replay(), view.viewer().survey(), geometry, style);
        add_highlights(scene, view, geometry, style);
    }
    add_cursor(scene, view, geometry);
    const Clip clip(view.layout.board_view);
    ui.paint(scene);
}

}  // namespace fillscope::ui
