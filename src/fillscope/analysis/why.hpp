// Says why a cell was, or was not, filled.
#pragma once

#include <string>

#include "fillscope/replay/survey.hpp"

namespace fillscope {

struct Reason {
    std::string text;
    std::optional<Step> step;  ///< Where to see it.
};

struct Explanation {
    /// Visited is for a search: it went through the cell, gave it back, or stopped there.
    enum class Verdict { Filled, TurnedAway, NeverReached, Visited };

    Verdict verdict = Verdict::NeverReached;
    std::string summary;
    std::vector<Reason> reasons;
    /// For a filled cell, how long the way to it is, and that way from the start: its last 10,000 cells at
    /// most.
    int chain_length = 0;
    std::vector<Point> chain;
    /// For one that was never reached, the cells that stopped the fill on its way there, nearest first.
    std::vector<Point> walls;
};

/// Speaks of the whole trace. It never tells what a closed cell of a minefield holds. With `progress`,
/// it can be cancelled.
Explanation explain(const Trace& trace, const Survey& survey, Point cell, Progress* progress = nullptr);

}  // namespace fillscope
