// Where each kind of step leads, in either direction.
#pragma once

#include "fillscope/trace/trace.hpp"

namespace fillscope {

enum class Way { Forward, Backward };

enum class Stride {
    Into,  ///< The next step.
    Over,  ///< The next step that is no deeper than this one.
    Out,   ///< The next step that is shallower.
};

/// Where there is no such step, the end or the start.
Step step_from(const Trace& trace, Step from, Stride stride, Way way);

/// The first step at the greatest depth or, for a loop, with the most cells pending.
Step deepest_step(const Trace& trace);

/// The first step at which the event before `after` has happened.
Step step_showing(const Trace& trace, const Position& after);

/// The steps of one major phase: it has begun after `start`, and is complete at `end`.
struct PhaseSpan {
    std::size_t index = 0;
    Event event;
    Step start = 0;
    Step end = 0;
};

PhaseSpan major_phase_span(const Trace& trace, std::size_t index);
/// The major phase that `step` is a step of.
std::optional<PhaseSpan> major_phase_at(const Trace& trace, Step step);

}  // namespace fillscope
