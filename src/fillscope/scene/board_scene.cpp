#include "fillscope/scene/board_scene.hpp"

#include <cmath>
#include <set>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/scene/cell_painter.hpp"
#include "fillscope/scene/glyphs.hpp"

namespace fillscope {
namespace {

/// In unscaled pixels.
constexpr float smallest_drawn_cell = 12;
constexpr float smallest_cell_with_path = 5, smallest_cell_with_beads = 16;
constexpr int longest_path = 1500;

float line_width(const BoardGeometry& geometry) {
    return std::clamp(geometry.cell() / 15, 1.2F * geometry.scale(), 5 * geometry.scale());
}

void add_cells_as_picture(Scene& scene, CellPainter& painter, const BoardGeometry& geometry,
                          const Bounds& visible) {
    // Samples stay on the same cells as the view pans, so the picture does not shimmer.
    const int stride = std::max(1, static_cast<int>(std::ceil(1.5F * geometry.scale() / geometry.cell())));
    const Point first{visible.low.x / stride * stride, visible.low.y / stride * stride};
    auto pixels = std::make_shared<Grid<Colour>>(
        Size{(visible.high.x - first.x) / stride + 1, (visible.high.y - first.y) / stride + 1});
    for (const Point at : pixels->points())
        (*pixels)[at] = painter.colour_of({first.x + at.x * stride, first.y + at.y * stride});
    const Rect low = geometry.rect_of(first);
    const Rect high = geometry.rect_of(visible.high);
    scene.emplace_back(shape::Picture{{low.left, low.top, high.right, high.bottom}, std::move(pixels)});
}

/// A ring off the board is smaller, to fit in the margin.
Rect ring_around(const BoardGeometry& geometry, Point at) {
    const float share = geometry.board().contains(at) ? 0.5F : 0.23F;
    const float half = std::max(share * geometry.cell(), 4 * geometry.scale());
    return Rect::around(geometry.anchor_of(at), half, half);
}

/// `marked` are cells off the board, whose rings take the place of any number under them.
void add_axes(Scene& scene, const BoardGeometry& geometry, const Bounds& visible, Point origin,
              const std::vector<Point>& marked, const BoardStyle& style) {
    const Point highest = visible.high + origin;
    const float scale = geometry.scale();
    const float needed = (highest.x > 99 ? 40.0F : highest.x > 9 || origin.x < 0 ? 20.0F : 13.0F) * scale;
    int every = 1;
    for (int turn = 0; static_cast<float>(every) * geometry.cell() < needed; ++turn)
        every = turn % 3 == 1 ? every / 2 * 5 : every * 2;

    const Rect& view = geometry.view();
    const Rect corner = geometry.rect_of({0, 0});
    const float size = std::clamp(geometry.cell() / 5, 11 * scale, 15 * scale);
    const float label_width = size * (highest.y > 99 ? 2.6F : 1.4F);
    const float top = std::max(corner.top - 12 * scale, view.top + 9 * scale);
    const float right = std::max(corner.left - 8 * scale, view.left + label_width);
    const Colour strip = style.palette->panel.faded(0.88F);
    const bool over_columns = corner.top < view.top + 12 * scale;
    const bool over_rows = corner.left < view.left + label_width;
    const auto is_covered = [&](Vec2 label) {
        return std::ranges::any_of(
            marked, [&](Point at) { return ring_around(geometry, at).inset(-0.6F * size).contains(label); });
    };
    if (over_columns)
        scene.emplace_back(shape::Box{{view.left, view.top, view.right, top + 9 * scale}, strip});
    if (over_rows)
        scene.emplace_back(shape::Box{{view.left, view.top, right + 4 * scale, view.bottom}, strip});

    for (int x = (visible.low.x + every - 1) / every * every; x <= visible.high.x; x += every) {
        const Vec2 at{geometry.centre_of({x, 0}).x, top};
        if ((over_rows && at.x < right + needed / 2) || is_covered(at)) continue;
        scene.emplace_back(shape::Text{at, std::to_string(x + origin.x), size,
                                       over_columns ? style.palette->soft_text : style.ink.soft, Font::Mono,
                                       Align::Centre});
    }
    for (int y = (visible.low.y + every - 1) / every * every; y <= visible.high.y; y += every) {
        const Vec2 at{right, geometry.centre_of({0, y}).y};
        if ((over_columns && at.y < top + 1.4F * size) || is_covered(at)) continue;
        scene.emplace_back(shape::Text{at, std::to_string(y + origin.y), size,
                                       over_rows ? style.palette->soft_text : style.ink.soft, Font::Mono,
                                       Align::Right});
    }
}

/// How far from a cell's middle its bead reaches, which leaves the cell's value clear.
float bead_reach(const BoardGeometry& geometry, Point at) {
    return (geometry.board().contains(at) ? 0.37F : 0.23F) * geometry.cell();
}

/// The part of the way between two cells that is outside both their beads.
std::pair<Vec2, Vec2> link_between(const BoardGeometry& geometry, Point from, Point to) {
    const Vec2 start = geometry.anchor_of(from), end = geometry.anchor_of(to), way = end - start;
    const float length = std::max({std::abs(way.x), std::abs(way.y), 1.0F});
    return {start + way * std::min(0.5F, bead_reach(geometry, from) / length),
            end - way * std::min(0.5F, bead_reach(geometry, to) / length)};
}

void add_beads(Scene& scene, const BoardGeometry& geometry, std::span<const Point> cells, Colour colour) {
    const Rect near_view = geometry.view().inset(-geometry.cell());
    // A runaway recursion goes over the same few cells a thousand times.
    std::set<std::array<int, 4>> drawn;
    for (std::size_t index = cells.size(); index-- > 0;) {
        const Point at = cells[index], from = cells[std::min(index + 1, cells.size() - 1)];
        if (!near_view.contains(geometry.anchor_of(at)) || !drawn.insert({from.x, from.y, at.x, at.y}).second)
            continue;
        const float reach = bead_reach(geometry, at);
        scene.emplace_back(shape::Box{Rect::around(geometry.anchor_of(at), reach, reach), colour,
                                      0.6F * reach, std::max(geometry.scale(), 0.5F * line_width(geometry))});
        const auto [start, end] = link_between(geometry, from, at);
        if (from != at) scene.emplace_back(shape::Line{{start, end}, colour, 1.3F * line_width(geometry)});
    }
}

void add_stack_path(Scene& scene, const Replay& replay, const BoardGeometry& geometry,
                    const Palette& palette) {
    const int depth = replay.position().depth;
    if (depth == 0) return;
    std::vector<Point> cells;
    for (const Frame& frame : frames(replay.trace(), replay.position(), depth, longest_path)) {
        if (cells.empty() || cells.back() != frame.call.cell) cells.push_back(frame.call.cell);
    }
    const Point start = replay.trace().event_after(replay.trace().before_call(replay.position(), 1)).cell;
    Vec2 dot = geometry.anchor_of(start);
    if (geometry.cell() >= smallest_cell_with_beads * geometry.scale()) {
        add_beads(scene, geometry, cells, palette.accent);
        dot = dot + Vec2{0.83F, -0.83F} * bead_reach(geometry, start);
    } else {
        add_route(scene, geometry, cells, palette.accent);
    }
    scene.emplace_back(shape::Disc{dot, 1.7F * line_width(geometry), palette.accent});
}

void add_pending_cells(Scene& scene, const Replay& replay, const Survey& survey,
                       const BoardGeometry& geometry, Colour colour) {
    for (const PendingIndex::Entry& entry :
         survey.pending.pending_at(replay.position().event, longest_path)) {
        const Vec2 centre = geometry.anchor_of(entry.cell);
        if (geometry.view().contains(centre))
            scene.emplace_back(
                shape::Disc{centre, 0.39F * geometry.cell(), colour, 0.7F * line_width(geometry)});
    }
}

/// The last part of the way from one cell to another, with an arrowhead.
void add_move(Scene& scene, const BoardGeometry& geometry, Point from, Point to, Colour colour,
              float motion) {
    if (from == to || geometry.cell() < smallest_drawn_cell * geometry.scale()) return;
    const auto [start, end] = link_between(geometry, from, to);
    const Vec2 tip = start + (end - start) * (0.3F + 0.9F * motion);
    scene.emplace_back(shape::Line{{start, start + (tip - start) * 0.5F}, colour, line_width(geometry)});
    add_arrowhead(scene, start, tip, 4.2F * line_width(geometry), colour);
}

/// Returns the cells off the board that it ringed.
std::vector<Point> add_current_step(Scene& scene, const Replay& replay, const Survey& survey,
                                    const BoardGeometry& geometry, const BoardStyle& style) {
    const int depth = replay.position().depth;
    const std::optional<Event>& event = replay.event();
    if (!event || (depth == 0 && replay.at_end())) return {};
    std::vector<Point> off_board;
    const auto ring = [&](Point at, Colour colour, float weight = 1) {
        add_ring(scene, geometry, at, colour, weight);
        if (!geometry.board().contains(at)) off_board.push_back(at);
    };
    const Palette& palette = *style.palette;
    if (!replay.header().calls_have_cells) {
        if (event->kind == EventKind::Write) ring(event->cell, palette.accent);
        return off_board;
    }
    const std::vector<Frame> top = frames(replay.trace(), replay.position(), depth, 2);
    std::optional<Point> own = top.empty() ? std::nullopt : std::optional(top.front().call.cell);
    if (const auto taken = survey.pending.current_at(replay.position().event);
        taken != PendingIndex::none && own)
        own = survey.pending[taken].cell;

    if (event->kind == EventKind::Return) {
        if (style.shows_last_cell) ring(event->cell, palette.back);
        if (own && style.shows_last_cell)
            add_move(scene, geometry, event->cell, *own, palette.back, style.motion);
    } else if (event->kind == EventKind::Call && top.size() == 2 && style.overlays.path) {
        add_move(scene, geometry, top[1].call.cell, event->cell, palette.accent, style.motion);
    } else if (has_cell(event->kind) && event->cell != own && style.shows_last_cell) {
        ring(event->cell, palette.selection, 0.6F);
    }
    if (own) ring(*own, palette.accent);
    return off_board;
}

/// A write to the board itself: the old block shrinks away, and the new one grows or falls into place.
void add_changing_block(Scene& scene, CellPainter& painter, const Replay& replay,
                        const BoardGeometry& geometry, float motion) {
    const std::optional<Event>& event = replay.event();
    if (motion >= 1 || !event || event->kind != EventKind::Write ||
        event->subject != replay.header().layer_with(LayerRole::Cells))
        return;
    const Trace& trace = replay.trace();
    const Position after = trace.after_step(replay.step());
    const Vec2 centre = geometry.centre_of(event->cell);
    if (replay.step() > 1) {
        const Position before = trace.after_step(replay.step() - 1);
        const Event lifted = trace.event_before(before);
        const bool falls = lifted.kind == EventKind::Write && lifted.subject == event->subject &&
                           lifted.cell.x == event->cell.x && lifted.cell.y < event->cell.y &&
                           event->value != 0 && value_before(trace, before) == event->value;
        if (falls) {
            const Vec2 from = geometry.centre_of(lifted.cell);
            return painter.add_value(scene, event->value, from + (centre - from) * (motion * motion),
                                     geometry.cell());
        }
    }
    painter.add_value(scene, value_before(trace, after), centre, geometry.cell() * (1 - motion));
    painter.add_value(scene, event->value, centre, geometry.cell() * motion);
}

struct LegendRow {
    std::string badge;
    std::string text;
    Colour colour;
};

std::vector<LegendRow> legend_rows(const Replay& replay, const Overlays& overlays, const Palette& palette) {
    std::vector<LegendRow> rows;
    if (const auto marks = replay.header().layer_with(LayerRole::Marks); marks && overlays.marks) {
        for (const Value value : {mark::unvisited, mark::same, mark::different}) {
            const Label* label = replay.header().layers[*marks].label(value);
            const Colour colour = value == mark::same        ? palette.filled
                                  : value == mark::different ? palette.different
                                                             : palette.control;
            rows.push_back({std::to_string(value),
                            label != nullptr ? printable(shortened(label->name, 12)) : "", colour});
        }
    } else if (overlays.marks) {
        rows.push_back({"✓", "filled", palette.filled});
    }
    if (!replay.header().calls_have_cells) {
        if (overlays.current) rows.push_back({"=", "write", palette.accent});
    } else if (overlays.current || overlays.path) {
        const bool is_loop = replay.trace().is_loop();
        rows.push_back(is_loop ? LegendRow{"○", "pending", palette.accent}
                               : LegendRow{"→", "call", palette.accent});
        if (!is_loop) rows.push_back({"←", "return", palette.back});
    }
    return rows;
}

constexpr float legend_row_height = 28;

}  // namespace

void add_ring(Scene& scene, const BoardGeometry& geometry, Point at, Colour colour, float weight) {
    const bool inside = geometry.board().contains(at);
    const Rect rect = ring_around(geometry, at);
    const float half = rect.width() / 2;
    if (!inside) scene.emplace_back(shape::Box{rect, colour.faded(0.3F), half / 3});
    scene.emplace_back(shape::Box{rect, colour, half / 3.5F,
                                  std::max(1.5F * geometry.scale(), weight * line_width(geometry))});
}

void add_route(Scene& scene, const BoardGeometry& geometry, std::span<const Point> cells, Colour colour,
               float weight) {
    const Rect near_view = geometry.view().inset(-2 * geometry.cell());
    shape::Line line{{}, colour, weight * line_width(geometry)};
    const auto end_line = [&] {
        if (line.points.size() > 1) scene.emplace_back(line);
        line.points.clear();
    };
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Vec2 at = geometry.anchor_of(cells[index]);
        const bool straight_on =
            line.points.size() > 1 && cells[index] - cells[index - 1] == cells[index - 1] - cells[index - 2];
        if (!near_view.contains(at)) {
            end_line();
        } else if (straight_on) {
            line.points.back() = at;
        } else {
            line.points.push_back(at);
        }
    }
    end_line();
}

