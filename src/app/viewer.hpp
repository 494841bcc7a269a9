// One trace being looked at: where we are in it, and what has been worked out about it.
#pragma once

#include "app/task.hpp"
#include "fillscope/algorithms/setup.hpp"
#include "fillscope/analysis/diff.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/replay/breakpoint.hpp"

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

    void seek(Step step);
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
    }

    SharedRecorded recorded;
    Replay replay;
    Playback playback;
    std::optional<Rival> rival;
    std::vector<ArmedBreakpoint> breakpoints;
    std::optional<int> selected_depth;
    std::optional<InspectedCell> inspected;
    Task<Selection> events;
    Task<Selection> output;
    Task<std::vector<Finding>> findings;
    std::optional<std::size_t> shown_finding;
};

}  // namespace fillscope::app
