#include "fillscope/replay/breakpoint.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope {

EventFilter filter_for(const Trace& trace, const Breakpoint& breakpoint) {
    using enum EventKind;
    EventFilter filter;
    switch (breakpoint.on) {
        case Breakpoint::On::Line:
            filter = {.kinds = {Call, Return, Write, Push, Pop, Line, Enter, Leave},
                      .line = breakpoint.number,
                      .listing = breakpoint.listing};
            break;
        case Breakpoint::On::CellCalled: filter = {.kinds = {Call, Push}, .cell = breakpoint.cell}; break;
        case Breakpoint::On::CellWritten: filter = {.kinds = {Write}, .cell = breakpoint.cell}; break;
        case Breakpoint::On::Depth: filter = {.kinds = {Call}, .depth = breakpoint.number}; break;
        case Breakpoint::On::Change: filter = {.changed = breakpoint.variable}; break;
        case Breakpoint::On::Outcome:
            filter = {.kinds = {trace.is_loop() ? Write : Return}, .outcome = breakpoint.outcome};
            break;
    }
    return filter;
}

std::optional<Step> next_hit(const Trace& trace, const Selection& hits, Step from, Way way,
                             std::uint32_t first_hit) {
    const std::uint32_t skipped = std::max(first_hit, 1U) - 1;
    if (way == Way::Forward) {
        const std::uint32_t index = std::max(skipped, hits.count_before(trace.at_step(from).event));
        return index < hits.size() ? std::optional(hits.after(index).steps) : std::nullopt;
    }
    const std::uint32_t earlier = from == 0 ? 0 : hits.count_before(trace.at_step(from - 1).event);
    return earlier > skipped ? std::optional(hits.after(earlier - 1).steps) : std::nullopt;
}

std::string describe(const Breakpoint& breakpoint, const Header& header) {
    switch (breakpoint.on) {
        case Breakpoint::On::Line: return "line " + std::to_string(breakpoint.number);
        case Breakpoint::On::CellCalled: return header.name_of(breakpoint.cell) + " is called";
        case Breakpoint::On::CellWritten: return header.name_of(breakpoint.cell) + " is written";
        case Breakpoint::On::Depth: return "depth " + with_commas(breakpoint.number);
        case Breakpoint::On::Change:
            return printable(shortened(breakpoint.variable.name, 32) + " changes in " +
                             shortened(breakpoint.variable.function, 32));
        case Breakpoint::On::Outcome: break;
    }
    return "outcome " + std::string(header.word_for(breakpoint.outcome));
}

}  // namespace fillscope
