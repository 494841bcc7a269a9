// One trace being looked at: where we are in it, and what has been worked out about it.
#pragma once

#include "app/task.hpp"
#include "fillscope/algorithms/setup.hpp"
#include "fillscope/analysis/diff.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/replay/breakpoint.hpp"
#include "fillscope/replay/program_stack.hpp"

namespace fillscope::app {

/// A trace with all that never changes about it. Background work shares it.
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

/// Where a trace is first shown: for a program, past its set-up, at the first call that counts.
Step opening_step(const Trace& trace);

/// The calls at a cell or, where calls have no cells, the writes.
inline Breakpoint visits_to(const Header& header, Point cell) {
    return header.calls_have_cells ? Breakpoint::when_called(cell) : Breakpoint::when_written(cell);
}

struct Playback {
    bool playing = false;
    /// Set while a move of the game plays: where it ends, and its steps a second unless it is slow.
    std::optional<Step> move_end;
    std::optional<double> brisk_rate;
    double owed_steps = 0;
    /// How far the last step's movement has come, from 0 to 1.
    float motion = 1;
};

struct ArmedBreakpoint {
    Breakpoint breakpoint;
    bool enabled = true;
    std::uint32_t first_hit = 1;
    Task<Selection> hits;
};

/// A second trace on the same clock.
struct Rival {
    SharedRecorded recorded;
    Replay replay;
    Task<Difference> difference;
};

struct InspectedCell {
    Point cell;
    Selection history;
    Task<Explanation> why;
};

struct Viewer {
    explicit Viewer(SharedRecorded its_recorded)
        : recorded(std::move(its_recorded)), replay(recorded->trace) {}

    const Trace& trace() const { return recorded->trace; }
    const Survey& survey() const { return recorded->survey; }
    /// The clock runs to the end of the longer trace.
    Step last_step() const { return std::max(trace().steps(), rival ? rival->recorded->trace.steps() : 0); }
    Step clock() const { return std::max(replay.step(), rival ? rival->replay.step() : 0); }

    /// The finding that was picked, while we are at its step.
    const Finding* finding_here() const;
    /// The place in the code that stands out: the picked frame's, the finding's, the ending's or the step's.
    SiteId site_in_view() const;

    void seek(Step step);
    void forget_picked_frame();
    void compare_with(SharedRecorded other);
    void arm(const Breakpoint& breakpoint, bool enabled = true, std::uint32_t first_hit = 1);
    void inspect(Point cell);
    /// The nearest step at which an enabled breakpoint stops.
    std::optional<Step> next_stop(Way way);

    /// Calls `visit(task)` for each of its tasks.
    template <class Self, class Visit>
    static void for_each_task(Self& viewer, const Visit& visit) {
        for (auto& armed : viewer.breakpoints) visit(armed.hits);
        if (viewer.rival) visit(viewer.rival->difference);
        if (viewer.inspected) visit(viewer.inspected->why);
        visit(viewer.events);
        visit(viewer.output);
        visit(viewer.findings);
        visit(viewer.facts);
    }

    SharedRecorded recorded;
    Replay replay;
    Playback playback;
    std::optional<Rival> rival;
    std::vector<ArmedBreakpoint> breakpoints;
    /// Of the picked frame, if it is a call that counts.
    std::optional<int> selected_depth;
    /// The picked frame of a program, whichever it is.
    std::optional<ProgramFrame> picked_frame;
    /// One of a program's files, shown until the next move.
    std::optional<std::size_t> chosen_listing;
    std::optional<InspectedCell> inspected;
    Task<Selection> events;
    Task<Selection> output;
    Task<std::vector<Finding>> findings;
    Task<std::vector<std::string>> facts;
    std::optional<std::size_t> shown_finding;
};

}  // namespace fillscope::app
