// Drives the window's state as a user would, with no display.
#pragma once

#include "app/runner/desktop_host.hpp"
#include "app/runner/perform.hpp"
#include "app/runner/runner.hpp"
#include "app/shortcuts.hpp"
#include "app/state/stage.hpp"
#include "app/words/remarks.hpp"
#include "app/words/sentences.hpp"
#include "support/support.hpp"

namespace fillscope::test {

/// The desktop, with a fixed seed, no file dialog, and a folder and a clipboard of its own.
class TestHost : public Scratch, public app::DesktopHost {
public:
    /// With `shared`, it keeps its settings there.
    explicit TestHost(const std::filesystem::path& shared = {})
        : DesktopHost(shared.empty() ? folder() : shared,
                      [this](const std::string& text) { clipboard = text; }) {}

    app::Surroundings surroundings() override {
        const app::Surroundings real = DesktopHost::surroundings();
        return {.settings = real.settings,
                .drafts = real.drafts,
                .trouble = real.trouble,
                .rescued = real.rescued,
                .seed = 7,
                .home = folder()};
    }
    void log(std::string_view line) override { logged += line; }

    std::string clipboard, logged;
};

/// Runs jobs on their threads.
class Driver {
public:
    explicit Driver(const std::filesystem::path& settings_folder = {})
        : host(std::make_unique<TestHost>(settings_folder)) {}

    std::unique_ptr<TestHost> host;
    std::unique_ptr<app::Runner> runner = std::make_unique<app::Runner>(*host);
    const app::State& state = runner->state();

    /// Applies it, waits for all that it starts, and lets a frame pass.
    void act(const app::Action& action) const {
        runner->apply(action);
        runner->settle();
        runner->apply(app::Tick{0});
        runner->settle();
        if (!host->logged.empty()) FAIL(host->logged);
    }
    void key(std::string_view name) const {
        REQUIRE(app::shortcut_for_key(name) != nullptr);
        act(app::shortcut_for_key(name)->action);
    }
    void click(Point cell, app::Press press = app::Press::Primary) const { act(app::PressCell{cell, press}); }
    void paste(const std::string& rows) const { act(app::PasteBoard{rows}); }
    /// As the editor sends them: a line's end is Enter, and a backspace is that key.
    void type(std::string_view keys) const {
        for (const char each : keys) {
            runner->apply(each == '\n'   ? app::Action(app::EditText{app::TextCommand::NewLine})
                          : each == '\b' ? app::Action(app::EditText{app::TextCommand::Backspace})
                                         : app::Action(app::TypeText{{each}}));
        }
        act(app::Tick{0});
    }
    /// Pastes over all the code.
    void rewrite(const std::string& text) const {
        act(app::PlaceCaret{app::Field::Code, 0});
        act(app::EditText{app::TextCommand::SelectAll});
        act(app::TypeText{text});
    }
    /// Lets frames pass until nothing plays, and returns how many seconds that took.
    double play_out() const {
        double seconds = 0;
        for (; viewer().playback.playing && seconds < 600; seconds += 0.02) act(app::Tick{0.02});
        return seconds;
    }

    const app::Viewer& viewer() const { return state.workspace().viewer.value(); }
    template <class Kind>
    const Kind& as() const {
        REQUIRE(state.workspace().is<Kind>());
        return *state.workspace().as<Kind>();
    }
    template <class Kind>
    const typename Kind::Answer& answer(const Kind& study) const {
        REQUIRE(viewer().answer(study) != nullptr);
        return *viewer().answer(study);
    }
    const std::string& code() const { return as<app::Program>().document.value().code.text(); }
    std::string band() const {
        std::string text;
        for (const app::Remark& remark : app::remarks_of(state)) text += remark.text + "\n";
        return text;
    }
    Step step() const { return viewer().replay.step(); }
    std::string sentence() const { return app::sentence_of(state); }
    std::string error() const { return state.notice && state.notice->is_error ? state.notice->text : ""; }
    std::vector<std::string> rows() const { return board_rows(*state.workspace().setup.value().board); }
    FillOptions options() const { return state.workspace().setup.value().options; }
    GameTally tally() const { return game_tally(viewer().replay, viewer().survey()).value(); }
    const std::vector<Move>& moves() const { return state.workspace().setup.value().options.moves.value(); }
};

/// Has no threads: each job waits until the test says that it ends.
class Juggler {
public:
    TestHost host;
    app::State state = app::opening_state(host.surroundings());
    /// With those that were cancelled, which may end all the same.
    std::vector<app::Job> started;
    int cancelled = 0;

    void act(const app::Action& action) {
        for (const app::Command& command : app::update(state, action)) {
            if (const auto* start = std::get_if<app::command::Start>(&command)) started.push_back(start->job);
            if (const auto* bug = std::get_if<app::command::LogBug>(&command)) FAIL(bug->text);
            if (std::holds_alternative<app::command::Cancel>(command)) ++cancelled;
        }
    }
    /// Does the job, and returns the action that says so.
    app::JobOver over(std::size_t index) {
        const app::Job job = started.at(index);
        started.erase(started.begin() + static_cast<std::ptrdiff_t>(index));
        Progress progress;
        app::JobOver result = app::perform(job, host, progress);
        if (result.failure && result.failure->is_bug) FAIL(result.failure->text);
        return result;
    }
    void settle() {
        while (!started.empty()) act(over(0));
    }
};

using Rows = std::vector<std::string>;

}  // namespace fillscope::test
