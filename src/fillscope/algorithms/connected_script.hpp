// The listings of connected, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/script.hpp"

namespace fillscope::connected {

inline constexpr std::array places{
    function_place("visit"),
    Place{"outside", "{cell} is outside the board, so this call returns at once. {back}", "bounds"},
    Place{"seen", "{cell} already has a mark, so this call returns at once. {back}", "visited"},
    Place{"match", "", "match"},
    Place{"mark_different", "{cell} is not {kind}: mark it 2, so that no call tests it again.", "match"},
    Place{"different", "{cell} is not {kind}, so the fill stops here. {back}", "match"},
    Place{"mark_same", "{cell} joins the {kind} group: mark it 1, then try its neighbours."},
    Place{"filled", "{call} has tried all its neighbours and returns. {back}"},
};

inline constexpr Part part{places,
                           {R"(
def visit(x, y): @visit
    if not inside(x, y): return @outside
    if marks[y][x] > 0: return @seen
    if cells[y][x] != kind: @match
        marks[y][x] = 2 @mark_different
        return @different
    marks[y][x] = 1 @mark_same
    visit({x}, {y})  # {direction} @next
    return @filled
)",
                            R"(
function visit(x, y) { @visit
  if (!inside(x, y)) return; @outside
  if (marks[y][x] > 0) return; @seen
  if (cells[y][x] !== kind) { @match
    marks[y][x] = 2; @mark_different
    return; @different
  }
  marks[y][x] = 1; @mark_same
  visit({x}, {y}); // {direction} @next
} @filled
)",
                            R"(
void visit(int x, int y) { @visit
    if (!inside(x, y)) return; @outside
    if (marks[y][x] > 0) return; @seen
    if (cells[y][x] != kind) { @match
        marks[y][x] = 2; @mark_different
        return; @different
    }
    marks[y][x] = 1; @mark_same
    visit({x}, {y});  // {direction} @next
} @filled
)"}};

}  // namespace fillscope::connected
