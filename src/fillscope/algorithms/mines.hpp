// What the Minesweeper fills share: the layers, and the game around them.
#pragma once

#include "fillscope/algorithms/recorder.hpp"

namespace fillscope {

constexpr LayerId numbers_layer = 0, open_layer = 1, flags_layer = 2, reached_layer = 3;

std::vector<Layer> mine_layers();

/// A minefield as a fill sees it.
struct MineField {
    MineField(Recorder& its_recorder, const Board& board, const FillOptions& options);

    bool inside(Point at) const { return numbers.contains(at); }
    bool is_open(Point at) const { return opened[at] != 0; }
    bool is_flagged(Point at) const { return flags[at] != 0; }
    bool is_mine(Point at) const { return numbers[at] == mine_number; }
    bool is_blank(Point at) const { return numbers[at] == 0; }

    void open(Point at, SiteId site);
    /// Records a mark only where it changes.
    void set_mark(Point at, Value value, SiteId site) const;

    Recorder& recorder;
    const LayerState& numbers;
    const LayerState& opened;
    const LayerState& flags;
    const Guards guards;
    GameTally tally;
};

/// What a click on a closed cell does.
using Click = void (*)(MineField& field, Point at);

/// Plays options.moves, or one click at options.at, with each move as a major phase.
FillSummary play_game(Recorder& recorder, const Board& board, const FillOptions& options, Click click);
/// The places of what the game does itself. It has no code.
Part game_part();

/// The moves of a recorded game, from its phases.
std::vector<Move> moves_of(const Trace& trace);

}  // namespace fillscope
