#include "app/driver.hpp"
#include "app/programs.hpp"
#include "app/words/remarks.hpp"
#include "fillscope/base/text.hpp"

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
    CHECK(app.state.dialog_as<dialog::Run>() != nullptr);
    CHECK_FALSE(std::filesystem::exists(path + ".ran"));
    app.act(Confirm{});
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
    CHECK(app.answer(study::Contrast{app.viewer().rival->recorded}).cells.empty());

    save_later(scratch, "fill.py", "def fill(:\n");
    app.act(Tick{1});
    CHECK(contains(app.state.program()->failure, "syntax error"));
    CHECK(app.viewer().survey().fills.size() == 2);

    save_later(scratch, "fill.py", row_filling_program("..."));
    app.act(Tick{1});
    CHECK(app.viewer().survey().fills.size() == 3);
    CHECK(app.step() == 7);
    CHECK(app.viewer().breakpoints.size() == 1);
    CHECK(app.viewer().rival.has_value());
}

TEST_CASE("Saving a file that a program imports records it again") {
    const Scratch scratch;
    const Driver app;
    app.act(OpenFile{programs::two_files(scratch)});
    CHECK(app.viewer().survey().fills.size() == 3);
    save_later(scratch, "water.py", replaced(programs::water, "(0, 1), ", ""));
    app.act(Tick{1});
    CHECK(app.viewer().survey().fills.size() == 2);
}

TEST_CASE("A program that is deleted gets a notice, unless an editor is only saving it by renaming") {
    const Scratch scratch;
    const Driver app;
    const auto says_deleted = [&] {
        return contains(remarks_of(app.state).at(0).text, "fill.py has been deleted");
    };
    app.act(OpenFile{scratch.write("fill.py", row_filling_program("..#"))});
    app.act(Tick{60});
    std::filesystem::remove(scratch.path("fill.py"));
    app.runner->poll();
    app.act(Tick{0.3});
    CHECK_FALSE(says_deleted());
    app.act(Tick{2});
    CHECK(says_deleted());
    CHECK(app.viewer().survey().fills.size() == 2);

    scratch.write("fill.py", row_filling_program("..."));
    app.act(Tick{0.3});
    CHECK_FALSE(says_deleted());
    CHECK(app.viewer().survey().fills.size() == 3);
}

TEST_CASE("A maze opens with its floor being filled, and a new board does not") {
    const Driver app;
    app.paste("#####\n#..##\n##.#.\n");
    CHECK(app.viewer().recorded->summary->count == 3);
    app.act(ChooseAlgorithm{&algorithm_named("chain")});
    CHECK(app.error().empty());
    app.paste("#####\n#..##\n##.#.\n");
    app.key("N");
    CHECK_FALSE(app.options().fill_empty);
}
