// Stepping, seeking and playing.
#include <fmt/core.h>

#include <cmath>

#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

constexpr double fastest_animated_rate = 30;

/// The last step that may be shown.
Step horizon_of(const State& state) {
    const Quiz* quiz = state.workspace().as<Quiz>();
    return quiz != nullptr && quiz->awaits_answer() ? quiz->question->step : state.viewer()->last_step();
}

void animate_step(State& state) {
    if (!state.settings.reduced_motion) state.viewer()->playback.motion = 0;
}

double rate_of(const State& state) {
    return state.viewer()->playback.brisk_rate.value_or(speeds[state.speed]);
}

}  // namespace

void go_to(State& state, Step step) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    viewer->playback = {};
    if (Game* game = state.workspace().as<Game>()) game->queued.clear();
    viewer->seek(std::min(step, horizon_of(state)));
}

void handle(State& state, const TakeStep& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const Step from = viewer->clock();
    if (state.presenting && state.notice && !state.notice->is_error) state.notice.reset();
    if (action.way == Way::Forward && open_question(state) != nullptr)
        return notify(state, "Answer the question first.");
    if (action.stride != Stride::Into)
        return go_to(state, step_from(viewer->trace(), viewer->replay.step(), action.stride, action.way));
    go_to(state, action.way == Way::Forward ? from + 1 : from - std::min<Step>(from, 1));
    if (viewer->clock() > from) animate_step(state);
}

void handle(State& state, const Advance& /*action*/) {
    const Quiz* quiz = state.workspace().as<Quiz>();
    const Viewer* viewer = state.viewer();
    const bool page_is_over = page_of(state) != nullptr && (quiz == nullptr || quiz->judgement) &&
                              !is_turning_page(state) &&
                              (viewer == nullptr || viewer->clock() == viewer->last_step());
    if (page_is_over || (quiz != nullptr && quiz->judgement)) return handle(state, Proceed{});
    handle(state, TakeStep{Stride::Into, Way::Forward});
}

void handle(State& state, const Seek& action) {
    go_to(state, action.step);
}

void handle(State& state, const Scrub& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const double by = std::copysign(std::max(1.0, std::abs(action.share_of_trace) * viewer->last_step()),
                                    action.share_of_trace);
    go_to(state, static_cast<Step>(std::clamp<double>(viewer->clock() + by, 0, viewer->last_step())));
}

void handle(State& state, const TogglePlay& /*action*/) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const Quiz* quiz = state.workspace().as<Quiz>();
    if (quiz != nullptr && quiz->judgement && page_of(state) == nullptr) return handle(state, Proceed{});
    if (open_question(state) != nullptr && viewer->clock() < viewer->last_step())
        return notify(state, "Answer the question first.");
    const bool was_playing = viewer->playback.playing;
    go_to(state, !was_playing && viewer->clock() == viewer->last_step() ? 0 : viewer->clock());
    viewer->playback.playing = !was_playing && viewer->clock() < horizon_of(state);
    viewer->playback.owed_steps = 1;
}

void handle(State& state, const Continue& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    viewer->playback = {.continuing = action.way};
    if (viewer->has_counted_breakpoints())
        go_to(state, viewer->next_stop(action.way).value_or(action.way == Way::Forward ? max_events : 0));
}

void handle(State& state, const RunToCell& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr || !viewer->trace().has_board() || !visibility_of(state).future) return;
    const std::optional<Point> cell = viewer->inspected ? viewer->inspected->cell : state.workspace().cursor;
    if (!cell) return notify(state, "First pick a cell: Shift+click it.");
    const Header& header = viewer->trace().header();
    const Selection visits = hits_of(viewer->trace(), visits_to(header, *cell));
    if (const auto step = next_hit(viewer->trace(), visits, viewer->replay.step(), action.way))
        return go_to(state, *step);
    notify(state, fmt::format("{} is not {} {} this step.", header.name_of(*cell),
                              header.calls_have_cells ? "called" : "written",
                              action.way == Way::Forward ? "after" : "before"));
}

void handle(State& state, const JumpPhase& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const Step step = viewer->replay.step();
    const bool forward = action.way == Way::Forward;
    const auto phase =
        major_phase_at(viewer->trace(), forward ? std::min(step + 1, viewer->trace().steps()) : step);
    go_to(state, forward ? (phase ? phase->end : max_events) : (phase ? phase->start : 0));
}

void handle(State& state, const JumpDeepest& /*action*/) {
    if (state.viewer() != nullptr) go_to(state, deepest_step(state.viewer()->trace()));
}

void handle(State& state, const SetSpeed& action) {
    const int index = action.index + (action.relative ? static_cast<int>(state.speed) : 0);
    state.speed = static_cast<std::size_t>(std::clamp(index, 0, static_cast<int>(speeds.size()) - 1));
}

void advance_playback(State& state, double seconds) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    Playback& playback = viewer->playback;
    const double rate = rate_of(state);
    const double motions_a_second = playback.playing ? std::max(5.0, 1.3 * rate) : 5.0;
    playback.motion = std::min(1.0F, playback.motion + static_cast<float>(seconds * motions_a_second));
    if (const std::optional<Way> way = playback.continuing) return handle(state, Continue{*way});
    if (!playback.playing || !viewer->has_counted_breakpoints()) return;

    playback.owed_steps += seconds * rate;
    const double whole_steps = std::floor(playback.owed_steps);
    if (whole_steps < 1) return;
    playback.owed_steps -= whole_steps;

    const Step stop = std::min({horizon_of(state), playback.move_end.value_or(max_events),
                                viewer->next_stop(Way::Forward).value_or(max_events)});
    viewer->seek(static_cast<Step>(std::min<double>(viewer->clock() + whole_steps, stop)));
    if (viewer->clock() >= stop) playback = {};
    if (rate <= fastest_animated_rate) animate_step(state);
}

}  // namespace fillscope::app
