// Finds the first wrong step for each matcher, and reports it.
#include <fmt/core.h>

#include <set>

#include "fillscope/analysis/diff.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/opening.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/replay/text_view.hpp"
#include "fillscope/testing/reference.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::testing::detail {
namespace {

Trace trace_of(const Recording& recording) {
    Source source("the recording", recording.text());
    Progress progress;
    return open_trace(source, progress);
}

std::optional<Fault> finding_in(const Trace& trace) {
    Progress progress;
    const std::vector<Finding> findings = diagnose(trace, progress);
    if (findings.empty()) return std::nullopt;
    return Fault{findings.front().step, findings.front().kind + ": " + findings.front().message};
}

/// A fill that was stopped fails every matcher, at the cause if that is known.
std::optional<Fault> unless_finished(const Trace& trace) {
    if (trace.header().ending == Ending::Finished) return std::nullopt;
    return finding_in(trace).value_or(Fault{trace.steps(), "The fill did not finish."});
}

/// The first event for which `cause_of(event, position after it)` gives a cause.
template <class CauseOf>
std::optional<Fault> first_fault(const Trace& trace, const CauseOf& cause_of) {
    for (Position at; at.event < trace.end().event;) {
        const Event event = trace.read(at);
        if (std::string cause = cause_of(event, at); !cause.empty())
            return Fault{step_showing(trace, at), std::move(cause)};
    }
    return unless_finished(trace);
}

}  // namespace

std::optional<Fault> other_cells_filled(const Recording& recording, const std::vector<Cell>& cells) {
    std::set<Point> expected;
    for (const Cell cell : cells) expected.insert({cell.x, cell.y});
    std::set<Point> missing = expected;
    const Trace trace = trace_of(recording);
    auto fault = first_fault(trace, [&](const Event& event, const Position&) -> std::string {
        if (!event.fills()) return "";
        missing.erase(event.cell);
        return expected.contains(event.cell) ? "" : to_text(event.cell) + " is filled, and should not be.";
    });
    if (fault || missing.empty()) return fault;
    const std::string others =
        missing.size() > 1 ? ", nor " + counted(std::ssize(missing) - 1, "other cell") : "";
    return Fault{trace.steps(), fmt::format("It never fills {}{}.", to_text(*missing.begin()), others)};
}

std::optional<Fault> cell_filled_twice(const Recording& recording) {
    std::map<Point, Step> filled_at;
    return first_fault(trace_of(recording), [&](const Event& event, const Position& after) -> std::string {
        // A new board, or the next link of a chain, has new cells.
        const bool starts_anew = (event.kind == EventKind::Reset && event.subject == 0) ||
                                 (event.kind == EventKind::Phase && event.value == major_phase);
        if (starts_anew) filled_at.clear();
        if (!event.fills() || filled_at.try_emplace(event.cell, after.steps).second) return "";
        return fmt::format("{} was filled already, at step {}.", to_text(event.cell), filled_at[event.cell]);
    });
}

std::optional<Fault> step_outside(const Recording& recording) {
    const Trace trace = trace_of(recording);
    const Size board = trace.largest_size();
    // In a built-in fill, a read outside is the bounds test itself.
    const bool reads_count = !trace.header().is_built_in();
    std::vector<Point> open_calls;
    return first_fault(trace, [&](const Event& event, const Position&) -> std::string {
        const auto outside = [&](std::string_view deed, Point at) -> std::string {
            return board.contains(at)
                       ? ""
                       : fmt::format("It {} {}, outside the {} board.", deed, to_text(at), to_text(board));
        };
        if (event.kind == EventKind::Write) return outside("writes to", event.cell);
        if (event.kind == EventKind::Read && reads_count) return outside("reads", event.cell);
        if (event.kind == EventKind::Return) open_calls.pop_back();
        if (event.kind != EventKind::Call) return "";
        const Point from = open_calls.empty() ? event.cell : open_calls.back();
        open_calls.push_back(event.cell);
        return from == event.cell ? "" : outside("goes on from", from);
    });
}

std::optional<Fault> call_deeper_than(const Recording& recording, int depth) {
    const Trace trace = trace_of(recording);
    return first_fault(trace, [&](const Event& event, const Position& after) -> std::string {
        if (event.kind != EventKind::Call || after.depth <= depth) return "";
        return fmt::format("This call has depth {}; the deepest has {}.", after.depth, trace.deepest());
    });
}

std::optional<Fault> call_unlike(const Recording& recording, const Recording& other) {
    const Trace trace = trace_of(recording);
    Progress progress;
    const Difference difference = compare(trace, trace_of(other), progress);
    if (difference.same) return unless_finished(trace);
    return Fault{difference.step_a, "A is this fill, and B the other. " + difference.summary};
}

std::optional<Fault> first_finding(const Recording& recording) {
    const Trace trace = trace_of(recording);
    return trace.header().ending == Ending::Finished ? finding_in(trace) : unless_finished(trace);
}

std::string report(const Recording& recording, const Fault& fault) {
    const Trace trace = trace_of(recording);
    Replay replay(trace);
    replay.seek(fault.step);
    return fmt::format("Step {}: {}\n{}{}\n{}\n{}", fault.step, fault.cause, board_as_text(replay),
                       totals_as_text(trace), invitation_to_open(trace), save_for_opening(trace, fault.step));
}

}  // namespace fillscope::testing::detail
