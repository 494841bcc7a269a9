#include "fillscope/algorithms/mines.hpp"

#include <algorithm>

namespace fillscope {
namespace {

constexpr Names<Move::Kind, 3> move_names{"open", "flag", "chord"};

constexpr std::array game_places{
    Place{"flag", "A flag goes on {cell}. No fill will open it."},
    Place{"unflag", "The flag comes off {cell}."},
};
constexpr Part game_part{game_places, {}};

template <class T>
ContentId keep_values(Recorder& recorder, const Grid<T>& grid) {
    Grid<Value> values(grid.size());
    std::ranges::copy(grid.values(), values.values().begin());
    return recorder.keep(std::move(values));
}

/// The neighbours that a click on an open number opens: none unless its flags match it.
std::vector<Point> chord_targets(const MineField& field, Point at) {
    std::vector<Point> closed;
    int flags = 0;
    for (const Point step : direction::reading_order) {
        const Point next = at + step;
        if (!field.inside(next) || field.is_open(next)) continue;
        if (field.is_flagged(next)) {
            ++flags;
        } else {
            closed.push_back(next);
        }
    }
    return field.is_open(at) && flags == field.numbers[at] ? closed : std::vector<Point>{};
}

bool is_playing(const MineField& field) {
    return field.recorder.running() && field.tally.status() == GameStatus::Playing;
}

/// False, with nothing recorded, for a move that does nothing.
bool play_move(MineField& field, Move move, const Part& fill, const ClickHandler& click) {
    const bool is_chord = move.kind == Move::Kind::Chord;
    const std::vector<Point> targets = is_chord ? chord_targets(field, move.at) : std::vector{move.at};
    if (targets.empty() || field.is_open(targets.front())) return false;

    Recorder& recorder = field.recorder;
    recorder.phase(recorder.intern(move_names[move.kind]), move.at, major_phase);
    if (move.kind == Move::Kind::Flag) {
        const bool flagged = field.is_flagged(move.at);
        recorder.write(flags_layer, move.at, flagged ? 0 : 1,
                       fill.then(flagged ? game_part.site("unflag") : game_part.site("flag")));
        return true;
    }
    for (const Point at : targets) {
        recorder.call_from(no_site);
        if (is_playing(field) && !field.is_open(at)) click(at);
    }
    return true;
}

}  // namespace

std::vector<Layer> mine_layers() {
    return {{"numbers", LayerRole::Mines, {{mine_number, "*", "a mine"}}},
            {"open", LayerRole::Open, {}},
            {"flags", LayerRole::Flags, {}},
            {"marks",
             LayerRole::Marks,
             {{mark::unvisited, "", "not reached"},
              {mark::same, "", "spread from"},
              {mark::different, "", "stopped it"}}}};
}

MineField::MineField(Recorder& its_recorder, const Board& board, const FillOptions& options)
    : recorder(its_recorder),
      numbers(recorder.layer(numbers_layer)),
      opened(recorder.layer(open_layer)),
      flags(recorder.layer(flags_layer)),
      guards(options.guards) {
    const Size size = board.size();
    Grid<std::uint8_t> planted(size);
    for (const Point at : options.flags) planted[at] = 1;
    const bool in_progress = board.opened.size() == size;

    recorder.reset(numbers_layer, keep_values(recorder, mine_numbers(board)));
    recorder.reset(open_layer, in_progress ? keep_values(recorder, board.opened) : recorder.keep(size, 0));
    recorder.reset(flags_layer,
                   options.flags.empty() ? recorder.keep(size, 0) : keep_values(recorder, planted));
    recorder.reset(reached_layer, recorder.keep(size, mark::unvisited));
    if (!recorder.running()) throw Cancelled();

    for (const Point at : Points{size}) {
        tally.safe += is_mine(at) ? 0 : 1;
        if (is_open(at)) ++(is_mine(at) ? tally.opened_mines : tally.opened_safe);
    }
}

void MineField::record_opening(Point at, SiteId site) {
    const bool was_open = is_open(at);
    recorder.write(open_layer, at, 1, site, is_mine(at) ? Outcome::Mine : Outcome::Filled);
    if (!was_open && is_open(at)) ++(is_mine(at) ? tally.opened_mines : tally.opened_safe);
}

void MineField::record_mark(Point at, Value value, SiteId site) const {
    if (recorder.layer(reached_layer)[at] != value) recorder.write(reached_layer, at, value, site);
}

FillSummary play_game(MineField& field, const FillOptions& options, const Part& fill,
                      const ClickHandler& click) {
    const int opened_before = field.tally.opened_safe;
    GameResult game;
    for (const Move move : options.moves.value_or(std::vector<Move>{{Move::Kind::Open, options.at}})) {
        if (is_playing(field) && play_move(field, move, fill, click)) game.moves.push_back(move);
    }
    game.tally = field.tally;
    return {.count = field.tally.opened_safe - opened_before, .game = std::move(game)};
}

Script with_game(const Part& fill) {
    return {{fill, game_part}};
}

std::vector<Move> moves_of(const Trace& trace) {
    std::vector<Move> moves;
    for (const EventIndex index : trace.major_phases()) {
        const Event phase = trace.event_after(trace.position(index));
        if (const auto kind = move_names.find(trace.text(phase.text))) moves.push_back({*kind, phase.cell});
    }
    return moves;
}

}  // namespace fillscope
