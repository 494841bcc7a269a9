// The small drawings on a cell.
#pragma once

#include "fillscope/scene/palette.hpp"

namespace fillscope {

/// A block, for a cell `cell` pixels wide. `symbol` is for a look that has no shape of its own.
void add_block(Scene& scene, const BlockLook& look, std::string_view symbol, Vec2 centre, float cell,
               const Palette& palette);
void add_flag(Scene& scene, Vec2 centre, float cell);
void add_mine(Scene& scene, Vec2 centre, float cell);
void add_cross(Scene& scene, Vec2 centre, float reach, Colour colour);
/// An arrowhead with its tip at `tip`, pointing away from `from`.
void add_arrowhead(Scene& scene, Vec2 from, Vec2 tip, float size, Colour colour);

}  // namespace fillscope