void add_board(Scene& scene, const Replay& replay, const Survey& survey, const BoardGeometry& geometry,
               const BoardStyle& style) {
    const Bounds visible = geometry.visible();
    if (visible.low.x > visible.high.x || visible.low.y > visible.high.y) return;
    const bool drawn = geometry.cell() >= smallest_drawn_cell * geometry.scale();
    const bool wants_path = style.overlays.path && replay.header().calls_have_cells;
    const bool has_path = wants_path && geometry.cell() >= smallest_cell_with_path * geometry.scale();
    const bool path_is_whole =
        drawn && replay.position().depth <= longest_path && replay.position().pending <= longest_path;
    CellPainter painter(replay, survey, style, wants_path && !path_is_whole);

    const Points in_view{{visible.high.x - visible.low.x + 1, visible.high.y - visible.low.y + 1}};
    if (drawn) {
        for (const Point offset : in_view)
            painter.add_cell(scene, visible.low + offset, geometry.rect_of(visible.low + offset));
        add_changing_block(scene, painter, replay, geometry, style.motion);
    } else {
        add_cells_as_picture(scene, painter, geometry, visible);
    }
    if (has_path) add_stack_path(scene, replay, geometry, *style.palette);
    if (drawn) {
        for (const Point offset : in_view)
            painter.add_badges(scene, visible.low + offset, geometry.rect_of(visible.low + offset),
                               geometry.scale());
    }
    if (has_path && drawn) add_pending_cells(scene, replay, survey, geometry, style.palette->accent);
    Scene step;
    const std::vector<Point> ringed = style.overlays.current
                                          ? add_current_step(step, replay, survey, geometry, style)
                                          : std::vector<Point>{};
    add_axes(scene, geometry, visible, replay.header().naming.origin, ringed, style);
    scene.insert(scene.end(), step.begin(), step.end());
}

