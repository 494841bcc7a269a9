#include <cmath>

#include "app/runner/settings_file.hpp"
#include "app/update.hpp"
#include "desktop.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/system/process_details.hpp"
#include "ui/panels/layout.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

// Frames are several times slower under the sanitizer.
#ifdef FILLSCOPE_SANITIZED
constexpr int monkey_batches = 1;
#else
constexpr int monkey_batches = 8;
#endif

ui::Layout usual_layout() {
    return ui::lay_out(desktop_size, 1, app::opening_state({}));
}

/// A place on a cell's tile that no block, badge or path covers.
Vec2 bare_corner(const BoardGeometry& board, Point cell) {
    return board.centre_of(cell) + Vec2{-0.425F, -0.2F} * board.cell();
}

void add_python(const Desktop& desktop) {
    const std::string python =
        ask_program({"python3", "-c", "import sys; print(sys.executable, end='')"}, Progress()).output;
    std::filesystem::create_symlink(python, desktop.scratch.path("python3"));
}

/// Whether the boxes of calls that have returned cover more than that.
bool shows_a_tree(const Desktop& desktop, int pixels) {
    return desktop.shows([&](const Grid<Colour>& picture) {
        return std::ranges::count(picture.values(), palette_for(Theme::Dark).tile) > pixels;
    });
}

void paint_a_cell(Desktop& desktop) {
    desktop.start({desktop.scratch.write("row.txt", "G..\n")});
    REQUIRE(desktop.title_has("step 0 "));
    desktop.drive({"key", "e"});
    desktop.click(BoardGeometry({3, 1}, usual_layout().board_view, 1).centre_of({1, 0}));
    REQUIRE(desktop.title_has("unsaved"));
}

}  // namespace

TEST_CASE("A fill is stepped through by key and by mouse, and the board follows") {
    Desktop desktop;
    desktop.start();
    const Palette& palette = palette_for(Theme::Dark);
    const ui::Layout layout = usual_layout();
    const BoardGeometry board({10, 10}, layout.board_view, 1);
    CHECK(desktop.shows(board.centre_of({4, 4}), palette.hues[0]));
    CHECK(desktop.shows(bare_corner(board, {5, 4}), palette.tile));

    desktop.drive({"key", "--repeat", "6", "Right"});
    REQUIRE(desktop.title_has("step 6 "));
    CHECK(desktop.shows(bare_corner(board, {5, 4}), palette.same_tile));
    CHECK(desktop.shows(bare_corner(board, {6, 4}), palette.different_tile));
    CHECK(desktop.shows(board.centre_of({4, 4}) + Vec2{0.43F * board.cell(), 0}, palette.accent));
    // The stack leaves the block itself clear.
    CHECK(desktop.shows(board.centre_of({4, 4}), palette.hues[0]));

    const Vec2 back_button{layout.timeline.left + 40, layout.timeline.top + 22};
    desktop.click(back_button);
    REQUIRE(desktop.title_has("step 5 "));
    CHECK(desktop.shows(bare_corner(board, {6, 4}), palette.tile));

    // A drag from the middle of the chart to past its end.
    const std::string y = std::to_string(std::lround(layout.timeline.bottom - 20));
    desktop.drive({"mousemove", "300", y, "mousedown", "1"});
    REQUIRE(desktop.title_has("step 17"));
    desktop.drive({"mousemove", "1270", y});
    REQUIRE(desktop.title_has("step 453 "));
    desktop.drive({"mouseup", "1"});
    CHECK(desktop.shows(bare_corner(board, {5, 9}), palette.same_tile));

    desktop.click(board.centre_of({0, 0}));
    REQUIRE(desktop.title_has("step 32 "));
    CHECK(desktop.shows(bare_corner(board, {0, 1}), palette.same_tile));
    CHECK(desktop.shows(bare_corner(board, {5, 9}), palette.tile));
}

