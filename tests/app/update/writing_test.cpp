// Writing code in the window: running it, its file, its drafts, its board and its exercise.
#include "app/driver.hpp"
#include "app/programs.hpp"
#include "app/state/examples.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/task_file.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

StartExercise exercise(const std::string& name) {
    return {std::make_shared<const tasks::Task>(judging::task_named(name))};
}

std::string printed_by(const Driver& app) {
    std::string printed;
    app.viewer().trace().for_each([&](const Event& event, const Position&) {
        if (event.kind == EventKind::Output) printed += app.viewer().trace().text(event.text);
    });
    return printed;
}

void type_at_start(const Driver& app, std::string_view text) {
    app.act(PlaceCaret{Field::Code, 0});
    app.type(text);
}

}  // namespace

TEST_CASE("An exercise is written, judged, mended by its hints, and passed") {
    const Scratch settings;
    const Driver app(settings.folder());
    app.act(exercise("group"));
    CHECK(stage_of(app.state) == Stage::Task);
    app.key("Ctrl+J");
    CHECK(contains(app.band(), "It fails"));
    CHECK(shows_given_board(app.state));

    app.act(exercise("group"));
    app.type(
        "kind = grid[row][column]\ndef visit(r, c):\nif r < 0 or r > len(grid) or c < 0 or c >= "
        "len(grid[0]):\n"
        "return 0\nif grid[r][c] != kind or kind == 0:\nreturn 0\ngrid[r][c] = 0\n"
        "return 1 + visit(r + 1, c) + visit(r - 1, c) + visit(r, c + 1) + visit(r, c - 1)\nreturn visit(row, "
        "column)");
    app.key("Ctrl+J");
    CHECK((app.viewer().trace().largest_size() == Size{1, 1}));
    CHECK((stage_of(app.state) == Stage::Board && !app.viewer().replay.at_end()));
    CHECK(contains(line_fault_of(app.state).value().text, "IndexError"));
    for (const char* hint :
         {"Hint 1. The fill went to (1, 0)", "Hint 2. Look at line 4.", "r >= len(grid)"}) {
        CHECK_FALSE(contains(app.band(), hint));
        app.act(NextHint{});
        CHECK_THAT(app.band(), Catch::Contains(hint));
    }
    CHECK(app.state.settings.solved.empty());

    app.act(PlaceCaret{Field::Code, app.code().find("r > len") + 3});
    app.type("=");
    app.key("Ctrl+J");
    CHECK(contains(app.band(), "Passed"));
    const Driver next(settings.folder());
    CHECK(next.state.settings.solved == std::set<std::string>{"group"});
    next.act(exercise("group"));
    CHECK(next.code() == app.code());
}

TEST_CASE("An exercise that is saved as a file can still be judged, even while it is saved again") {
    Juggler app;
    app.act(OpenFile{app.host.write("mine.py", programs::group)});
    app.settle();
    app.act(FilesSeen{{{app.host.path("mine.py"), std::nullopt}}});
    app.act(JudgeCode{});
    app.act(FilesSeen{{{app.host.path("mine.py"), std::filesystem::file_time_type()}}});
    app.settle();
    CHECK(app.state.settings.solved.contains("group"));
}

TEST_CASE("Every starter runs on its own board, in both languages") {
    const Driver app;
    app.act(ChangeSettings{{.language = GENERATE("python", "javascript")}});
    for (const tasks::Task& task : judging::built_in_tasks()) {
        INFO(task.name);
        app.act(exercise(task.name));
        CHECK(contains(app.state.document()->code.selected(), "Your code goes here."));
        app.key("Ctrl+Enter");
        CHECK((app.as<Program>().failure.empty() && app.as<Program>().board));
    }
}

TEST_CASE("Every program of the gallery runs, and prints the same in both languages") {
    const Driver app;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        std::set<std::string> printed;
        for (const char* language : {"python", "javascript"}) {
            INFO(examples[index].stem << " in " << language);
            app.act(ChangeSettings{{.language = language}});
            app.act(OpenExample{index});
            CHECK(stage_of(app.state) == (index < 5 ? Stage::Tree : Stage::Board));
            CHECK(app.answer(study::Findings{}).empty());
            printed.insert(lowercase(replaced(printed_by(app), " ", "")));
        }
        CHECK((printed.size() == 1 && !printed.contains("")));
    }
    CHECK(app.state.drafts.empty());
}

TEST_CASE("An error is shown at its line until the code is edited") {
    const Driver app;
    app.act(NewProgram{});
    for (const char* second_line : {"y = (", "y = 1 / 0"}) {
        app.rewrite(std::string("x = 1\n") + second_line);
        CHECK_FALSE(line_fault_of(app.state));
        app.key("Ctrl+Enter");
        CHECK(line_fault_of(app.state).value().line == 2);
        CHECK_FALSE(contains(app.band(), "/"));
        CHECK(app.state.document()->typing.has_value() == (app.state.viewer() == nullptr));
    }
}

