// mines-simple: the reveal that people write first. It stops before the numbers, so the rim stays closed.
#include "fillscope/algorithms/mines.hpp"

namespace fillscope::mines_simple {

constexpr std::array places{
    function_place("open_cell"),
    Place{"outside", "{cell} is outside the board, so this call returns at once. {back}", "bounds"},
    Place{"seen", "{cell} is open already, so this call returns at once. {back}", "visited"},
    Place{"mark_stop", "{cell} has a number or a flag: mark it 2, a cell that stops the fill.", "match"},
    Place{"stop", "{cell} has a number or a flag, so this call returns and leaves it closed. {back}",
          "match"},
    Place{"open", "Open {cell}."},
    Place{"mark_blank", "Mark {cell} 1, a cell to spread from, then try its neighbours."},
    Place{"done", "{call} has tried all its neighbours and returns. {back}"},
    Place{"by_hand", "{cell} is not blank, so the game opens it without a fill."},
};

consteval SiteId site(std::string_view tag) {
    return site_in(places, tag);
}

constexpr std::array order{direction::up,        direction::down,      direction::left,
                           direction::right,     direction::up_left,   direction::up_right,
                           direction::down_left, direction::down_right};

void open_cell(MineField& field, Point at, SiteId from) {
    Recorder& recorder = field.recorder;
    const Call call = recorder.call(0, at, from);
    if (!call) return;

    if (!field.inside(at)) {
        if (!field.guards.bounds) recorder.fail_outside(at, site("seen"));
        return call.end(Outcome::Outside, site("outside"));
    }
    if (field.guards.visited && field.is_open(at)) return call.end(Outcome::Seen, site("seen"));
    if (field.guards.match && (!field.is_blank(at) || field.is_flagged(at))) {
        field.set_mark(at, mark::different, site("mark_stop"));
        return call.end(field.is_flagged(at) ? Outcome::Flag : Outcome::Number, site("stop"));
    }
    field.open(at, site("open"));
    field.set_mark(at, mark::same, site("mark_blank"));
    for (const Neighbour& next : recorder.neighbours()) open_cell(field, at + next.step, next.site);
    call.end(Outcome::Blank, site("done"));
}

void click(MineField& field, Point at) {
    if (field.is_blank(at) || field.is_flagged(at)) return open_cell(field, at, no_site);
    field.open(at, site("by_hand"));
}

constexpr Part part{places, R"(
def open_cell(x, y): @open_cell
    if not inside(x, y): return @outside
    if opened[y][x]: return @seen
    if number[y][x] or flag[y][x]: return @mark_stop @stop
    opened[y][x] = True @open @mark_blank
    open_cell({x}, {y})  # {direction} @next
    return @done
)",
                    R"(
function open_cell(x, y) { @open_cell
  if (!inside(x, y)) return; @outside
  if (opened[y][x]) return; @seen
  if (number[y][x] || flag[y][x]) return; @mark_stop @stop
  opened[y][x] = true; @open @mark_blank
  open_cell({x}, {y}); // {direction} @next
} @done
)",
                    R"(
void open_cell(int x, int y) { @open_cell
    if (!inside(x, y)) return; @outside
    if (opened[y][x]) return; @seen
    if (number[y][x] || flag[y][x]) return; @mark_stop @stop
    opened[y][x] = true; @open @mark_blank
    open_cell({x}, {y});  // {direction} @next
} @done
)"};

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    return play_game(recorder, board, options, click);
}

Algorithm algorithm() {
    return {.name = "mines-simple",
            .title = "One function",
            .kind = BoardKind::Mines,
            .order = order,
            .script =
                [](const FillOptions&) {
                    return Script{{part, game_part()}};
                },
            .run = run};
}

}  // namespace fillscope::mines_simple
