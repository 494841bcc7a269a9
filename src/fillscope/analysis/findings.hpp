// Names the classic faults of a flood fill, from its trace alone.
#pragma once

#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

enum class Certainty {
    Proved,     ///< The trace shows the fault, and that it caused any bad ending.
    Suggested,  ///< It depends on what the author meant, or the evidence has a gap.
};
constexpr Names<Certainty, 2> certainty_names{"proved", "suggested"};

struct Finding {
    std::string kind;  ///< Such as "no-visited-check".
    Certainty certainty = Certainty::Proved;
    int line = 0;  ///< In the site's own listing; 0 if there is none.
    Step step = 0;
    Point cell;  ///< May lie off the board.
    SiteId site = no_site;
    std::string message;  ///< What happened, and what kind of change mends it. One printable line.
};

/// Causes, most telling first, without their consequences. One pass over the trace. Throws Cancelled when
/// asked.
std::vector<Finding> diagnose(const Trace& trace, Progress& progress);

struct PlacedFinding : Finding {
    std::string file;  ///< The one that its line is in.
    bool has_cell = false;
};

/// The same, for a trace that was read or recorded from `file`.
std::vector<PlacedFinding> placed_findings(const Trace& trace, const std::string& file, Progress& progress);
/// "cave.py:4: negative-wrap (proved), at step 54".
std::string heading_of(const PlacedFinding& finding);

}  // namespace fillscope