TEST_CASE("A program gets the input and the arguments in its box") {
    const Driver app;
    app.act(NewProgram{});
    app.type("import sys\nprint(sys.argv[1:], input(), input())");
    app.act(ToggleInput{});
    app.type("a b\nc");
    app.act(SetArguments{R"(one "two three" '$HOME' *)"});
    app.key("Ctrl+Enter");
    CHECK(printed_by(app) == "['one', 'two three', '$HOME', '*'] a b c\n");
}

TEST_CASE("Pasted code is a program, which waits to be run, and a pasted grid is a board") {
    const Driver app;
    for (const auto& [text, name] : {std::pair{programs::queens, "pasted.py"},
                                     {"const f = (n) => n;\nf(1)", "pasted.js"},
                                     {"function f() {\r\n}", "pasted.js"},
                                     {"print(1)", "pasted.py"},
                                     {"for (a, b) in x:\n  y", "pasted.py"}}) {
        app.paste(text);
        CHECK(app.as<Program>().name() == name);
        CHECK(app.state.viewer() == nullptr);
    }
    CHECK(app.state.drafts.size() == 5);
    app.act(exercise("group"));
    app.act(StopTyping{});
    app.paste(programs::group);
    CHECK((app.as<Program>().task && app.code() == programs::group));
    for (const char* text : {"grid = [[1, 0], [0, 1]]", "const grid = [[1, 0], [0, 1]];", "GB\nBG"}) {
        app.paste(text);
        CHECK(app.rows().size() == 2);
    }
    for (const auto& [text, language] :
         {std::pair{"#include <cstdio>\nint main() { if (1) {} }", "cpp"},
          {"class Solution {\npublic:\n    int f() { return 1; }\n};", "cpp"},
          {"int numIslands(char** grid, int gridSize) {\n    return 0;\n}", "c"},
          {"class Solution {\n    public int f() { return 1; }\n}", "java"}}) {
        app.paste(text);
        CHECK(app.as<Program>().language() == language);
    }
}

TEST_CASE("A file is written only on Save, and keeps its mark and its line ends") {
    const Driver app;
    const std::string bytes = "\xEF\xBB\xBFprint(1)\r\n";
    app.act(OpenFile{app.host->write("a.py", bytes)});
    app.rewrite("print('é')\nprint(1)\n");
    app.key("Ctrl+Enter");
    CHECK(printed_by(app) == "é\n1\n");
    CHECK(app.host->read("a.py") == bytes);
    app.key("Ctrl+S");
    CHECK(app.host->read("a.py") == "\xEF\xBB\xBFprint('é')\r\nprint(1)\r\n");
    CHECK(app.state.drafts.empty());

    app.act(OpenFile{app.host->write("latin.py", "# coding: latin-1\nprint('\xE9')\n")});
    CHECK((app.state.document() == nullptr && printed_by(app) == "é\n"));
}

TEST_CASE("A change on disk is taken up if there are no edits, and is never written over if there are") {
    Juggler app;
    app.act(OpenFile{app.host.write("a.py", "x = 1\n")});
    app.settle();
    app.act(PlaceCaret{Field::Code, 0});
    app.act(TypeText{"mine = 1\n"});
    // Not yet seen by the watcher.
    app.host.write("a.py", "theirs = 1\n");
    app.act(Save{});
    app.settle();
    CHECK(app.state.dialog_as<dialog::Changed>() != nullptr);
    for (const char* name : {"a.py", "b"}) {
        app.act(AskForFile{FilePurpose::SaveCode, ""});
        app.act(ChooseFile{app.host.path(name)});
        app.settle();
        CHECK(app.host.read("a.py") == "theirs = 1\n");
    }
    CHECK(app.host.read("b.py") == "mine = 1\nx = 1\n");

    const Driver watched;
    watched.act(OpenFile{watched.host->write("a.py", "x = 1\n")});
    programs::save_later(*watched.host, "a.py", "x = 2\n");
    watched.act(Tick{1});
    CHECK(watched.code() == "x = 2\n");
    type_at_start(watched, "#");
    programs::save_later(*watched.host, "a.py", "x = 3\n");
    watched.act(Tick{1});
    CHECK((watched.code() == "#x = 2\n" && contains(watched.band(), "Another program has saved")));
    watched.key("Ctrl+Z");
    watched.key("Ctrl+Enter");
    CHECK(watched.viewer().trace().header().listings.at(0).lines.at(0) == "x = 2");
    watched.key("Ctrl+Y");
    watched.act(RevertCode{});
    CHECK(watched.code() == "x = 3\n");
    watched.key("Ctrl+Z");
    CHECK(watched.code() == "#x = 2\n");
}

