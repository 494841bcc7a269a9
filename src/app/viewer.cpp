#include "app/viewer.hpp"

#include "fillscope/replay/stack.hpp"

namespace fillscope::app {

SharedRecorded record_setup(const Setup& setup, Progress& progress) {
    Setup laid = dealt(setup);
    FillResult result = record_fill(*laid.algorithm, *laid.board, laid.options, progress);
    auto recorded = std::make_shared<Recorded>(std::move(result.trace), progress);
    if (laid.options.moves && result.summary.game && recorded->trace.header().ending == Ending::Finished) {
        laid.options.moves = result.summary.game->moves;
    }
    recorded->board_after =
        result.board == *laid.board ? laid.board : std::make_shared<const Board>(std::move(result.board));
    recorded->setup = std::move(laid);
    recorded->summary = std::move(result.summary);
    return recorded;
}

SharedRecorded adopt_trace(Trace trace, Progress& progress) {
    auto recorded = std::make_shared<Recorded>(std::move(trace), progress);
    recorded->setup = setup_of(recorded->trace);
    return recorded;
}

Step opening_step(const Trace& trace) {
    Position at;
    while (trace.header().has_frames && trace.calls() > 0 && at.calls == 0) trace.read(at);
    return at.steps;
}

const Finding* Viewer::finding_here() const {
    const Finding* finding = shown_finding ? &(*findings.result())[*shown_finding] : nullptr;
    return finding != nullptr && finding->step == replay.step() ? finding : nullptr;
}

SiteId Viewer::site_in_view() const {
    if (picked_frame) return picked_frame->site;
    if (selected_depth) return frames(trace(), replay.position(), *selected_depth, 1).front().site;
    if (const Finding* finding = finding_here()) return finding->site;
    if (replay.at_end() && trace().header().ending_site != no_site) return trace().header().ending_site;
    const SiteId site = replay.event() ? current_site(trace(), *replay.event()) : no_site;
    return site == no_site && trace().header().has_frames ? running_site(trace(), replay.position()) : site;
}

void Viewer::forget_picked_frame() {
    selected_depth.reset();
    picked_frame.reset();
    chosen_listing.reset();
}

void Viewer::seek(Step step) {
    if (step == clock()) return;
    replay.seek(step);
    if (rival) rival->replay.seek(step);
    forget_picked_frame();
    playback.motion = 1;
}

void Viewer::compare_with(SharedRecorded other) {
    const Step now = replay.at_end() && replay.step() > 0 ? max_events : replay.step();
    Task<Difference> difference(
        [a = recorded, b = other](Progress& progress) { return compare(a->trace, b->trace, progress); });
    Replay its_replay(other->trace);
    its_replay.seek(now);
    rival.reset();
    rival.emplace(Rival{std::move(other), std::move(its_replay), std::move(difference)});
}

void Viewer::arm(const Breakpoint& breakpoint, bool enabled, std::uint32_t first_hit) {
    breakpoints.push_back(
        {breakpoint, enabled, first_hit, Task<Selection>([shared = recorded, breakpoint](Progress&) {
             return hits_of(shared->trace, breakpoint);
         })});
}

void Viewer::inspect(Point cell) {
    using enum EventKind;
    EventFilter filter{.kinds = {Call, Return, Write, Read, Push, Pop}, .cell = cell};
    if (!trace().header().calls_have_cells) filter.kinds = {Write, Read};
    inspected.reset();
    inspected.emplace(InspectedCell{cell, Selection(trace(), filter),
                                    Task<Explanation>([shared = recorded, cell](Progress&) {
                                        return explain(shared->trace, shared->survey, cell);
                                    })});
}

std::optional<Step> Viewer::next_stop(Way way) {
    std::optional<Step> nearest;
    for (ArmedBreakpoint& armed : breakpoints) {
        if (!armed.enabled) continue;
        armed.hits.wait();
        if (armed.hits.result() == nullptr) continue;
        const auto hit = next_hit(trace(), *armed.hits.result(), replay.step(), way, armed.first_hit);
        if (hit && (!nearest || (*hit < *nearest) == (way == Way::Forward))) nearest = hit;
    }
    return nearest;
}

}  // namespace fillscope::app
