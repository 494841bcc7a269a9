// One step of a trace as a picture of its board. It costs by the pixel, whatever the size of the board.
#pragma once

#include <functional>

#include "fillscope/replay/survey.hpp"
#include "fillscope/scene/geometry.hpp"
#include "fillscope/scene/palette.hpp"

namespace fillscope {

struct Overlays {
    bool marks = true;
    bool current = true;
    bool path = true;
    bool order = false;
    bool depth = false;

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

/// The events after `from`, up to `to`.
struct EventRange {
    EventIndex from = 0;
    EventIndex to = 0;
};

struct BoardStyle {
    const Palette* palette = &palette_for(Theme::Dark);
    Overlays overlays;
    Ink ink = palette->ink();
    /// Lights the cells that are filled in this range, past or future.
    std::optional<EventRange> lit;
    /// Shows a minefield's mines while the game is on.
    bool reveal_mines = false;
    /// A cell that has just been returned from, or added to a loop's, may be what a question asks for.
    bool shows_last_cell = true;
    /// How far this step's movement has come, from 0 to 1.
    float motion = 1;
};

void add_board(Scene& scene, const Replay& replay, const Survey& survey, const BoardGeometry& geometry,
               const BoardStyle& style);

/// A board that is only its symbols, with no trace. Those that `is_filled` are tinted.
void add_plain_board(Scene& scene, const Grid<std::string>& symbols, const BoardGeometry& geometry,
                     const Palette& palette, const std::function<bool(Point)>& is_filled);

/// What the marks mean, from the top of `area` down.
void add_legend(Scene& scene, const Replay& replay, Rect area, float scale, const BoardStyle& style);
/// How tall that is, in unscaled pixels.
float legend_height(const Replay& replay, const Overlays& overlays);

/// A ring around a cell, large enough to see however small the cell is.
void add_ring(Scene& scene, const BoardGeometry& geometry, Point at, Colour colour, float weight = 1);
/// A line through the cells.
void add_route(Scene& scene, const BoardGeometry& geometry, std::span<const Point> cells, Colour colour,
               float weight = 1);

}  // namespace fillscope
