// Live Minesweeper. A game is its list of moves, and is recorded anew from that list after each one.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

constexpr double brisk_seconds = 0.35;
constexpr double slowest_brisk_rate = 200;
constexpr std::size_t most_queued_moves = 64;

bool move_is_under_way(const State& state) {
    return state.job(Purpose::Record, state.tab) != nullptr || state.viewer()->playback.move_end;
}

/// Goes to where the game stands between two moves, and returns how many were made. The move under the
/// cursor is finished, unless it is the one that lost: to step back into that is to take it back.
std::size_t seek_between_moves(Viewer& viewer) {
    const auto move = major_phase_at(viewer.trace(), viewer.replay.step());
    if (!move) return 0;
    const bool is_over = viewer.replay.at_end();
    viewer.seek(move->end);
    if (is_over || game_tally(viewer.replay, viewer.survey()).value().status() != GameStatus::Lost)
        return move->index + 1;
    viewer.seek(move->start);
    return move->index;
}

}  // namespace

void play_move(State& state, Move move) {
    if (!visibility_of(state).future)
        return notify(state, "Answer the questions, or stop predicting, to play on.");
    if (move_is_under_way(state)) {
        std::deque<Move>& queued = state.workspace().as<Game>()->queued;
        if (queued.size() < most_queued_moves) queued.push_back(move);
        return;
    }
    Viewer& viewer = *state.viewer();
    viewer.playback = {};
    const std::size_t made = seek_between_moves(viewer);
    if (viewer.replay.at_end() && viewer.trace().header().ending != Ending::Finished) {
        return notify(state, "That fill broke. Switch its guard on again, or step back to an earlier move.");
    }
    if (move.kind == Move::Kind::Open && is_set(viewer.replay.layer_with(LayerRole::Flags), move.at)) return;
    if (move.kind == Move::Kind::Open && is_set(viewer.replay.layer_with(LayerRole::Open), move.at))
        move.kind = Move::Kind::Chord;

    Setup setup = state.workspace().setup.value();
    std::vector<Move> moves = setup.options.moves.value_or(std::vector<Move>{});
    moves.resize(std::min(moves.size(), made));
    moves.push_back(move);
    setup.options.moves = moves;
    start(state, state.tab, work::RecordFill{{}, setup, Arrive::InLastMove});
}

std::shared_ptr<const Board> laid_board(const Setup& setup) {
    if (!setup.deal || !setup.board->is_blank()) return setup.board;
    return std::make_shared<const Board>(
        random_minefield(setup.board->size(), setup.deal->mines, setup.deal->seed, std::nullopt));
}

std::shared_ptr<const Board> board_to_save(const Workspace& workspace) {
    Viewer viewer(workspace.viewer.value().recorded);
    const Setup& setup = workspace.setup ? *workspace.setup : viewer.recorded->setup.value();
    if (!workspace.is<Game>() || workspace.is<Editing>() || setup.board != viewer.recorded->setup->board)
        return laid_board(setup);

    viewer.seek(workspace.viewer->replay.step());
    seek_between_moves(viewer);
    Board field = *laid_board(setup);
    field.opened = Grid<std::uint8_t>(field.size());
    field.flags.clear();
    for (const Point at : field.cells.points()) {
        field.opened[at] = is_set(viewer.replay.layer_with(LayerRole::Open), at) ? 1 : 0;
        if (is_set(viewer.replay.layer_with(LayerRole::Flags), at)) field.flags.push_back(at);
    }
    if (std::ranges::count(field.opened.values(), 1) == 0) field.opened = {};
    return std::make_shared<const Board>(std::move(field));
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
    if (viewer == nullptr || !visibility_of(state).future) return;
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

void advance_game(State& state, double seconds) {
    Game* game = state.workspace().as<Game>();
    if (timer_runs(state)) game->seconds += seconds;
    while (game != nullptr && !game->queued.empty() && !move_is_under_way(state)) {
        // A breakpoint may have stopped the move, and then the clicks behind it are stale.
        if (!state.viewer()->replay.at_end() || state.workspace().is<Editing>()) return game->queued.clear();
        const Move move = game->queued.front();
        game->queued.pop_front();
        play_move(state, move);
    }
}

}  // namespace fillscope::app
