#include "app/state/viewer.hpp"

#include "fillscope/replay/stack.hpp"

namespace fillscope::app {

Step opening_step(const Trace& trace) {
    Position at;
    if (!trace.header().has_frames || !has_call_tree(trace)) return 0;
    while (trace.read(at).kind != node_opener(trace)) {
    }
    return at.steps;
}

const Studied* Viewer::studied(const Study& study) const {
    const auto found = std::ranges::find(studies, study, &Studied::study);
    return found == studies.end() ? nullptr : &*found;
}

std::optional<int> Viewer::picked_depth() const {
    return picked_frame && picked_frame->counted_depth > 0 ? std::optional(picked_frame->counted_depth)
                                                           : std::nullopt;
}

const Finding* Viewer::finding_here() const {
    const Finding* finding = shown_finding ? &answer(study::Findings{})->at(*shown_finding) : nullptr;
    return finding != nullptr && finding->step == replay.step() ? finding : nullptr;
}

SiteId Viewer::site_in_view() const {
    if (picked_frame) return picked_frame->site;
    if (const Finding* finding = finding_here()) return finding->site;
    return site_at(replay);
}

void Viewer::forget_picked_frame() {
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
    Replay its_replay(other->trace);
    its_replay.seek(now);
    rival = {std::move(other), std::move(its_replay)};
}

void Viewer::inspect(Point cell) {
    using enum EventKind;
    EventFilter filter{.kinds = {Call, Return, Write, Read, Push, Pop}, .cell = cell};
    if (!trace().header().calls_have_cells) filter.kinds = {Write, Read};
    inspected = {cell, Selection(trace(), filter)};
}

bool Viewer::has_counted_breakpoints() const {
    return std::ranges::all_of(breakpoints, [&](const ArmedBreakpoint& armed) {
        return !armed.enabled || studied(hits(armed)) != nullptr;
    });
}

std::optional<Step> Viewer::next_stop(Way way) const {
    std::optional<Step> nearest;
    for (const ArmedBreakpoint& armed : breakpoints) {
        const Selection* counted = armed.enabled ? answer(hits(armed)) : nullptr;
        if (counted == nullptr) continue;
        const auto hit = next_hit(trace(), *counted, replay.step(), way, armed.first_hit);
        if (hit && (!nearest || (*hit < *nearest) == (way == Way::Forward))) nearest = hit;
    }
    return nearest;
}

}  // namespace fillscope::app