TEST_CASE("A game is won with quick clicks, and the morning comes") {
    Desktop desktop;
    desktop.start({desktop.scratch.write("a field.txt", "....\n....\n*.*.\n....\n")});
    const ui::Layout layout = usual_layout();
    const BoardGeometry board({4, 4}, layout.board_view, 1);
    const Vec2 horizon{layout.board.left + 30, layout.board.bottom - 2};
    REQUIRE(desktop.title_has("start"));
    CHECK(desktop.shows(horizon, Colour::hex(0x000000)));

    desktop.click(board.centre_of({0, 0}));
    desktop.click(board.centre_of({0, 2}), 3);
    CHECK(desktop.shows(board.centre_of({0, 2}) + Vec2{0, -0.1F * board.cell()}, mine_palette().flag));
    CHECK(desktop.shows(horizon, Colour::hex(0x12162b)));
    for (const Point cell : {Point{0, 1}, {3, 2}, {0, 3}, {1, 3}, {2, 3}, {3, 3}})
        desktop.click(board.centre_of(cell));
    REQUIRE(desktop.title_has("won"));
    CHECK(desktop.shows(horizon, Colour::hex(0xffe1b2)));
}

TEST_CASE("A change of theme is remembered, and nothing else is left behind") {
    Desktop desktop;
    desktop.start();
    desktop.drive({"key", "t"});
    CHECK(desktop.shows({3, 400}, palette_for(Theme::Light).window));
    CHECK(desktop.shows([&](const Grid<Colour>&) {
        return std::filesystem::exists(desktop.scratch.path("fillscope/settings.toml"));
    }));
    CHECK(app::load_settings(desktop.scratch.path("fillscope/settings.toml")).settings.theme == Theme::Light);
    CHECK(std::distance(std::filesystem::directory_iterator(desktop.scratch.folder()), {}) == 1);
}

TEST_CASE("Open takes its file from the desktop's dialog where there is one") {
    Desktop desktop;
    desktop.scratch.write("my field.txt", "..*\n...\n");
    const std::string dialog = desktop.scratch.write("zenity", "#!/bin/sh\necho 'my field.txt'\n");
    std::filesystem::permissions(dialog, std::filesystem::perms::owner_all);
    desktop.start();
    desktop.drive({"key", "ctrl+o"});
    CHECK(desktop.title_has("Mutual recursion, start"));
}

TEST_CASE("A link on the command line opens at its step") {
    Desktop desktop;
    desktop.start({"https://example.org/" + read_file(test_file("data/links/v1-blocks.txt"), 1000)});
    CHECK(desktop.title_has("step 9 "));
}

