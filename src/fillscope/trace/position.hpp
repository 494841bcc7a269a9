// A place between two events, with the running totals there.
#pragma once

#include <algorithm>

#include "fillscope/trace/event.hpp"

namespace fillscope {

struct Position {
    EventIndex event = 0;  ///< The events before this place.
    Step steps = 0;
    std::uint32_t calls = 0;
    int depth = 0;
    int pending = 0;                ///< Pushes less pops.
    std::uint32_t rare_events = 0;  ///< For PackedEvents alone.
    Point cell;                     ///< The cell of the event before.

    friend bool operator==(const Position&, const Position&) = default;
};

/// How deep a stretch of the trace goes.
struct Extent {
    int min_depth = 0;
    int max_depth = 0;
    int max_pending = 0;

    friend bool operator==(const Extent&, const Extent&) = default;
};

inline Extent joined(const Extent& a, const Extent& b) {
    return {std::min(a.min_depth, b.min_depth), std::max(a.max_depth, b.max_depth),
            std::max(a.max_pending, b.max_pending)};
}

inline Extent extent_at(const Position& at) {
    return {at.depth, at.depth, at.pending};
}

/// The smallest rectangle that holds some cells, both corners included.
struct Bounds {
    Point low;
    Point high;

    bool contains(Point at) const {
        return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
    }
};

}  // namespace fillscope
