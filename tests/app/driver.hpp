// Drives the window's state as a user would, with no display.
#pragma once

#include "app/shortcuts.hpp"
#include "support/support.hpp"

namespace fillscope::test {

class Driver {
public:
    app::State state = app::opening_state({}, 7);

    void act(const app::Action& action) {
        app::update(state, action);
        app::settle(state);
    }
    void key(std::string_view name) {
        REQUIRE(app::shortcut_for_key(name) != nullptr);
        act(app::shortcut_for_key(name)->action);
    }
    void click(Point cell, app::Press press = app::Press::Primary) { act(app::PressCell{cell, press}); }
    void paste(const std::string& rows) { act(app::PasteBoard{rows}); }
    /// Lets frames pass until nothing plays, and returns how many seconds that took.
    double play_out() {
        double seconds = 0;
        for (; viewer().playback.playing && seconds < 600; seconds += 0.02) act(app::Tick{0.02});
        return seconds;
    }

    const app::Viewer& viewer() const { return *state.viewer(); }
    Step step() const { return viewer().replay.step(); }
    std::string sentence() const { return app::sentence_of(state); }
    std::string error() const { return state.notice && state.notice->is_error ? state.notice->text : ""; }
    std::vector<std::string> rows() const { return board_rows(*state.workspace().setup.value().board); }
    FillOptions options() const { return state.workspace().setup.value().options; }
    GameTally tally() const { return game_tally(viewer().replay, viewer().survey()).value(); }
    const std::vector<Move>& moves() const { return state.workspace().setup.value().options.moves.value(); }
};

using Rows = std::vector<std::string>;

}  // namespace fillscope::test
