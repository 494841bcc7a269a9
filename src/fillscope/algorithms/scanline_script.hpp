// The listings of scanline, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/loops_script.hpp"

namespace fillscope::scanline {

inline constexpr std::array places{
    function_place("fill"),
    Place{"push_start", "{cell} is the first pending cell."},
    Place{"take", "Take {cell} from the pending cells, and find the ends of its run."},
    Place{"mark_same", "{cell} is in this run of {kind}: mark it 1."},
    Place{"push", "A run starts at {cell}, in the next row: add that one cell to the pending cells."},
    Place{"filled", "No cell is pending, so the fill is complete."},
};

inline constexpr Part part{places,
                           {R"(
def fill(x, y): @fill
    pending = [(x, y)] @push_start
    while pending: @filled
        x, y = pending.pop() @take
        if not matches(x, y): continue
        left = right = x
        while matches(left - 1, y): left -= 1
        while matches(right + 1, y): right += 1
        for i in range(left, right + 1): marks[y][i] = 1 @mark_same
        for j in (y + 1, y - 1):
            in_run = False
            for i in range({first}, {end}):
                found = matches(i, j)
                if found and not in_run: pending.append((i, j)) @push
                in_run = found
)",
                            R"(
function fill(x, y) { @fill
  const pending = [[x, y]]; @push_start
  while (pending.length > 0) { @filled
    [x, y] = pending.pop(); @take
    if (!matches(x, y)) continue;
    let left = x, right = x;
    while (matches(left - 1, y)) left--;
    while (matches(right + 1, y)) right++;
    for (let i = left; i <= right; i++) marks[y][i] = 1; @mark_same
    for (const j of [y + 1, y - 1]) {
      let in_run = false;
      for (let i = {first}; i < {end}; i++) {
        const found = matches(i, j);
        if (found && !in_run) pending.push([i, j]); @push
        in_run = found;
      }
    }
  }
}
)",
                            R"(
void fill(int x, int y) { @fill
    Cells pending{{x, y}}; @push_start
    while (!pending.empty()) { @filled
        tie(x, y) = pending.back(); @take
        pending.pop_back();
        if (!matches(x, y)) continue;
        int left = x, right = x;
        while (matches(left - 1, y)) left--;
        while (matches(right + 1, y)) right++;
        for (int i = left; i <= right; i++) marks[y][i] = 1; @mark_same
        for (int j : {y + 1, y - 1}) {
            bool in_run = false;
            for (int i = {first}; i < {end}; i++) {
                bool found = matches(i, j);
                if (found && !in_run) pending.push_back({i, j}); @push
                in_run = found;
            }
        }
    }
}
)"},
                           loops::part.last_site()};

}  // namespace fillscope::scanline
