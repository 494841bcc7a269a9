#include "driver.hpp"
#include "programs.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;
using programs::save_later;

namespace {

std::string row_filling_program(const std::string& row) {
    return "grid = [list('" + row + "'), list('###')]\n" +
           "def fill(r, c):\n"
           "    if not (0 <= r < 2 and 0 <= c < 3) or grid[r][c] != '.':\n"
           "        return\n"
           "    grid[r][c] = 'o'\n"
           "    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):\n"
           "        fill(a, b)\n"
           "fill(0, 0)\n";
}

}  // namespace

TEST_CASE("A file that cannot be opened gets a message, and the board stays") {
    const Scratch scratch;
    Driver app;
    const Rows before = app.rows();
    for (const std::string& path :
         {scratch.path("missing"), scratch.write("empty", ""), scratch.write("ragged", "GGG\nGG\nGGG\n"),
          scratch.write("damaged", "{\"fillscope\":1}\n{\"event\":\"return\"}\n"),
          scratch.write("lesson", "lesson = 1\n")}) {
        app.act(OpenFile{path});
        CHECK(contains(app.error(), path));
        CHECK(app.rows() == before);
    }
}

TEST_CASE("An exported game opens at a step, and can be played on") {
    const Scratch scratch;
    Driver app;
    app.paste("....\n....\n*.*.\n");
    app.click({0, 0});
    app.act(AskForFile{FilePurpose::Export, "trace.fill"});
    app.act(ChooseFile{scratch.path("game.fill")});

    Driver later;
    later.act(OpenFile{scratch.path("game.fill"), true, 5});
    CHECK(later.state.tab == Tab::Mines);
    CHECK(later.step() == 5);
    later.click({1, 2});
    later.play_out();
    CHECK(later.tally().opened_safe == 9);
}

TEST_CASE("A dropped program runs only once the user agrees") {
    const Scratch scratch;
    const std::string path =
        scratch.write("fill.py", "open(__file__ + '.ran', 'w')\n" + row_filling_program("..#"));
    Driver app;
    app.act(OpenFile{path, false});
    CHECK(app.state.dialog == Dialog::ConfirmRun);
    CHECK_FALSE(std::filesystem::exists(path + ".ran"));
    app.act(OpenFile{app.state.file_request.path});
    CHECK(std::filesystem::exists(path + ".ran"));
}

TEST_CASE("Saving a program records it again and keeps the view, even through a syntax error") {
    const Scratch scratch;
    Driver app;
    app.act(OpenFile{scratch.write("fill.py", row_filling_program("..#"))});
    REQUIRE(app.state.viewer() != nullptr);
    app.act(Seek{7});
    app.act(ToggleBreakpoint{Breakpoint::at_line(5)});
    app.act(CompareWith{&algorithm_named("connected")});
    CHECK(app.viewer().rival->difference.result()->cells.empty());

    save_later(scratch, "fill.py", "def fill(:\n");
    app.act(Tick{1});
    CHECK(contains(app.state.program->failure, "syntax error"));
    CHECK(app.viewer().survey().fills.size() == 2);

    save_later(scratch, "fill.py", row_filling_program("..."));
    app.act(Tick{1});
    CHECK(app.viewer().survey().fills.size() == 3);
    CHECK(app.step() == 7);
    CHECK(app.viewer().breakpoints.size() == 1);
    CHECK(app.viewer().rival.has_value());
}

TEST_CASE("Settings come back as they were saved") {
    const Scratch scratch;
    const Settings settings{Theme::Light, true, true, true, 130,
                            "cpp",        33,   44,   22,   {{"A \"title\" = 日本語", {2, 3}}}};
    save_settings(settings, scratch.path("new/settings.toml"));
    CHECK(load_settings(scratch.path("new/settings.toml")).settings == settings);
}

TEST_CASE("Settings of version 1 open whole") {
    const Settings expected{Theme::Light, true, true, true, 120,
                            "javascript", 45,   55,   30,   {{"The marks", {1, 2}}}};
    const Scratch scratch;
    std::filesystem::copy_file(test_file("data/settings-v1.toml"), scratch.path("settings.toml"));
    CHECK(load_settings(scratch.path("settings.toml")).settings == expected);
}

TEST_CASE("A damaged settings file is set aside, and values that make no sense are mended") {
    const Scratch scratch;
    const LoadedSettings damaged = load_settings(scratch.write("a.toml", "theme = \"li\xff"));
    CHECK(damaged.settings == Settings{});
    CHECK(contains(damaged.note, "a.toml.damaged"));
    CHECK(scratch.read("a.toml.damaged") == "theme = \"li\xff");
    CHECK(load_settings(scratch.write("b.toml", "theme = 3\nscale_percent = 9999\nlessons = 1\n")).settings ==
          Settings{.scale_percent = 250});
}
