// The listings of stack and queue, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/loops_script.hpp"

namespace fillscope::pending_loop {

inline constexpr std::array places{
    function_place("fill"),
    Place{"mark_start", "{cell} starts the {kind} group: mark it 1."},
    Place{"push_start", "{cell} is the first pending cell."},
    Place{"take", "Take {cell} from the pending cells, and try its neighbours."},
    Place{"mark_same", "{cell} joins the {kind} group: mark it 1 now, so that it is added only once."},
    Place{"push", "Add {cell} to the pending cells; its neighbours are tried later."},
    Place{"filled", "No cell is pending, so the fill is complete."},
};

inline constexpr Part part{places,
                           {R"(
def fill(x, y): @fill
    marks[y][x] = 1 @mark_start
    pending = deque([(x, y)]) @push_start
    while pending: @filled
        x, y = pending.{python_take}() @take
        for dx, dy in [{steps}]:
            if matches(x + dx, y + dy):
                marks[y + dy][x + dx] = 1 @mark_same
                pending.append((x + dx, y + dy)) @push
)",
                            R"(
function fill(x, y) { @fill
  marks[y][x] = 1; @mark_start
  const pending = [[x, y]]; @push_start
  while (pending.length > 0) { @filled
    [x, y] = pending.{javascript_take}(); @take
    for (const [dx, dy] of [{steps}])
      if (matches(x + dx, y + dy)) {
        marks[y + dy][x + dx] = 1; @mark_same
        pending.push([x + dx, y + dy]); @push
      }
  }
}
)",
                            R"(
void fill(int x, int y) { @fill
    marks[y][x] = 1; @mark_start
    deque<Cell> pending{{x, y}}; @push_start
    while (!pending.empty()) { @filled
        tie(x, y) = pending.{cpp_take}(); @take
        pending.pop_{cpp_take}();
        for (auto [dx, dy] : Cells{{steps}})
            if (matches(x + dx, y + dy)) {
                marks[y + dy][x + dx] = 1; @mark_same
                pending.push_back({x + dx, y + dy}); @push
            }
    }
}
)"},
                           loops::part.last_site()};

}  // namespace fillscope::pending_loop