void add_plain_board(Scene& scene, const Grid<std::string>& symbols, const BoardGeometry& geometry,
                     const Palette& palette, const std::function<bool(Point)>& is_filled) {
    for (const Point at : symbols.points()) {
        const Rect tile = tile_within(geometry.rect_of(at));
        scene.emplace_back(
            shape::Box{tile, is_filled(at) ? palette.same_tile : palette.tile, geometry.cell() / 9});
        add_block(scene, block_look(palette, "", symbols[at]), symbols[at], tile.centre(), geometry.cell(),
                  palette);
    }
    add_axes(scene, geometry, geometry.visible(), {}, {}, {.palette = &palette});
}

float legend_height(const Replay& replay, const Overlays& overlays) {
    return legend_row_height *
           static_cast<float>(legend_rows(replay, overlays, palette_for(Theme::Dark)).size());
}

void add_legend(Scene& scene, const Replay& replay, Rect area, float scale, const BoardStyle& style) {
    for (const LegendRow& row : legend_rows(replay, style.overlays, *style.palette)) {
        Rect line = area.take_top(legend_row_height * scale);
        const Rect badge = line.take_left(24 * scale).inset(0, 3 * scale);
        scene.emplace_back(shape::Box{badge, row.colour, 5 * scale});
        scene.emplace_back(shape::Text{badge.centre(), row.badge, 12 * scale, text_on(row.colour), Font::Mono,
                                       Align::Centre});
        scene.emplace_back(
            shape::Text{{line.left + 7 * scale, line.centre().y}, row.text, 12 * scale, style.ink.soft});
    }
}

}  // namespace fillscope
