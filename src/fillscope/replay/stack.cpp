#include "fillscope/replay/stack.hpp"

#include <algorithm>

#include "fillscope/replay/program_stack.hpp"

namespace fillscope {
namespace {

SiteId innermost_site(const Trace& trace, const Position& at) {
    const Position after = trace.after_step(at.steps);
    const Event last = trace.event_before(after);
    if (last.kind == EventKind::Return) return call_ended_before(trace, after).call.site;
    return current_site(trace, last);
}

/// With frames: where the call at `start` waits for the helpers above it, if `inner` is in one.
SiteId site_below_helpers(const Trace& trace, const Position& start, InvocationId inner, SiteId site) {
    const ProgramHistory& history = trace.program();
    for (; inner != 0 && history[inner].from > start.event + 1; inner = history[inner].caller)
        site = history[inner].called_from;
    return site;
}

}  // namespace

SiteId current_site(const Trace& trace, const Event& step) {
    if (!opens_call(step.kind)) return step.site;
    const SiteId entry = trace.header().functions[step.subject].entry;
    return entry != no_site ? entry : step.site;
}

SiteId site_at(const Replay& replay) {
    const Header& header = replay.header();
    if (replay.at_end() && header.ending_site != no_site) return header.ending_site;
    const SiteId site = replay.event() ? current_site(replay.trace(), *replay.event()) : no_site;
    return site == no_site && header.has_frames ? running_site(replay.trace(), replay.position()) : site;
}

std::vector<Frame> frames(const Trace& trace, const Position& at, int depth, int count) {
    std::vector<Frame> found;
    depth = std::min(depth, at.depth);
    if (depth < 1) return found;

    Position inner = depth == at.depth ? at : trace.before_call(at, depth + 1);
    SiteId site = depth == at.depth ? innermost_site(trace, at) : trace.event_after(inner).site;
    const bool has_frames = trace.header().has_frames;
    if (has_frames && depth == at.depth) site = running_site(trace, at);
    for (; depth >= 1 && count > 0; --depth, --count) {
        const InvocationId above = !has_frames         ? 0
                                   : depth == at.depth ? trace.program().running_at(at.event)
                                                       : trace.program().opened_by(inner.event + 1);
        inner = trace.before_call(inner, depth);
        site = site_below_helpers(trace, inner, above, site);
        found.push_back({depth, trace.event_after(inner), inner, site});
        site = found.back().call.site;
    }
    return found;
}

CallSpan call_at(const Trace& trace, const Position& at, int depth) {
    CallSpan span{.depth = depth, .start = trace.before_call(at, depth), .end = trace.end()};
    span.call = trace.event_after(span.start);
    if (const auto after = trace.after_return(at, depth)) {
        const Event last = trace.event_before(*after);
        span.end = *after;
        span.outcome = last.outcome;
        span.result = last.text;
    }
    return span;
}

CallSpan call_ended_before(const Trace& trace, Position after) {
    trace.read_back(after);
    return call_at(trace, after, after.depth);
}

std::vector<Attempt> attempts(const Trace& trace, const CallSpan& span) {
    // A loop does all its work in one call, which is no list of neighbours.
    constexpr int most_own_events = 400;
    std::vector<Attempt> tried;
    if (!trace.header().calls_have_cells) return tried;
    Position at = span.start;
    trace.read(at);
    for (int own = 0; at.event < span.end.event && own < most_own_events; ++own) {
        const EventIndex before = at.event;
        const Event event = trace.read(at);
        if (event.kind == EventKind::Push) return {};
        const bool called = event.kind == EventKind::Call;
        bool returned = true;
        if (called) {
            const auto after = trace.after_return(at, at.depth);
            returned = after.has_value();
            at = after.value_or(trace.end());
        }
        const Point step = event.cell - span.call.cell;
        if ((!called && event.kind != EventKind::Read) || direction_name(step).empty()) continue;

        const Attempt attempt{step, before + 1, returned ? at.event : max_events + 1, called};
        const auto earlier = std::ranges::find(tried, step, &Attempt::step);
        if (earlier == tried.end()) {
            tried.push_back(attempt);
        } else if (called) {
            *earlier = attempt;
        }
    }
    if (span.outcome != Outcome::Unfinished || tried.empty()) return tried;
    for (const Point step : trace.header().order) {
        if (std::ranges::count(tried, step, &Attempt::step) == 0)
            tried.push_back({step, max_events + 1, max_events + 1});
    }
    return tried;
}

std::vector<Outcome> call_outcomes(const Trace& trace) {
    std::vector<Outcome> outcomes(trace.calls(), Outcome::Unfinished);
    std::vector<std::uint32_t> open;
    trace.for_each([&](const Event& event, const Position& after) {
        if (event.kind == EventKind::Call) open.push_back(after.calls - 1);
        if (event.kind != EventKind::Return) return;
        outcomes[open.back()] = event.outcome;
        open.pop_back();
    });
    return outcomes;
}

}  // namespace fillscope
