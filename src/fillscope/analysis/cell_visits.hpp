// What someone's own fill did at one cell that it did not take.
#pragma once

#include "fillscope/analysis/tries.hpp"
#include "fillscope/board/cell_set.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// Each position is just after its event.
struct CellVisits {
    /// The first call or pop of the cell that went on to others.
    std::optional<Position> passage;
    /// The first return that gave something there, or that broke off a loop there.
    std::optional<Position> answer;
    /// The first few calls and pops that led to nothing; with none, each visit's last try of the cell.
    std::vector<Position> attempts;
    std::size_t attempt_count = 0;
    /// The fill's last read of the cell that may have been no try.
    std::optional<Position> look;
    /// Where the only search came to an end with cells untried.
    std::optional<Point> goal;
    /// Of all cells: those that a visit came to or tried, and those that one went on from.
    CellSet touched, passed;
};

/// One pass over the trace.
CellVisits visits_to(const Trace& trace, const Tries& tries, Point cell, Progress& progress);

}  // namespace fillscope
