// The listings of mines-simple, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/script.hpp"

namespace fillscope::mines_simple {

inline constexpr std::array places{
    function_place("open_cell"),
    Place{"outside", "{cell} is outside the board, so this call returns at once. {back}", "bounds"},
    Place{"seen", "{cell} is open already, so this call returns at once. {back}", "visited"},
    Place{"mark_number", "{cell} has a number or a flag: mark it 2, a cell that stops the fill.", "match",
          "mark_flag"},
    Place{"number", "{cell} has a number or a flag, so this call returns and leaves it closed. {back}",
          "match", "flag"},
    Place{"open", "Open {cell}."},
    Place{"mark_blank", "Mark {cell} 1, a cell to spread from, then try its neighbours."},
    Place{"blank", "{call} has tried all its neighbours and returns. {back}"},
    Place{"by_hand", "{cell} is not blank, so the game opens it without a fill."},
};

inline constexpr Part part{places,
                           {R"(
def open_cell(x, y): @open_cell
    if not inside(x, y): return @outside
    if opened[y][x]: return @seen
    if number[y][x] or flag[y][x]: return @mark_number @number
    opened[y][x] = True @open @mark_blank
    open_cell({x}, {y})  # {direction} @next
    return @blank
)",
                            R"(
function open_cell(x, y) { @open_cell
  if (!inside(x, y)) return; @outside
  if (opened[y][x]) return; @seen
  if (number[y][x] || flag[y][x]) return; @mark_number @number
  opened[y][x] = true; @open @mark_blank
  open_cell({x}, {y}); // {direction} @next
} @blank
)",
                            R"(
void open_cell(int x, int y) { @open_cell
    if (!inside(x, y)) return; @outside
    if (opened[y][x]) return; @seen
    if (number[y][x] || flag[y][x]) return; @mark_number @number
    opened[y][x] = true; @open @mark_blank
    open_cell({x}, {y});  // {direction} @next
} @blank
)"}};

}  // namespace fillscope::mines_simple
