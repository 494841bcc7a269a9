#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

void handle(State& state, const Tick& action) {
    for (Job& job : state.jobs) job.seconds += action.seconds;
    if (Program* program = state.program()) program->seconds_missing += action.seconds;
    advance_playback(state, action.seconds);
    advance_game(state, action.seconds);
    advance_dawn(state, action.seconds);
    if (!state.notice || state.notice->is_error) return;
    state.notice->seconds_left -= action.seconds;
    if (state.notice->seconds_left <= 0) state.notice.reset();
}

template <class Taken>
Commands handled(State& state, const Taken& action) {
    if constexpr (std::is_void_v<decltype(handle(state, action))>) {
        handle(state, action);
        return {};
    } else {
        return handle(state, action);
    }
}

/// What follows from the state, whichever action brought it about.
void follow_up(State& state, const Action& action) {
    if (state.dialog_as<dialog::File>() == nullptr) cancel(state, Purpose::Ask);
    follow_files(state);
    start_rival(state);
    tend_studies(state);
    note_exercise(state, action);
    advance_dawn(state, 0);
    note_draft(state);
    // One at a time, so that they are written in order.
    if (state.drafts != state.drafts_last_tried && state.job(Purpose::Remember) == nullptr) {
        state.drafts_last_tried = state.drafts;
        start(state, state.tab, work::KeepDrafts{{}, state.surroundings.drafts, state.drafts});
    }
    if (state.settings != state.settings_last_tried && state.job(Purpose::Remember) == nullptr) {
        state.settings_last_tried = state.settings;
        start(state, state.tab, work::Remember{{}, state.surroundings.settings, state.settings});
    }
}

}  // namespace

State opening_state(const Surroundings& surroundings) {
    State state{.lessons = built_in_lessons(),
                .settings = surroundings.settings,
                .drafts = surroundings.drafts,
                .surroundings = surroundings,
                .settings_last_tried = surroundings.settings,
                .drafts_last_tried = surroundings.drafts,
                .seeds = Random(surroundings.seed)};
    Setup game = setup_for(blank_minefield({10, 10}));
    game.deal = Deal{10, surroundings.seed};
    Progress unwatched;
    for (const auto& [tab, setup] : {std::pair{Tab::Blocks, exhibit_setup(0)}, {Tab::Mines, game}}) {
        state.workspace(tab).setup = setup;
        show_recorded(state, tab, record_setup(setup, unwatched), Arrive::AtStart);
    }
    state.workspace(Tab::Mines).overlays.marks = false;
    if (!surroundings.rescued.empty())
        notify(state, "A window was ended with unsaved edits. They are in " + surroundings.rescued.string() +
                          ", until you move or delete it.");
    if (!surroundings.trouble.empty()) handle(state, Report{surroundings.trouble});
    return state;
}

Commands update(State& state, const Action& action) {
    Commands commands;
    const auto attempt = [&](const auto& part) {
        try {
            part();
        } catch (const std::exception& error) {
            const Failure failure = failure_of(error);
            handle(state, Report{failure.text});
            if (failure.is_bug) commands.emplace_back(command::LogBug{failure.text});
        }
    };
    std::vector<JobId> earlier;
    earlier.reserve(state.jobs.size());
    for (const Job& job : state.jobs) earlier.push_back(job.id);
    const Tab tab = state.tab;
    const Step step = state.viewer() != nullptr ? state.viewer()->clock() : 0;

    attempt([&] { action.visit([&](const auto& taken) { commands = handled(state, taken); }); });
    attempt([&] {
        follow_up(state, action);
        if (state.tab == tab && state.viewer() != nullptr && state.viewer()->clock() != step)
            follow_the_call(state);
    });

    for (const JobId id : earlier) {
        if (std::ranges::count(state.jobs, id, &Job::id) == 0) commands.emplace_back(command::Cancel{id});
    }
    for (const Job& job : state.jobs) {
        if (std::ranges::count(earlier, job.id) == 0) commands.emplace_back(command::Start{job});
    }
    return commands;
}

}  // namespace fillscope::app
