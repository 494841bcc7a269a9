#include "app/driver.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

TEST_CASE("The window opens at rest, on a fill that is ready to play") {
    Driver app;
    CHECK(app.viewer().replay.board_size() == Size{10, 10});
    CHECK(app.step() == 0);
    CHECK(app.viewer().trace().calls() > 100);
    CHECK(contains(app.sentence(), "Press Space"));
    CHECK_FALSE(is_moving(app.state));
    CHECK_FALSE(seconds_to_next_tick(app.state));
}

TEST_CASE("Playback keeps to its speed, from one step a second to instant") {
    Driver app;
    app.act(SetSpeed{0});
    app.key("Space");
    for (int frame = 0; frame < 14; ++frame) app.act(Tick{0.25});
    CHECK(app.step() == 4);
    app.act(SetSpeed{99});
    app.act(Tick{0.01});
    CHECK(app.viewer().replay.at_end());
    CHECK_FALSE(app.viewer().playback.playing);
}

TEST_CASE("Play goes on with the board that erasing leaves, and can be undone") {
    Driver app;
    app.paste("GGB\nGGB\nOBB\n");
    app.act(ChooseAlgorithm{&algorithm_named("connected"), true});
    app.click({0, 0});
    app.play_out();
    CHECK(contains(app.sentence(), "Erased 4 cells"));
    app.click({0, 2});
    app.play_out();
    CHECK(app.rows() == Rows{"..B", "..B", "OBB"});
    CHECK(contains(app.sentence(), "it stays"));
    app.key("Ctrl+Z");
    CHECK(app.rows() == Rows{"GGB", "GGB", "OBB"});
}

TEST_CASE("Breakpoints stop playing and continuing, and outlive a new recording") {
    Driver app;
    app.paste("GGB\n");
    // Line 4 only tests, so its breakpoint moves to the write below it.
    app.act(ToggleBreakpoint{Breakpoint::at_line(4)});
    REQUIRE(app.viewer().breakpoints.at(0).breakpoint == Breakpoint::at_line(5));
    app.click({0, 0});
    app.play_out();
    CHECK(app.step() == 6);
    app.key("End");
    app.key("Shift+C");
    CHECK(app.step() == 6);
    app.act(AdjustBreakpoint{0, false, 1});
    app.key("Shift+C");
    CHECK(app.step() == 0);
}

TEST_CASE("A picked cell is explained, and can be run to") {
    Driver app;
    app.paste("GGB\n");
    app.click({2, 0}, Press::Inspect);
    CHECK(app.state.workspace().panel == Panel::Cell);
    CHECK(contains(app.answer(study::Why{{2, 0}}).summary, "match guard"));
    app.key("U");
    CHECK(app.viewer().replay.event()->cell == Point{2, 0});
}

TEST_CASE("Switching the visited guard off overflows the stack, and Findings says why") {
    Driver app;
    app.key("End");
    FillOptions options = app.options();
    options.guards.visited = false;
    app.act(ChangeOptions{options});
    CHECK(app.viewer().replay.position().depth == 1000);
    REQUIRE(app.answer(study::Findings{}).size() == 1);
    CHECK(app.answer(study::Findings{}).front().kind == "no-visited-check");
    app.act(ShowFinding{0});
    CHECK(app.step() == app.answer(study::Findings{}).front().step);
}

TEST_CASE("A stroke in the editor paints every cell on its way, and is one undo") {
    Driver app;
    app.paste("G...\n....\n");
    app.key("E");
    app.act(Paint{{1, 0}, {1, 0}, false, true});
    app.act(Paint{{1, 0}, {3, 0}, false, false});
    CHECK(app.viewer().recorded->summary->count == 4);
    app.act(ResizeBoard{{3, 3}});
    CHECK(app.rows() == Rows{"GGG", "...", "..."});
    app.key("Ctrl+Z");
    app.key("Ctrl+Z");
    CHECK(app.rows() == Rows{"G...", "...."});
    app.key("Ctrl+Y");
    app.key("Ctrl+C");
    CHECK(app.host->clipboard == "GGGG\n....\n");
}

TEST_CASE("Dropping a block into a column sets off a chain") {
    Driver app;
    app.act(ShowExhibit{7});
    app.click({0, 5});
    CHECK(app.viewer().recorded->summary->chain->links == 4);
    app.key("Shift+PgDn");
    CHECK(app.step() == major_phase_span(app.viewer().trace(), 0).end);
}

TEST_CASE("Compared traces share a clock that runs to the longer one's end") {
    Driver app;
    app.act(ChooseAlgorithm{&algorithm_named("queue")});
    app.act(CompareWith{&algorithm_named("connected")});
    app.act(Seek{20});
    CHECK(app.viewer().rival->replay.step() == 20);
    app.key("End");
    CHECK(app.viewer().clock() == app.viewer().rival->recorded->trace.steps());
    CHECK(app.viewer().clock() > app.step());
    CHECK(app.answer(study::Contrast{app.viewer().rival->recorded}).cells.empty());
}

TEST_CASE("Cancelling a long recording leaves the board that was showing", "[threads]") {
    Driver app;
    const Rows before = app.rows();
    app.runner->apply(NewBlocks{{1024, 1024}, 1, Spread::Clustered});
    app.act(CancelJob{app.state.jobs.at(0).id});
    CHECK(app.rows() == before);
    CHECK(app.viewer().replay.board_size() == Size{10, 10});
}

TEST_CASE("No two shortcuts share a key, or a name unless they do the same") {
    for (const Shortcut& shortcut : shortcuts()) {
        CHECK(shortcut_for_key(shortcut.key) == &shortcut);
        CHECK(shortcut_named(shortcut.name).action.kind() == shortcut.action.kind());
    }
}
