#include "app/handlers.hpp"

namespace fillscope::app {
namespace {

void handle(State& state, const Tick& action) {
    state.job.seconds += action.seconds;
    finish_job(state);
    if (Viewer* viewer = state.viewer()) Viewer::for_each_task(*viewer, [](auto& task) { task.poll(); });
    advance_playback(state, action.seconds);
    advance_game(state, action.seconds);
    advance_dawn(state, action.seconds);
    follow_program(state, action.seconds);
    if (!state.notice || state.notice->is_error) return;
    state.notice->seconds_left -= action.seconds;
    if (state.notice->seconds_left <= 0) state.notice.reset();
}

}  // namespace

void update(State& state, const Action& action) {
    try {
        const Tab tab = state.tab;
        const Step step = state.viewer() != nullptr ? state.viewer()->clock() : 0;
        std::visit([&](const auto& taken) { handle(state, taken); }, action);
        note_exercise(state, action);
        prepare_panel(state);
        advance_dawn(state, 0);
        if (state.tab == tab && state.viewer() != nullptr && state.viewer()->clock() != step)
            follow_the_call(state);
    } catch (const std::exception& failure) {
        handle(state, Report{describe_failure(failure)});
    }
}

void settle(State& state) {
    do {
        state.job.task.wait();
        if (state.program) state.program->run.task.wait();
        update(state, Tick{0});
    } while (state.job.task.started() || (state.program && state.program->run.task.started()));
    if (Viewer* viewer = state.viewer()) Viewer::for_each_task(*viewer, [](auto& task) { task.wait(); });
}

}  // namespace fillscope::app
