// Places to stop, and the search for the next one in either direction.
#pragma once

#include <string>

#include "fillscope/replay/selection.hpp"
#include "fillscope/replay/stepping.hpp"

namespace fillscope {

struct Breakpoint {
    enum class On { Line, CellCalled, CellWritten, Depth, Outcome, Change };

    On on = On::Line;
    int number = 0;           ///< The line or the depth.
    std::size_t listing = 0;  ///< Whose line.
    Point cell;
    Outcome outcome = Outcome::None;
    Watched variable;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;

    static Breakpoint at_line(int line, std::size_t listing = 0) { return {On::Line, line, listing}; }
    static Breakpoint at_depth(int depth) { return {On::Depth, depth}; }
    static Breakpoint when_called(Point cell) { return {.on = On::CellCalled, .cell = cell}; }
    static Breakpoint when_written(Point cell) { return {.on = On::CellWritten, .cell = cell}; }
    static Breakpoint on_outcome(Outcome outcome) { return {.on = On::Outcome, .outcome = outcome}; }
    static Breakpoint on_change(Watched variable) {
        return {.on = On::Change, .variable = std::move(variable)};
    }
};

/// The steps at which it stops. In a loop, pushing a cell counts as calling it, and outcomes are on writes.
EventFilter filter_for(const Trace& trace, const Breakpoint& breakpoint);
inline Selection hits_of(const Trace& trace, const Breakpoint& breakpoint) {
    return {trace, filter_for(trace, breakpoint)};
}
/// The nearest hit after `from`, or before it. Hits before number `first_hit`, counting from 1, do not stop.
std::optional<Step> next_hit(const Trace& trace, const Selection& hits, Step from, Way way,
                             std::uint32_t first_hit = 1);

std::string describe(const Breakpoint& breakpoint, const Header& header);

}  // namespace fillscope
