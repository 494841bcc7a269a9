// What the Minesweeper fills share: the layers, and the game around them.
#pragma once

#include <functional>

#include "fillscope/algorithms/call.hpp"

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

    void record_opening(Point at, SiteId site);
    /// Records a mark only where it changes.
    void record_mark(Point at, Value value, SiteId site) const;

    Recorder& recorder;
    const LayerState& numbers;
    const LayerState& opened;
    const LayerState& flags;
    const Neighbours order{recorder};
    const Guards guards;
    GameTally tally;
};

/// What a fill does to a minefield, each at its place in `part`.
template <const Part& part>
struct MineFill : MineField {
    using MineField::MineField;
    using Call = CallIn<part>;

    /// A cell that stops the fill is marked at "mark_flag", "mark_mine" or "mark_number".
    struct Obstacle {
        consteval Obstacle(Outcome why)
            : exit(why), mark_site(part.constant_site(outcome_names[why], "mark_")) {}
        typename Call::Exit exit;
        SiteId mark_site;
    };

    void open(Point at) { record_opening(at, open_site); }
    void open_without_fill(Point at) { record_opening(at, by_hand_site); }
    /// Marks a blank 1.
    void spread_from(Point at) const { record_mark(at, mark::same, blank_site); }
    /// Marks the call's cell 2, and ends the call.
    void stop(const Call& call, Obstacle obstacle) const {
        record_mark(call.at(), mark::different, obstacle.mark_site);
        call.end(obstacle.exit);
    }
    /// For a neighbour that is open already.
    void pass_over(Point at) const { recorder.skip(open_layer, at, Outcome::Seen, seen_site); }

private:
    // Each is looked up only if the fill uses it.
    static constexpr SiteId open_site = part.constant_site("open");
    static constexpr SiteId by_hand_site = part.constant_site("by_hand");
    static constexpr SiteId blank_site = part.constant_site("mark_blank");
    static constexpr SiteId seen_site = part.constant_site("seen");
};

/// What a click on a closed cell does.
using ClickHandler = std::function<void(Point)>;

/// Plays options.moves, or one click at options.at, with each move as a major phase. `fill` is the code of
/// `click`.
FillSummary play_game(MineField& field, const FillOptions& options, const Part& fill,
                      const ClickHandler& click);
/// `fill`, with the places of what the game does itself, which has no code.
Script with_game(const Part& fill);

/// The moves of a recorded game, from its phases.
std::vector<Move> moves_of(const Trace& trace);

}  // namespace fillscope
