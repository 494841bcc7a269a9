// The table of findings. Each is defined in findings/.
#include "fillscope/analysis/findings.hpp"

#include <algorithm>
#include <set>

#include "fillscope/analysis/findings/walk.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace findings {

/// Returns null if the trace cannot hold that fault.
using MakeDetector = std::unique_ptr<Detector>(const Walk&);
MakeDetector aliased_rows, axes_swapped, negative_wrap, row_wrap, bounds_loose, same_colour, no_visited_check,
    too_deep, late_mark, stale_state, bounds_tight, missing_direction, early_return;

namespace {

struct Row {
    std::string_view kind;
    Certainty certainty;
    MakeDetector* make;
    /// Proved findings below it that it may have caused. A suggestion is made only if nothing above it was
    /// found.
    std::string_view explains;
};

// clang-format off
constexpr Row table[] = {
    {"aliased-rows",      Certainty::Proved,    aliased_rows,      "late-mark same-colour"},
    {"axes-swapped",      Certainty::Suggested, axes_swapped,      "bounds-loose no-visited-check same-colour late-mark row-wrap"},
    {"negative-wrap",     Certainty::Proved,    negative_wrap,     "bounds-loose too-deep"},
    {"row-wrap",          Certainty::Proved,    row_wrap,          "too-deep"},
    {"bounds-loose",      Certainty::Proved,    bounds_loose,      "too-deep"},
    {"same-colour",       Certainty::Proved,    same_colour,       "no-visited-check late-mark"},
    {"no-visited-check",  Certainty::Proved,    no_visited_check,  "late-mark"},
    {"too-deep",          Certainty::Proved,    too_deep,          ""},
    {"late-mark",         Certainty::Proved,    late_mark,         ""},
    {"stale-state",       Certainty::Suggested, stale_state,       ""},
    {"bounds-tight",      Certainty::Suggested, bounds_tight,      ""},
    {"missing-direction", Certainty::Suggested, missing_direction, ""},
    {"early-return",      Certainty::Suggested, early_return,      ""},
};
// clang-format on

}  // namespace
}  // namespace findings

std::vector<Finding> diagnose(const Trace& trace, Progress& progress) {
    findings::Walk walk(trace);
    std::vector<std::unique_ptr<findings::Detector>> detectors;
    for (const findings::Row& row : findings::table) {
        if (detectors.emplace_back(row.make(walk))) walk.subscribe(*detectors.back());
    }
    walk.run(progress);

    std::vector<Finding> found;
    std::set<std::string_view> explained;
    for (std::size_t index = 0; index < detectors.size(); ++index) {
        const findings::Row& row = findings::table[index];
        if (!detectors[index] || explained.contains(row.kind)) continue;
        if (row.certainty == Certainty::Suggested && !found.empty()) continue;
        const auto clue = detectors[index]->conclude();
        if (!clue) continue;
        found.push_back({std::string(row.kind), row.certainty, trace.header().line(clue->site), clue->step,
                         clue->cell, clue->site, printable(clue->message)});
        for (const std::string_view kind : split(row.explains, ' ')) explained.insert(kind);
    }
    return found;
}

}  // namespace fillscope
