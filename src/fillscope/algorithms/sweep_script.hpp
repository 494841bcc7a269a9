// The listings of sweep, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/connected_script.hpp"

namespace fillscope::sweep {

inline constexpr std::array places{
    Place{"start", "{cell} is in no group yet. Every mark is -1 again, and {call} begins."}};

inline constexpr Part part{places,
                           {R"(
def sweep():
    for x, y in every_cell():
        if can_start(x, y) and not in_a_group(x, y):
            begin_group(x, y)  # every mark is -1
            visit(x, y) @start
            groups.append(marked(1))
)",
                            R"(
function sweep() {
  for (const [x, y] of every_cell())
    if (can_start(x, y) && !in_a_group(x, y)) {
      begin_group(x, y); // every mark is -1
      visit(x, y); @start
      groups.push(marked(1));
    }
}
)",
                            R"(
void sweep() {
    for (auto [x, y] : every_cell())
        if (can_start(x, y) && !in_a_group(x, y)) {
            begin_group(x, y);  // every mark is -1
            visit(x, y); @start
            groups.push_back(marked(1));
        }
}
)"},
                           connected::part.last_site()};

inline constexpr std::array erase_places{
    Place{"erase", "The block at {cell} is in a large enough group, so it goes."}};

inline constexpr Part erase_part{erase_places,
                                 {R"(
def erase_groups():
    for group in groups:
        if len(group) >= {min_group}:
            for x, y in group: cells[y][x] = EMPTY @erase
)",
                                  R"(
function erase_groups() {
  for (const group of groups)
    if (group.length >= {min_group})
      for (const [x, y] of group) cells[y][x] = EMPTY; @erase
}
)",
                                  R"(
void erase_groups() {
    for (auto& group : groups)
        if (group.size() >= {min_group})
            for (auto [x, y] : group) cells[y][x] = EMPTY; @erase
}
)"},
                                 part.last_site()};

}  // namespace fillscope::sweep
