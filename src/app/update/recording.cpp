// Recording a fill and its rival, and putting a new trace on screen.
#include "app/update/handlers.hpp"
#include "fillscope/base/error.hpp"

namespace fillscope::app {
namespace {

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
        const bool still_means_it = on == Breakpoint::On::Line
                                        ? listing.has_value()
                                        : same_board || on == Breakpoint::On::Depth ||
                                              on == Breakpoint::On::Outcome || on == Breakpoint::On::Change;
        if (still_means_it) fresh.breakpoints.push_back({breakpoint, armed.enabled, armed.first_hit});
    }
    if (old.inspected && same_board) fresh.inspect(old.inspected->cell);
}

}  // namespace

void show_recorded(State& state, Tab tab, SharedRecorded recorded, Arrive arrive) {
    Workspace& workspace = state.workspace(tab);
    cancel(state, Purpose::Record, tab);
    cancel(state, Purpose::Compare, tab);
    Viewer fresh(std::move(recorded));
    const std::optional<Viewer>& old = workspace.viewer;
    const bool same_board = old && old->trace().largest_size() == fresh.trace().largest_size();
    if (old && arrive != Arrive::OnPage) carry_over(*old, fresh, same_board);

    if (arrive == Arrive::AsBefore && old) {
        fresh.seek(old->replay.at_end() && old->replay.step() > 0 ? max_events : old->replay.step());
        fresh.playback.playing = old->playback.playing && !fresh.replay.at_end();
    }
    if (arrive == Arrive::AtStart) fresh.seek(opening_step(fresh.trace()));
    if (arrive == Arrive::AtEnd) fresh.seek(max_events);
    if (arrive == Arrive::Playing) fresh.playback.playing = !fresh.replay.at_end();
    if (arrive == Arrive::InLastMove) play_last_move(fresh, state.settings.slow_moves);

    if (!same_board) {
        workspace.camera = {};
        workspace.cursor.reset();
    }
    if (workspace.panel == Panel::Cell && !fresh.trace().has_board()) workspace.panel = Panel::Stack;
    if (arrive != Arrive::AsBefore || !same_board) workspace.range.reset();
    if (workspace.range) workspace.range = workspace.range->within(fresh.trace().steps());
    if (workspace.setup) workspace.setup = fresh.recorded->setup;
    workspace.viewer = std::move(fresh);
    arrive == Arrive::OnPage ? begin_page(state) : restart_quiz(workspace);
}

void record(State& state, Tab tab, const Setup& setup, Arrive arrive) {
    state.workspace(tab).setup = setup;
    start(state, tab, work::RecordFill{{}, setup, arrive});
}

void reset_brush(Workspace& workspace, const Board& board) {
    // Drops are of the first colour on the board until the user picks another.
    const std::vector<BlockType>& types = board.types;
    const auto red = std::ranges::find(types, "R", &BlockType::symbol);
    workspace.brush = red == types.end() ? 1 : static_cast<Block>(red - types.begin());
}

void start_fill(State& state, Tab tab, const Setup& setup, Arrive arrive) {
    reset_brush(state.workspace(tab), *setup.board);
    state.tab = tab;
    record(state, tab, setup, arrive);
}

void finish(State& state, Tab tab, const work::RecordFill& work, const SharedRecorded& recorded) {
    // A click that does nothing must not cost the player their later moves.
    if (work.arrive == Arrive::InLastMove &&
        recorded->trace.major_phases().size() < work.setup.options.moves->size())
        return;
    show_recorded(state, tab, recorded, work.arrive);
}

void start_rival(State& state) {
    Workspace& workspace = state.workspace();
    if (workspace.rival == nullptr || !workspace.viewer || workspace.viewer->rival || is_recording(state))
        return;
    const std::optional<Setup> setup = rival_setup(*workspace.viewer->recorded, *workspace.rival);
    if (!setup) return stop_comparing(state, state.tab);
    start(state, state.tab, work::RecordRival{{}, *setup});
}

void stop_comparing(State& state, Tab tab) {
    Workspace& workspace = state.workspace(tab);
    cancel(state, Purpose::Compare, tab);
    workspace.rival = nullptr;
    if (workspace.viewer) workspace.viewer->rival.reset();
}

void finish(State& state, Tab tab, const work::RecordRival& /*work*/, const SharedRecorded& rival) {
    state.workspace(tab).viewer.value().compare_with(rival);
}

void finish(State& state, Tab tab, const work::OpenRival& work, const SharedRecorded& rival) {
    Viewer& viewer = state.workspace(tab).viewer.value();
    const Size own = viewer.trace().largest_size();
    if (!rival->trace.has_board()) throw InputError(work.path.string(), "it has no board to compare");
    if (rival->trace.largest_size() != own) {
        throw InputError(work.path.string(), "its board is " + to_text(rival->trace.largest_size()) +
                                                 ", and this one is " + to_text(own));
    }
    stop_comparing(state, tab);
    viewer.compare_with(rival);
}

}  // namespace fillscope::app
