// The listings of the test that the loops share, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/script.hpp"

namespace fillscope::loops {

inline constexpr std::array places{
    Place{"outside", "{cell} is outside the board.", "bounds"},
    Place{"seen", "{cell} already has a mark.", "visited"},
    Place{"match", "", "match"},
    Place{"mark_different", "{cell} is not {kind}: mark it 2, and do not add it.", "match"},
    Place{"different", "", "match"},
};

inline constexpr Part part{places,
                           {R"(
def matches(x, y):
    if not inside(x, y): return False @outside
    if marks[y][x] > 0: return False @seen
    if cells[y][x] != kind: @match
        marks[y][x] = 2 @mark_different
        return False @different
    return True
)",
                            R"(
function matches(x, y) {
  if (!inside(x, y)) return false; @outside
  if (marks[y][x] > 0) return false; @seen
  if (cells[y][x] !== kind) { @match
    marks[y][x] = 2; @mark_different
    return false; @different
  }
  return true;
}
)",
                            R"(
bool matches(int x, int y) {
    if (!inside(x, y)) return false; @outside
    if (marks[y][x] > 0) return false; @seen
    if (cells[y][x] != kind) { @match
        marks[y][x] = 2; @mark_different
        return false; @different
    }
    return true;
}
)"}};

}  // namespace fillscope::loops
