// A trace with all that never changes about it, and what can be worked out from one.
#pragma once

#include <variant>

#include "fillscope/algorithms/setup.hpp"
#include "fillscope/analysis/diff.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/replay/breakpoint.hpp"
#include "fillscope/replay/call_tree.hpp"

namespace fillscope::app {

struct Recorded {
    Recorded(Trace its_trace, Progress& progress) : trace(std::move(its_trace)), survey(trace, progress) {}

    Trace trace;
    Survey survey;
    /// How to record it again; for a user's program, how to run a built-in fill on its board.
    std::optional<Setup> setup;
    /// For a fill that was recorded here: what it found, and the board that it left.
    std::optional<FillSummary> summary;
    std::shared_ptr<const Board> board_after;
};

using SharedRecorded = std::shared_ptr<const Recorded>;

SharedRecorded record_setup(const Setup& setup, Progress& progress);
SharedRecorded adopt_trace(Trace trace, Progress& progress);
/// How to run `rival` on that trace's board. Nothing if it cannot.
std::optional<Setup> rival_setup(const Recorded& recorded, const Algorithm& rival);

// A study takes a pass over the trace, so it is a job. It starts when the view needs its answer, and is
// cancelled when the view no longer does.
// clang-format off
namespace study {
struct Select   { using Answer = Selection;   EventFilter filter;   bool operator==(const Select&) const = default; };
struct Why      { using Answer = Explanation; Point cell;           bool operator==(const Why&) const = default; };
struct Contrast { using Answer = Difference;  SharedRecorded rival; bool operator==(const Contrast&) const = default; };
struct Findings { using Answer = std::vector<Finding>;              bool operator==(const Findings&) const = default; };
struct Facts    { using Answer = std::vector<std::string>;          bool operator==(const Facts&) const = default; };
struct Tree     { using Answer = CallTree;                          bool operator==(const Tree&) const = default; };
}  // namespace study
// clang-format on

using Study =
    std::variant<study::Select, study::Why, study::Contrast, study::Findings, study::Facts, study::Tree>;

inline const study::Select printed_pieces{{.kinds = {EventKind::Output}}};

}  // namespace fillscope::app
