// How each cell looks at one step: as one colour when cells are tiny, and as shapes when they are not.
#pragma once

#include <unordered_map>

#include "fillscope/scene/board_scene.hpp"

namespace fillscope {

/// A cell's rectangle without the gap around it.
Rect tile_within(const Rect& cell);

class CellPainter {
public:
    /// With `tint_waiting`, cells on the stack or pending are tinted, for where the path cannot show them
    /// all.
    CellPainter(const Replay& replay, const Survey& survey, const BoardStyle& style, bool tint_waiting);

    Colour colour_of(Point at);
    void add_cell(Scene& scene, Point at, Rect rect);
    /// Apart from the cell, so that they can go over the stack.
    void add_badges(Scene& scene, Point at, Rect rect, float scale) const;
    /// A block of the cells layer, anywhere.
    void add_value(Scene& scene, Value value, Vec2 centre, float cell);

private:
    const BlockLook& look_of(Value value);
    /// -1, 1 or 2. A user's program has no marks, so a cell that it changed counts as 1.
    Value mark_of(Point at) const;
    /// The cell's fill in this round, if it has happened.
    std::uint32_t fill_of(Point at) const;
    /// `base` with the overlays that colour a cell.
    Colour tinted(Colour base, Point at, float strength) const;
    Colour tile_of(Point at) const;
    void add_minefield_cell(Scene& scene, Point at, Vec2 centre, float cell) const;
    std::string mark_badge(Point at) const;

    const Replay& replay_;
    const FillMap& fills_;
    const BoardStyle& style_;
    const Palette& palette_;
    const FillMap::Round& round_;
    EventIndex now_;
    bool tint_waiting_;
    LayerId cells_id_;
    const LayerState* cells_;
    const LayerState* marks_;
    const LayerState* numbers_;
    const LayerState* open_;
    const LayerState* flags_;
    std::vector<LayerId> visited_;
    GameStatus status_;
    std::array<std::optional<BlockLook>, 256> small_looks_;
    std::unordered_map<Value, BlockLook> other_looks_;
};

}  // namespace fillscope
