// The call stack at any place, read lazily: a frame costs the same at depth ten as at depth ten million.
#pragma once

#include <optional>
#include <vector>

#include "fillscope/replay/replay.hpp"

namespace fillscope {

struct Frame {
    int depth = 0;
    Event call;
    Position start;         ///< Just before its call.
    SiteId site = no_site;  ///< Where it is, or waits.
};

/// Where in the code a step is shown: for a call, at the top of its function.
SiteId current_site(const Trace& trace, const Event& step);

/// Where the replay's step is, or where the run failed.
SiteId site_at(const Replay& replay);

/// Up to `count` of the frames that are open at `at`, from `depth` outwards.
std::vector<Frame> frames(const Trace& trace, const Position& at, int depth, int count);

/// A call from its start to its end.
struct CallSpan {
    int depth = 0;
    Event call;
    Position start;  ///< Just before the call.
    Position end;    ///< Just after the return, or the end of the trace.
    Outcome outcome = Outcome::Unfinished;
    TextId result = no_text;
};

/// The call that is open at `depth` at `at`; depth is from 1 to at.depth.
CallSpan call_at(const Trace& trace, const Position& at, int depth);
/// The call that the return just before `after` ended.
CallSpan call_ended_before(const Trace& trace, Position after);

/// A neighbour that a call tries, by calling it or by testing it and passing on.
struct Attempt {
    Point step;
    EventIndex from = 0;  ///< Under way from here,
    EventIndex to = 0;    ///< and over from here.
    bool called = false;
};

/// The neighbours that a call tries, in order. Those of the header's order that an unfinished call never
/// came to are last.
std::vector<Attempt> attempts(const Trace& trace, const CallSpan& span);

/// The outcome of every call, in call order.
std::vector<Outcome> call_outcomes(const Trace& trace);

}  // namespace fillscope
