// Background jobs, and putting the traces that they make on screen.
#include "app/handlers.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

/// A recording that never arrives leaves its tab with the board that it shows.
void forget_unrecorded_setups(State& state) {
    for (Workspace& workspace : state.workspaces) {
        if (workspace.setup && workspace.viewer) workspace.setup = workspace.viewer->recorded->setup;
    }
}

/// A program's files are numbered as they are imported, which an edit can change.
std::optional<std::size_t> same_listing(const Header& old, std::size_t listing, const Header& fresh) {
    if (old.algorithm != fresh.algorithm) return std::nullopt;
    if (!old.has_frames || listing == 0 || listing >= old.listings.size()) return listing;
    const auto found = std::ranges::find(fresh.listings, old.listings[listing].file, &Listing::file);
    if (found == fresh.listings.end()) return std::nullopt;
    return static_cast<std::size_t>(found - fresh.listings.begin());
}

void carry_over(const Viewer& old, Viewer& fresh, bool same_board) {
    for (const ArmedBreakpoint& armed : old.breakpoints) {
        Breakpoint breakpoint = armed.breakpoint;
        const Breakpoint::On on = breakpoint.on;
        const auto listing = same_listing(old.trace().header(), breakpoint.listing, fresh.trace().header());
        breakpoint.listing = listing.value_or(0);
        const bool still_means_it = on == Breakpoint::On::Line ? listing.has_value()
                                                               : same_board || on == Breakpoint::On::Depth ||
                                                                     on == Breakpoint::On::Outcome;
        if (still_means_it) fresh.arm(breakpoint, armed.enabled, armed.first_hit);
    }
    if (old.inspected && same_board) fresh.inspect(old.inspected->cell);
}

}  // namespace

void notify(State& state, std::string_view text) {
    const double seconds_to_read = 3 + static_cast<double>(text.size()) / 25;
    state.notice = Notice{printable(text), false, seconds_to_read};
}

void start_job(State& state, std::string title, std::function<Effect(Progress&)> work) {
    state.job = {};
    if (state.notice && state.notice->is_error) state.notice.reset();
    state.job = {std::move(title), Task<Effect>(std::move(work))};
    finish_job(state);
}

bool take_result(State& state, Job& job) {
    job.task.poll();
    if (!job.task.started() || job.task.running()) return false;
    const Job over = std::exchange(job, {});
    if (const Effect* effect = over.task.result()) {
        (*effect)(state);
    } else {
        handle(state, Report{over.task.failure()});
    }
    return true;
}

void finish_job(State& state) {
    if (take_result(state, state.job) && !state.job.task.started()) forget_unrecorded_setups(state);
}

void cancel_job(State& state) {
    state.job = {};
    state.game.queued.clear();
    forget_unrecorded_setups(state);
}

void show_recorded(State& state, Tab tab, SharedRecorded recorded, Arrive arrive) {
    Workspace& workspace = state.workspace(tab);
    auto fresh = std::make_unique<Viewer>(std::move(recorded));
    const std::unique_ptr<Viewer> old = std::move(workspace.viewer);
    const bool same_board = old && old->trace().largest_size() == fresh->trace().largest_size();
    if (old) carry_over(*old, *fresh, same_board);

    if (arrive == Arrive::AsBefore && old) {
        fresh->seek(old->replay.at_end() && old->replay.step() > 0 ? max_events : old->replay.step());
        fresh->playback.playing = old->playback.playing && !fresh->replay.at_end();
    }
    if (arrive == Arrive::AtStart) fresh->seek(opening_step(fresh->trace()));
    if (arrive == Arrive::AtEnd) fresh->seek(max_events);
    if (arrive == Arrive::Playing) fresh->playback.playing = !fresh->replay.at_end();
    if (arrive == Arrive::InLastMove) play_last_move(*fresh, state.settings.slow_moves);

    if (!same_board) {
        workspace.camera = {};
        workspace.cursor.reset();
    }
    if (workspace.panel == Panel::Cell && !fresh->trace().has_board()) workspace.panel = Panel::Stack;
    if (arrive != Arrive::AsBefore || !same_board) workspace.range.reset();
    if (workspace.range) workspace.range = workspace.range->within(fresh->trace().steps());
    workspace.setup = tab == Tab::Code ? std::nullopt : fresh->recorded->setup;
    workspace.viewer = std::move(fresh);
    restart_quiz(state, tab);
}

void record(State& state, Tab tab, const Setup& setup, Arrive arrive, const Effect& then) {
    Workspace& workspace = state.workspace(tab);
    workspace.setup = setup;
    if (workspace.rival != nullptr && workspace.rival->kind != setup.board->kind) workspace.rival = nullptr;
    start_job(state, "Recording", [=, rival = workspace.rival](Progress& progress) -> Effect {
        const SharedRecorded recorded = record_setup(setup, progress);
        SharedRecorded other;
        if (rival != nullptr) other = record_setup({setup.board, rival, setup.options, setup.deal}, progress);
        return [=](State& later) {
            show_recorded(later, tab, recorded, arrive);
            if (other) later.workspace(tab).viewer->compare_with(other);
            if (then) then(later);
        };
    });
}

}  // namespace fillscope::app
