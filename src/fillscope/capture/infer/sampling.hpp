// The first pass over a log. It samples everything that could be a fill's visits: the calls of each recursive
// function, and the turns of each loop that takes items from somewhere.
#pragma once

#include <map>

#include "fillscope/capture/infer/call_graph.hpp"
#include "fillscope/capture/infer/slots.hpp"
#include "fillscope/capture/infer/worklist.hpp"

namespace fillscope::capture {

struct Touch {
    Access access;
    std::size_t next_move = 0;  ///< How many moves the visit had made.
    std::optional<Pair> found;  ///< The cell or index that was read there.
};

/// A call that the visit made, or an item that it put somewhere.
struct SampledMove {
    Numbers numbers;
    Datum item;
    ObjectId box = 0;
    ObjectId newest = 0;  ///< The last object that had been made.
    Op op = Op::Enter;
    std::size_t time = 0;
};

struct Sample {
    Numbers numbers;
    std::vector<Touch> touches;
    std::vector<SampledMove> moves;
    std::size_t visit = 0;
};

struct Sampled {
    std::vector<Sample> samples;
    std::size_t visits = 0;
};

struct SampledLoop : Sampled {
    RawFunctionId function = top_level;
    Worklist worklist;
};

struct Sampling {
    std::map<RawFunctionId, Sampled> functions;
    /// Their samples' moves are only those that feed the worklist.
    std::vector<SampledLoop> loops;
};

Sampling take_samples(const RawLog& log, const std::vector<Cycle>& cycles, Stage stage);

}  // namespace fillscope::capture
