// mines-mutual: Minesweeper's reveal as two functions that call each other.
#include "fillscope/algorithms/mines.hpp"

namespace fillscope::mines_mutual {

constexpr std::array places{
    function_place("clear_cell"),
    function_place("clear_blanks"),
    Place{"mark_flag", "{cell} has a flag: mark it 2, a cell that stops the fill."},
    Place{"flagged", "{cell} has a flag, so it stays closed. {back}"},
    Place{"open", "Open {cell}."},
    Place{"mine", "{cell} is a mine. The game is lost."},
    Place{"mark_stop", "{cell} is not blank: mark it 2, a cell that stops the fill."},
    Place{"number", "{cell} touches a mine, so the fill stops here. {back}"},
    Place{"mark_blank", "{cell} touches no mine: mark it 1, a blank to spread from."},
    Place{"spread", "Every neighbour of the blank {cell} is safe, so call {call} to open them."},
    Place{"blank", "The neighbours of {cell} are all open, so {call} returns. {back}"},
    Place{"open_already", "{cell} is open already.", "visited"},
    Place{"done", "{call} has tried all its neighbours and returns. {back}"},
};

consteval SiteId site(std::string_view tag) {
    return site_in(places, tag);
}

constexpr FunctionId clear_cell_function = 0, clear_blanks_function = 1;

void clear_blanks(MineField& field, Point at);

void clear_cell(MineField& field, Point at, SiteId from) {
    const Call call = field.recorder.call(clear_cell_function, at, from);
    if (!call) return;

    if (field.is_flagged(at)) {
        field.set_mark(at, mark::different, site("mark_flag"));
        return call.end(Outcome::Flag, site("flagged"));
    }
    field.open(at, site("open"));
    if (!field.is_blank(at)) {
        field.set_mark(at, mark::different, site("mark_stop"));
        return field.is_mine(at) ? call.end(Outcome::Mine, site("mine"))
                                 : call.end(Outcome::Number, site("number"));
    }
    field.set_mark(at, mark::same, site("mark_blank"));
    clear_blanks(field, at);
    call.end(Outcome::Blank, site("blank"));
}

void clear_blanks(MineField& field, Point at) {
    const Call call = field.recorder.call(clear_blanks_function, at, site("spread"));
    if (!call) return;

    for (const Neighbour& neighbour : field.recorder.neighbours()) {
        const Point next = at + neighbour.step;
        if (!field.inside(next)) continue;
        if (field.guards.visited && field.is_open(next)) {
            field.recorder.skip(open_layer, next, Outcome::Seen, site("open_already"));
        } else {
            clear_cell(field, next, neighbour.site);
        }
    }
    call.end(Outcome::Done, site("done"));
}

constexpr Part part{places, R"(
def clear_cell(x, y): @clear_cell
    if flag[y][x]: return @mark_flag @flagged
    opened[y][x] = True @open
    if mine[y][x]: return game_over() @mine
    if number[y][x] == 0: @mark_stop @number @mark_blank
        clear_blanks(x, y) @spread @blank

def clear_blanks(x, y): @clear_blanks
    for nx, ny in around(x, y): @done
        if opened[ny][nx]: continue @open_already
        clear_cell(nx, ny) @next
)",
                    R"(
function clear_cell(x, y) { @clear_cell
  if (flag[y][x]) return; @mark_flag @flagged
  opened[y][x] = true; @open
  if (mine[y][x]) return game_over(); @mine
  if (number[y][x] === 0) @mark_stop @number @mark_blank
    clear_blanks(x, y); @spread
} @blank

function clear_blanks(x, y) { @clear_blanks
  for (const [nx, ny] of around(x, y)) {
    if (opened[ny][nx]) continue; @open_already
    clear_cell(nx, ny); @next
  }
} @done
)",
                    R"(
void clear_blanks(int x, int y);

void clear_cell(int x, int y) { @clear_cell
    if (flag[y][x]) return; @mark_flag @flagged
    opened[y][x] = true; @open
    if (mine[y][x]) return game_over(); @mine
    if (number[y][x] == 0) @mark_stop @number @mark_blank
        clear_blanks(x, y); @spread
} @blank

void clear_blanks(int x, int y) { @clear_blanks
    for (auto [nx, ny] : around(x, y)) {
        if (opened[ny][nx]) continue; @open_already
        clear_cell(nx, ny); @next
    }
} @done
)"};

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    return play_game(recorder, board, options,
                     [](MineField& field, Point at) { clear_cell(field, at, no_site); });
}

Algorithm algorithm() {
    return {.name = "mines-mutual",
            .title = "Mutual recursion",
            .kind = BoardKind::Mines,
            .order = direction::reading_order,
            .script =
                [](const FillOptions&) {
                    return Script{{part, game_part()}};
                },
            .run = run};
}

}  // namespace fillscope::mines_mutual