TEST_CASE("A game is typed to while it is recorded, and Ctrl+C opens its trace") {
    Desktop desktop;
    add_python(desktop);
    desktop.start({desktop.scratch.write("game.py", R"(import sys
def count(n):
    return n and count(n - 1)
count(2)
lines = [input("%s ##? ") for _ in range(2)]
with open(sys.argv[1], "w") as file:
    file.write("|".join(lines))
input()
)"),
                   "--", "typed.txt"});
    REQUIRE(desktop.title_has("game.py, waiting"));
    const Palette& palette = palette_for(Theme::Dark);
    // The field's outline shows that it has the keyboard.
    REQUIRE(desktop.shows({300, desktop_size.height - 21}, palette.accent));
    for (const char* line : {"t %n", "q ##"}) {
        desktop.drive({"type", line});
        desktop.drive({"key", "Return"});
    }
    CHECK(desktop.shows([&](const Grid<Colour>&) {
        return std::filesystem::exists(desktop.scratch.path("typed.txt")) &&
               !desktop.scratch.read("typed.txt").empty();
    }));
    CHECK(desktop.scratch.read("typed.txt") == "t %n|q ##");

    desktop.drive({"key", "ctrl+c"});
    REQUIRE(desktop.title_has("game.py, step "));
    desktop.drive({"key", "End"});
    CHECK(shows_a_tree(desktop, 10'000));
}

TEST_CASE("A program is typed in the window, run and stepped, and its draft outlives the window") {
    Desktop desktop;
    add_python(desktop);
    desktop.start();
    // Past the four tabs and the bar's three buttons, to New program.
    desktop.drive({"key", "ctrl+3", "key", "--repeat", "8", "Tab", "key", "Return"});
    REQUIRE(desktop.title_has("untitled.py, typing"));
    for (const char* line :
         {"def down(n):", "if n == 0:", "return 0", "return 1 + down(n - 1)", "print(down(3))"}) {
        desktop.drive({"type", line});
        desktop.drive({"key", "Return"});
    }
    desktop.drive({"key", "ctrl+Return"});
    REQUIRE(desktop.title_has("step 2 "));
    desktop.drive({"key", "Right", "Next", "Next", "Prior"});
    REQUIRE(desktop.title_has("step 4 "));
    desktop.drive({"key", "End"});
    REQUIRE(desktop.title_has("step 17 "));
    CHECK(shows_a_tree(desktop, 4'000));
    desktop.ask_to_close();
    REQUIRE(eventually([&] { return !desktop.running(); }));
    CHECK(contains(
        desktop.scratch.read("fillscope/drafts.json"),
        R"(def down(n):\n    if n == 0:\n        return 0\n    return 1 + down(n - 1)\nprint(down(3))\n)"));
}

TEST_CASE("Closing the window asks about edits, and it closes once they are saved") {
    Desktop desktop;
    paint_a_cell(desktop);
    desktop.ask_to_close();
    CHECK(desktop.shows([](const Grid<Colour>& picture) {
        return picture[{3, 400}] != palette_for(Theme::Dark).window;
    }));
    desktop.drive({"key", "Return", "key", "--repeat", "4", "shift", "key", "Return"});
    REQUIRE(eventually([&] { return !desktop.running(); }));
    CHECK(desktop.scratch.read("board.txt") == "GG.\n");
    CHECK(desktop.errors().empty());
}

TEST_CASE("A window that is ended from outside keeps its edits") {
    Desktop desktop;
    paint_a_cell(desktop);
    GENERATE(true, false) ? desktop.terminate() : desktop.lose_display();
    REQUIRE(eventually([&] { return !desktop.running(); }));
    CHECK(desktop.scratch.read("fillscope/unsaved-board-1.txt") == "GG.\n");
}

TEST_CASE("A file that never answers holds up neither the next one nor the rescue of edits") {
    Desktop desktop;
    ask_program({"mkfifo", desktop.scratch.path("p")}, Progress());
    desktop.scratch.write("f", "..*\n");
    paint_a_cell(desktop);
    for (const char* name : {"p", "f"})
        desktop.drive(
            {"key", "ctrl+o", "key", "--repeat", "4", "shift", "key", name, "Return", "sleep", "0.5"});
    REQUIRE(desktop.title_has("Mutual recursion"));
    desktop.terminate();
    CHECK(eventually(
        [&] { return std::filesystem::exists(desktop.scratch.path("fillscope/unsaved-board-1.txt")); }));
}

TEST_CASE("A window that is ended from outside leaves no child of its program and no temporary folder") {
    Desktop desktop;
    add_python(desktop);
    desktop.start({desktop.scratch.write("parent.py", R"(import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", 'import time; time.sleep(200)'])
with open("child", "w") as file:
    file.write(str(child.pid))
input()
)")});
    REQUIRE(desktop.title_has("waiting"));
    REQUIRE(eventually([&] {
        return std::filesystem::exists(desktop.scratch.path("child")) &&
               !desktop.scratch.read("child").empty();
    }));
    const int child = std::stoi(desktop.scratch.read("child"));
    REQUIRE(resident_bytes_of(child) > 0);
    REQUIRE_FALSE(std::filesystem::is_empty(desktop.temporary.folder()));

    GENERATE(true, false) ? desktop.terminate() : desktop.lose_display();
    REQUIRE(eventually([&] { return !desktop.running(); }));
    CHECK(eventually([&] { return resident_bytes_of(child) == 0; }));
    CHECK(std::filesystem::is_empty(desktop.temporary.folder()));
}

TEST_CASE("Shortcuts follow the keyboard's layout") {
    // X's codes for the keys that a US keyboard has 6, Q, T and X on.
    const std::string six = "15", q = "24", t = "28", x = "53";
    Desktop desktop;
    const auto has_saved = [&](const std::function<bool(const app::Settings&)>& wanted) {
        return eventually([&] {
            return wanted(app::load_settings(desktop.scratch.path("fillscope/settings.toml")).settings);
        });
    };
    SECTION("On AZERTY, Ctrl and the key marked - makes everything smaller") {
        desktop.use_layout("fr");
        desktop.start();
        desktop.drive({"key", "ctrl+" + six});
        CHECK(has_saved([](const app::Settings& settings) { return settings.scale_percent == 90; }));
    }
    SECTION("On Dvorak, the key marked Q starts Predict, and the apostrophe does not") {
        desktop.use_layout("us(dvorak)");
        desktop.start();
        desktop.drive({"key", q, "End"});
        REQUIRE(desktop.title_has("step 453 "));
        desktop.drive({"key", x, "End"});
        CHECK(desktop.title_has("step 1 "));
    }
    SECTION("On a Russian one, a letter goes by its place") {
        desktop.use_layout("ru");
        desktop.start();
        desktop.drive({"key", t});
        CHECK(has_saved([](const app::Settings& settings) { return settings.theme == Theme::Light; }));
    }
}

TEST_CASE("A display without OpenGL gets a message") {
    const Desktop desktop({"-extension", "GLX"});
    const ScratchFile errors;
    Process program({.arguments = desktop.command(), .errors = errors.descriptor()});
    REQUIRE(program.wait(std::chrono::seconds(60)));
    CHECK(program.stop().status == 2);
    CHECK(contains(errors.contents(), "needs OpenGL 3.3"));
}

TEST_CASE("The window survives thousands of random clicks and keys, and names that look like markup",
          "[monkey]") {
    Desktop desktop;
    const std::string trace = desktop.scratch.write(
        "odd.jsonl",
        R"({"fillscope":1,"title":"the %s ## end","listings":[{"language":"python","file":"%n.py","lines":["日本語 %s ## \u001b[2J"]}]}
{"event":"reset","layer":"%s##","rows":[["%n","語"],["<",""]]}
{"event":"call","function":"##%s","x":0,"y":0,"line":1,"text":"%d"}
{"event":"output","text":"%s\u0000\n"}
{"event":"return"}
{"event":"end"}
)");
    desktop.start({trace});
    const std::array keys{"Right", "Left",  "Up", "Down",   "space",  "Return", "Escape",  "Escape", "Tab",
                          "End",   "Home",  "c",  "e",      "q",      "n",      "shift+n", "m",      "o",
                          "h",     "t",     "z",  "b",      "i",      "f",      "w",       "d",      "1",
                          "plus",  "minus", "F1", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4",  "ctrl+z"};
    Random random(7);
    for (int batch = 0; batch < monkey_batches; ++batch) {
        std::vector<std::string> words;
        for (int turn = 0; turn < 250; ++turn) {
            const std::string x = std::to_string(random.below(desktop_size.width));
            const std::string y = std::to_string(random.below(desktop_size.height));
            const std::string button = random.chance(75) ? "1" : std::to_string(2 + random.below(4));
            const std::string key = keys[static_cast<std::size_t>(random.below(keys.size()))];
            if (random.chance(55)) {
                words.insert(words.end(), {"mousemove", x, y, "click", "--delay", "0", button});
            } else {
                words.insert(words.end(), {"key", "--delay", "0", key});
            }
        }
        // Opening a trace at the end shows that the window took it all in, and still answers.
        const std::string title = "batch " + std::to_string(batch);
        desktop.scratch.write("b", R"({"fillscope":1,"title":")" + title + "\"}\n" +
                                       R"({"event":"reset","rows":["."]})" + "\n" + R"({"event":"end"})");
        desktop.drive(words);
        desktop.drive({"key", "--repeat", "5", "Escape", "key", "ctrl+o", "key", "--repeat", "4", "shift",
                       "key", "b", "Return"});
        REQUIRE(desktop.title_has(title));
        INFO(desktop.errors());
        REQUIRE_FALSE(contains(desktop.errors(), "bug"));
    }
}