TEST_CASE("Edits to a file outlive the window, even if the file changes meanwhile") {
    const Scratch scratch;
    const std::string path = scratch.write("a.py", "x = 1\n");
    const auto reopened = [&] {
        Driver app(scratch.folder());
        app.act(OpenFile{path});
        return app;
    };
    const Driver first = reopened();
    first.act(PlaceCaret{Field::Code, 0});
    for (const char* text : {"#", "#"}) first.runner->apply(TypeText{text});
    first.runner->abandon();
    CHECK(reopened().code() == "##x = 1\n");
    const Driver by_its_card(scratch.folder());
    by_its_card.act(OpenDraft{by_its_card.state.drafts.begin()->first});
    CHECK((by_its_card.code() == "##x = 1\n" && by_its_card.state.viewer() == nullptr));

    scratch.write("a.py", "x = 2\n");
    const Driver last = reopened();
    CHECK(last.code() == "x = 2\n");
    REQUIRE(last.state.drafts.size() == 1);
    last.act(OpenDraft{last.state.drafts.begin()->first});
    CHECK(last.code() == "##x = 1\n");
}

TEST_CASE("Two windows that edit one draft both keep theirs, and a damaged file of drafts is set aside") {
    const Scratch scratch;
    const Driver one(scratch.folder()), other(scratch.folder());
    for (const auto& [app, text] : {std::pair{&one, "one"}, {&other, "other"}}) {
        app->act(exercise("maze"));
        app->rewrite(text);
    }
    std::set<std::string> kept;
    for (const auto& [key, draft] : TestHost(scratch.folder()).surroundings().drafts) kept.insert(draft.code);
    CHECK(kept == std::set<std::string>{"one", "other"});

    scratch.write("drafts.json", "{\"version\": 1, \"dra");
    CHECK(contains(Driver(scratch.folder()).error(), "drafts.json.damaged"));
    CHECK(scratch.read("drafts.json.damaged") == "{\"version\": 1, \"dra");
}

TEST_CASE("Drafts of version 1 open whole") {
    const Scratch scratch;
    std::filesystem::copy_file(test_file("data/drafts-v1.json"), scratch.path("drafts.json"));
    const Driver app(scratch.folder());
    app.act(exercise("maze"));
    CHECK(app.state.drafts.at("task maze.py") ==
          Draft{"maze.py", "print('é')\n", "pass\n", "", "maze", "f(1)", "2\n", "a b"});
    CHECK(app.code() == "print('é')\n");
}

TEST_CASE("Closing asks about code only if its draft could not be kept") {
    const Scratch scratch;
    const bool can_keep = GENERATE(true, false);
    const Driver app(can_keep ? scratch.folder() : std::filesystem::path(scratch.write("file", "")));
    app.act(NewProgram{});
    app.type("x");
    if (GENERATE(true, false)) app.act(CloseProgram{});
    app.act(CloseWindow{});
    CHECK(has_closed(app.state) == can_keep);
    CHECK((app.state.dialog_as<dialog::Unsaved>() == nullptr) == can_keep);
}

TEST_CASE("Painting rewrites the board in the call, and records again") {
    const Driver app;
    app.act(OpenFile{.path = app.host->write("water.py", programs::water),
                     .how = {.call = "soak([[1, 0, 1]], 0, 0)"}});
    app.key("E");
    app.act(Paint{{1, 0}, {1, 0}, false, true});
    CHECK(contains(app.band(), "returned 3"));
    app.act(ResizeBoard{{3, 2}});
    app.act(Paint{{0, 1}, {1, 1}, false, true});
    app.act(Paint{{2, 0}, {2, 0}, true, true});
    CHECK(app.as<Program>().call() == "soak([[1, 1, 0], [1, 1, 0]], 0, 0)");
    CHECK((contains(app.band(), "returned 4") && app.as<Program>().board->is_traced));
    app.key("Ctrl+Z");
    CHECK(contains(app.band(), "returned 5"));
}

TEST_CASE("Painting a board that the code spells out edits that, and not its list of directions") {
    const Driver app;
    const std::string code =
        std::string("ways = [[0, 1], [1, 0]]\n") + programs::water + "print(soak([[1, 0], [0, 1]], 0, 0))\n";
    app.act(OpenFile{app.host->write("a.py", code)});
    app.key("E");
    app.click({1, 0});
    CHECK(app.code() == replaced(code, "soak([[1, 0]", "soak([[1, 1]"));
    CHECK((printed_by(app) == "3\n" && app.host->read("a.py") == code));
}
