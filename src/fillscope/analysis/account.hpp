// What happened in a run, in facts that the trace shows. It judges nothing.
#pragma once

#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

struct FillTotals {
    std::string function;
    Size size;                 ///< Of the last board.
    std::uint32_t filled = 0;  ///< Each cell once a board, less those that were given back.
    std::string doubt;
};

/// Nothing if the trace has no board. Throws Cancelled when asked.
std::optional<FillTotals> fill_totals(const Trace& trace, Progress& progress);

/// A few printable sentences: what was filled and returned, which neighbours were tried, and whether it
/// searches.
std::vector<std::string> facts_of(const Trace& trace, Progress& progress);

struct Account {
    std::optional<FillTotals> fill;
    std::vector<std::string> facts;
};

/// Both of those, for the price of the facts.
Account account_of(const Trace& trace, Progress& progress);

}  // namespace fillscope
