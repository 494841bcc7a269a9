// Playing a program while it is recorded.
#include <thread>

#include "app/driver.hpp"
#include "app/programs.hpp"
#include "app/runner/desktop_host.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

std::string game(const std::string& prompt) {
    return std::string(programs::water) + "while True:\n    n = int(input('" + prompt +
           "'))\n    print('filled', soak([[1] * n for _ in range(2)], 0, 0))\n";
}

/// Lets time pass, without waiting for the program's end as Driver::act does.
bool console_shows(Driver& app, std::string_view text) {
    for (int turn = 0; turn < 6000; ++turn) {
        app.runner->poll();
        if (console_of(app.state) != nullptr && contains(console_of(app.state)->printed, text)) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace

TEST_CASE("A game is played from the window, and Stop or the end of its input keeps the trace", "[threads]") {
    const Scratch scratch;
    Driver app;
    app.runner->apply(OpenFile{scratch.write("game.py", game("size %s? "))});
    REQUIRE(console_shows(app, "size %s? "));
    CHECK(jobs_in_view(app.state).empty());
    app.runner->apply(TypeLine{"3"});
    REQUIRE(console_shows(app, "size %s? 3\nfilled 6\nsize"));

    // None of these may end it.
    for (const Action& action : {Action(Dismiss{}), Action(ShowExhibit{1}), Action(ShowTab{Tab::Code})})
        app.runner->apply(action);
    const bool stops = GENERATE(true, false);
    app.act(stops ? Action(StopProgram{}) : Action(EndInput{}));
    CHECK(console_of(app.state) == nullptr);
    REQUIRE(app.state.viewer() != nullptr);
    CHECK(app.viewer().survey().fills.size() == 6);
    CHECK(contains(app.viewer().trace().header().ending_message, stops ? "Ctrl+C" : "EOFError"));
}

TEST_CASE("Saving a program replaces its waiting run, and closing does not wait for one", "[threads]") {
    const Scratch scratch;
    Driver app;
    app.runner->apply(OpenFile{scratch.write("game.py", game("old? "))});
    REQUIRE(console_shows(app, "old? "));
    programs::save_later(scratch, "game.py", game("new? "));
    REQUIRE(console_shows(app, "new? "));
    CHECK(console_of(app.state)->printed == "new? ");
    CHECK_FALSE(is_moving(app.state));
}

TEST_CASE("After a double click, a program finds the files beside it") {
    const Scratch scratch;
    scratch.write("map.txt", "");
    work::RunProgram run;
    run.request = {.program = scratch.write("a.py", "open('map.txt')"), .timeout_seconds = 600};
    run.has_file = true;
    DesktopHost host({}, {});
    Progress progress;
    CHECK(host.record(run, progress).header().ending == Ending::Exception);
    host.run_programs_in_their_folders();
    CHECK(host.record(run, progress).header().ending == Ending::Finished);
}
