// Which reads in someone's own program surely try a cell. Others may only count mines or draw the board.
#pragma once

#include <array>
#include <set>

#include "fillscope/analysis/findings/walk.hpp"

namespace fillscope {

/// Whether the walk is in a call of the fill, or a turn of its loop.
bool is_in_fill(const findings::Walk& walk);

class Tries {
public:
    /// One pass over the trace.
    Tries(const Trace& trace, Progress& progress);

    /// For the walk's present event.
    bool includes(const findings::Walk& walk, const Event& read) const;

    /// Where a read is written, and where its helpers were called from, since they may serve a count and a
    /// try.
    using Place = std::array<SiteId, 4>;

private:
    std::set<Place> gates_;      // Those that the fill has gone straight on from, to the cell that was read.
    bool looks_around_ = false;  // Some place in the fill reads more than one straight neighbour.
};

}  // namespace fillscope
