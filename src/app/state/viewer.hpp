// One trace being looked at: where we are in it, and what has been worked out about it.
#pragma once

#include <any>

#include "app/state/recorded.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/scene/tree_geometry.hpp"

namespace fillscope::app {

/// Where a trace is first shown: for a program, past its set-up, at the first call of its tree.
Step opening_step(const Trace& trace);

/// The calls at a cell or, where calls have no cells, the writes.
inline Breakpoint visits_to(const Header& header, Point cell) {
    return header.calls_have_cells ? Breakpoint::when_called(cell) : Breakpoint::when_written(cell);
}

struct Playback {
    bool playing = false;
    /// Set while Continue waits for the breakpoints to be counted.
    std::optional<Way> continuing;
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
};

/// A second trace on the same clock.
struct Rival {
    SharedRecorded recorded;
    Replay replay;
};

struct InspectedCell {
    Point cell;
    Selection history;
};

struct Studied {
    Study study;
    std::any answer;  ///< Its Answer, or nothing if it failed.
    std::string failure;
};

struct Viewer {
    explicit Viewer(SharedRecorded its_recorded)
        : recorded(std::move(its_recorded)), replay(recorded->trace) {}

    const Trace& trace() const { return recorded->trace; }
    const Survey& survey() const { return recorded->survey; }
    /// The clock runs to the end of the longer trace.
    Step last_step() const { return std::max(trace().steps(), rival ? rival->recorded->trace.steps() : 0); }
    Step clock() const { return std::max(replay.step(), rival ? rival->replay.step() : 0); }

    /// Null until the study is over.
    const Studied* studied(const Study& study) const;
    /// Null until then, and if it failed.
    template <class Kind>
    const typename Kind::Answer* answer(const Kind& study) const {
        const Studied* over = studied(study);
        return over != nullptr ? std::any_cast<typename Kind::Answer>(&over->answer) : nullptr;
    }
    study::Select hits(const ArmedBreakpoint& armed) const { return {filter_for(trace(), armed.breakpoint)}; }
    bool has_counted_breakpoints() const;
    /// The nearest step at which an enabled breakpoint stops.
    std::optional<Step> next_stop(Way way) const;

    /// The depth of the picked frame, if it is a call that counts.
    std::optional<int> picked_depth() const;
    /// In a program's trace: the frame that is picked, or else the one that is running.
    InvocationId frame_in_view() const {
        return picked_frame ? picked_frame->id : trace().program().running_at(replay.position().event);
    }
    /// The finding that was picked, while we are at its step.
    const Finding* finding_here() const;
    /// The place in the code that stands out: the picked frame's, the finding's, the ending's or the step's.
    SiteId site_in_view() const;

    void seek(Step step);
    void forget_picked_frame();
    void compare_with(SharedRecorded other);
    void inspect(Point cell);

    SharedRecorded recorded;
    Replay replay;
    Playback playback;
    std::optional<Rival> rival;
    std::vector<ArmedBreakpoint> breakpoints;
    /// Only a program's has an id.
    std::optional<ProgramFrame> picked_frame;
    /// One of a program's files, shown until the next move.
    std::optional<std::size_t> chosen_listing;
    std::optional<InspectedCell> inspected;
    std::optional<std::size_t> shown_finding;
    TreeView tree;
    std::vector<Studied> studies;
};

}  // namespace fillscope::app
