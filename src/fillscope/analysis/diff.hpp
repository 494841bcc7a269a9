// Compares two traces: where they first part, and which cells end differently.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

struct Difference {
    /// The same calls and the same filled cells; if either is a loop, filled in the same order too.
    bool same = true;
    /// The index, from 0, of the first call that differs. Calls are compared by depth and cell, so a
    /// learner's fill can equal a built-in one whatever its function is named.
    std::optional<std::uint32_t> first_call;
    /// Where each trace stands when they first part: at its last step if it has nothing more to do, or if
    /// they are the same. If either is a loop, they part where they first fill different cells.
    Step step_a = 0;
    Step step_b = 0;
    /// One sentence, which calls the traces A and B.
    std::string summary;
    /// The cells that one fills and the other does not, in reading order.
    std::vector<Point> cells;
};

/// Takes time linear in the two traces. Throws Cancelled.
Difference compare(const Trace& a, const Trace& b, Progress& progress);

}  // namespace fillscope
