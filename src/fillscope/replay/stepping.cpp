#include "fillscope/replay/stepping.hpp"

#include <algorithm>

namespace fillscope {
namespace {

/// In a program, a helper's call is stepped over and out of like any other.
Step step_among_frames(const Trace& trace, Step from, Step next, Stride stride, Way way) {
    const ProgramHistory& history = trace.program();
    const int to_leave =
        history[history.running_at(trace.at_step(from).event)].depth + (stride == Stride::Over ? 1 : 0);
    if (to_leave == 0) return way == Way::Forward ? trace.steps() : 0;
    InvocationId id = history.running_at(trace.at_step(next).event);
    if (history[id].depth < to_leave) return next;
    while (history[id].depth > to_leave) id = history[id].caller;
    return trace.position(way == Way::Forward ? history[id].until : history[id].from - 1).steps;
}

}  // namespace

Step step_from(const Trace& trace, Step from, Stride stride, Way way) {
    const Step boundary = way == Way::Forward ? trace.steps() : 0;
    if (from == boundary) return from;
    const Step next = way == Way::Forward ? from + 1 : from - 1;
    if (stride == Stride::Into) return next;
    if (trace.header().has_frames) return step_among_frames(trace, from, next, stride, way);

    // The depth of the innermost call that the step must leave.
    const int to_leave = trace.at_step(from).depth + (stride == Stride::Over ? 1 : 0);
    if (to_leave == 0) return boundary;
    const Position at = trace.at_step(next);
    if (way == Way::Backward) return trace.before_call(at, to_leave).steps;
    return trace.after_return(at, to_leave).value_or(trace.end()).steps;
}

Step deepest_step(const Trace& trace) {
    const bool by_pending = trace.peak_pending() > trace.deepest();
    const BlockIndex& index = trace.index();
    std::size_t block = 0;
    while (by_pending ? index.extent_of(block).max_pending < trace.peak_pending()
                      : index.extent_of(block).max_depth < trace.deepest()) {
        ++block;
    }
    Position at = index.start_of(block);
    while (by_pending ? at.pending < trace.peak_pending() : at.depth < trace.deepest()) trace.read(at);
    return at.steps;
}

Step step_showing(const Trace& trace, const Position& after) {
    if (is_step(trace.event_before(after).kind) || after.steps == 0) return after.steps;
    return std::min(after.steps + 1, trace.steps());
}

PhaseSpan major_phase_span(const Trace& trace, std::size_t index) {
    const std::vector<EventIndex>& phases = trace.major_phases();
    const Position start = trace.position(phases[index]);
    const Step end = index + 1 < phases.size() ? trace.position(phases[index + 1]).steps : trace.steps();
    return {index, trace.event_after(start), start.steps, end};
}

std::optional<PhaseSpan> major_phase_at(const Trace& trace, Step step) {
    if (step == 0) return std::nullopt;
    const std::vector<EventIndex>& phases = trace.major_phases();
    const auto begun = std::ranges::lower_bound(phases, trace.after_step(step).event) - phases.begin();
    if (begun == 0) return std::nullopt;
    return major_phase_span(trace, static_cast<std::size_t>(begun - 1));
}

}  // namespace fillscope
