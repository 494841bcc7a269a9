// Live Minesweeper. A game is its list of moves, and is recorded anew from that list after each one.
#include "app/handlers.hpp"

namespace fillscope::app {
namespace {

constexpr double brisk_seconds = 0.35;
constexpr double slowest_brisk_rate = 200;
constexpr std::size_t most_queued_moves = 64;

bool move_is_under_way(const State& state) {
    return state.job.task.started() || state.viewer()->playback.move_end;
}

bool is_set_at(const Replay& replay, LayerRole role, Point at) {
    const LayerState* layer = replay.layer_with(role);
    return layer != nullptr && layer->contains(at) && (*layer)[at] != 0;
}

}  // namespace

void play_move(State& state, Move move) {
    if (hides_future(state)) return notify(state, "Answer the questions, or stop predicting, to play on.");
    if (move_is_under_way(state)) {
        if (state.game.queued.size() < most_queued_moves) state.game.queued.push_back(move);
        return;
    }
    Viewer& viewer = *state.viewer();
    const auto under_cursor = major_phase_at(viewer.trace(), viewer.replay.step());
    viewer.playback = {};
    if (under_cursor) viewer.seek(under_cursor->end);
    if (viewer.replay.at_end() && viewer.trace().header().ending != Ending::Finished) {
        return notify(state, "That fill broke. Switch its guard on again, or step back to an earlier move.");
    }
    if (move.kind == Move::Kind::Open && is_set_at(viewer.replay, LayerRole::Flags, move.at)) return;
    if (move.kind == Move::Kind::Open && is_set_at(viewer.replay, LayerRole::Open, move.at))
        move.kind = Move::Kind::Chord;

    Setup setup = state.workspace().setup.value();
    std::vector<Move> moves = setup.options.moves.value_or(std::vector<Move>{});
    moves.resize(std::min(moves.size(), under_cursor ? under_cursor->index + 1 : 0));
    moves.push_back(move);
    setup.options.moves = moves;

    start_job(state, "Recording",
              [setup, wanted = moves.size(), rival = state.workspace().rival](Progress& progress) -> Effect {
                  const SharedRecorded recorded = record_setup(setup, progress);
                  // A click that does nothing must not cost the player their later moves.
                  if (recorded->trace.major_phases().size() < wanted) return [](State&) {};
                  const SharedRecorded other =
                      rival == nullptr
                          ? nullptr
                          : record_setup({setup.board, rival, setup.options, setup.deal}, progress);
                  return [recorded, other](State& later) {
                      show_recorded(later, Tab::Mines, recorded, Arrive::InLastMove);
                      if (other) later.workspace(Tab::Mines).viewer->compare_with(other);
                  };
              });
}

void play_last_move(Viewer& viewer, bool slowly) {
    const auto move = major_phase_at(viewer.trace(), viewer.trace().steps());
    if (!move) return;
    viewer.seek(move->start);
    viewer.playback = {.playing = true, .move_end = move->end, .owed_steps = 1};
    if (!slowly)
        viewer.playback.brisk_rate = std::max(slowest_brisk_rate, (move->end - move->start) / brisk_seconds);
}

void handle(State& state, const ReplayMove& /*action*/) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr || hides_future(state)) return;
    constexpr std::size_t fastest_slow_speed = 5;
    if (viewer->trace().major_phases().empty()) {
        go_to(state, 0);
        return handle(state, TogglePlay{});
    }
    state.speed = std::min(state.speed, fastest_slow_speed);
    play_last_move(*viewer, true);
    // A replay is only watched, so a click ends it instead of waiting for it.
    viewer->playback.move_end.reset();
}

bool timer_runs(const State& state) {
    const Viewer* viewer = state.viewer();
    if (state.tab != Tab::Mines || viewer == nullptr || state.workspace().editor.active) return false;
    const auto tally = game_tally(viewer->replay, viewer->survey());
    const bool live = viewer->replay.at_end() || viewer->playback.brisk_rate;
    return live && tally && tally->opened_safe > 0 && tally->status() == GameStatus::Playing;
}

void advance_game(State& state, double seconds) {
    if (timer_runs(state)) state.game.seconds += seconds;
    while (state.tab == Tab::Mines && !state.game.queued.empty() && !move_is_under_way(state)) {
        // A breakpoint may have stopped the move, and then the clicks behind it are stale.
        if (!state.viewer()->replay.at_end()) return state.game.queued.clear();
        const Move move = state.game.queued.front();
        state.game.queued.pop_front();
        play_move(state, move);
    }
}

}  // namespace fillscope::app
