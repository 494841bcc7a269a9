// The listings of mines-mutual, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/script.hpp"

namespace fillscope::mines_mutual {

inline constexpr std::array places{
    function_place("clear_cell"),
    function_place("clear_blanks"),
    Place{"mark_flag", "{cell} has a flag: mark it 2, a cell that stops the fill."},
    Place{"flag", "{cell} has a flag, so it stays closed. {back}"},
    Place{"open", "Open {cell}."},
    Place{"mark_mine", "{cell} holds a mine: mark it 2, a cell that stops the fill."},
    Place{"mine", "{cell} is a mine. The game is lost."},
    Place{"mark_number", "{cell} is not blank: mark it 2, a cell that stops the fill."},
    Place{"number", "{cell} touches a mine, so the fill stops here. {back}"},
    Place{"mark_blank", "{cell} touches no mine: mark it 1, a blank to spread from."},
    Place{"call_clear_blanks", "Every neighbour of the blank {cell} is safe, so call {call} to open them."},
    Place{"blank", "The neighbours of {cell} are all open, so {call} returns. {back}"},
    Place{"seen", "{cell} is open already.", "visited"},
    Place{"done", "{call} has tried all its neighbours and returns. {back}"},
};

inline constexpr Part part{places,
                           {R"(
def clear_cell(x, y): @clear_cell
    if flag[y][x]: return @mark_flag @flag
    opened[y][x] = True @open
    if mine[y][x]: return game_over() @mark_mine @mine
    if number[y][x] == 0: @mark_number @number @mark_blank
        clear_blanks(x, y) @call_clear_blanks @blank

def clear_blanks(x, y): @clear_blanks
    for nx, ny in around(x, y): @done
        if opened[ny][nx]: continue @seen
        clear_cell(nx, ny) @next
)",
                            R"(
function clear_cell(x, y) { @clear_cell
  if (flag[y][x]) return; @mark_flag @flag
  opened[y][x] = true; @open
  if (mine[y][x]) return game_over(); @mark_mine @mine
  if (number[y][x] === 0) @mark_number @number @mark_blank
    clear_blanks(x, y); @call_clear_blanks
} @blank

function clear_blanks(x, y) { @clear_blanks
  for (const [nx, ny] of around(x, y)) {
    if (opened[ny][nx]) continue; @seen
    clear_cell(nx, ny); @next
  }
} @done
)",
                            R"(
void clear_blanks(int x, int y);

void clear_cell(int x, int y) { @clear_cell
    if (flag[y][x]) return; @mark_flag @flag
    opened[y][x] = true; @open
    if (mine[y][x]) return game_over(); @mark_mine @mine
    if (number[y][x] == 0) @mark_number @number @mark_blank
        clear_blanks(x, y); @call_clear_blanks
} @blank

void clear_blanks(int x, int y) { @clear_blanks
    for (auto [nx, ny] : around(x, y)) {
        if (opened[ny][nx]) continue; @seen
        clear_cell(nx, ny); @next
    }
} @done
)"}};

}  // namespace fillscope::mines_mutual
