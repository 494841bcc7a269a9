// Copying a link in one window, and opening it in another.
#include "app/browser.hpp"
#include "app/programs.hpp"
#include "fillscope/judging/task_file.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

/// These were written by zstd and Python, from the description in docs/links.md. They must open for ever.
std::string stored_link(const std::string& kind) {
    return read_file(test_file("data/links/v1-" + kind + ".txt"), 1 << 16);
}

void check_link_shows_the_same(const Driver& writer) {
    const Driver reader;
    reader.paste(copied_link(writer.state));
    REQUIRE(reader.error().empty());
    REQUIRE(reader.state.tab == writer.state.tab);
    const Workspace &theirs = writer.state.workspace(), &ours = reader.state.workspace();
    CHECK(ours.setup->board->cells == theirs.setup->board->cells);
    CHECK(ours.setup->board->types == theirs.setup->board->types);
    CHECK(ours.setup->board->hidden_rows == theirs.setup->board->hidden_rows);
    CHECK(ours.setup->board->opened == theirs.setup->board->opened);
    CHECK(ours.setup->algorithm == theirs.setup->algorithm);
    CHECK(reader.options() == writer.options());
    CHECK(ours.rival == theirs.rival);
    CHECK(ours.overlays == theirs.overlays);
    CHECK(stage_of(reader.state) == stage_of(writer.state));
    CHECK(listing_of(reader.state) == listing_of(writer.state));
    CHECK(reader.viewer().clock() == writer.viewer().clock());
    CHECK(reader.viewer().last_step() == writer.viewer().last_step());
    CHECK(reader.sentence() == writer.sentence());
    CHECK(reader.state.settings == Settings{});
}

std::string link_to_code(const std::string& code, const std::string& call = "") {
    const Driver writer;
    writer.act(NewProgram{});
    writer.rewrite(code);
    writer.act(RecordAgain{call, {}, false});
    return copied_link(writer.state);
}

}  // namespace

TEST_CASE("Links of version 1 open") {
    const Driver app;
    SECTION("Blocks") {
        app.act(OpenLink{stored_link("blocks")});
        CHECK(app.rows() == Rows{"GGx", ".Gx", "GGG"});
        CHECK(app.state.workspace().setup->board->types[2] == BlockType{"x", "rust", "#aa5500"});
        CHECK(app.options() ==
              FillOptions{{1, 0}, true, 3, {.match = false}, 8, Order{{0, 1}, {-1, 0}, {1, -1}}});
        CHECK(app.step() == 9);
        CHECK(app.state.workspace().overlays == Overlays{true, false, false, true, false});
        CHECK(app.viewer().rival.value().recorded->trace.header().algorithm == "queue");
        CHECK(app.viewer().trace().header().listings[listing_of(app.state)].language == "cpp");
    }
    SECTION("Minesweeper") {
        app.act(OpenLink{stored_link("mines")});
        CHECK(app.moves() == std::vector<Move>{{Move::Kind::Flag, {3, 0}}, {Move::Kind::Open, {0, 2}}});
        CHECK(app.tally().status() == GameStatus::Won);
    }
    SECTION("A program") {
        app.act(OpenLink{stored_link("program")});
        CHECK(app.as<Program>().name() == "twice.py");
        CHECK(app.state.document()->arguments == "-v");
        CHECK(app.state.viewer() == nullptr);
        app.act(RunCode{});
        CHECK(contains(app.band(), "The call returned 8"));
        CHECK(app.step() == 5);
    }
    SECTION("A lesson") {
        app.act(OpenLink{stored_link("lesson")});
        CHECK(app.as<LessonRun>().lesson == 0);
        CHECK(app.as<LessonRun>().page == 1);
    }
    SECTION("A trace") {
        app.act(OpenLink{stored_link("trace")});
        CHECK(app.viewer().trace().header().listings.at(0).file == "a.py");
        CHECK(app.step() == 3);
    }
    CHECK(app.error().empty());
}

TEST_CASE("A link shows the same step of every fill") {
    for (const Algorithm& algorithm : algorithms()) {
        CAPTURE(algorithm.name);
        const Driver app;
        if (algorithm.kind == BoardKind::Mines) app.act(ShowTab{Tab::Mines});
        app.act(ChooseAlgorithm{&algorithm});
        app.click({4, 4});
        app.play_out();
        app.act(Seek{app.viewer().last_step() / 2});
        check_link_shows_the_same(app);
    }
}

TEST_CASE("A link carries the board's types, every option, the rival and the view") {
    const Driver app;
    SECTION("An image's colours") {
        app.act(OpenFile{test_file("data/boards/255-greys.png")});
    }
    SECTION("A Puyo field") {
        app.paste(read_file(test_file("data/boards/two-links-nexus.txt"), 1000));
        REQUIRE(app.state.workspace().setup->board->hidden_rows);
    }
    SECTION("A saved game") {
        app.act(OpenFile{test_file("data/boards/corner.rawvf")});
    }
    SECTION("Options") {
        app.act(ChangeOptions{
            {{1, 1}, true, 2, {true, false, true}, 8, Order{{0, 1}, {0, -1}}, 30, 5000, {}, {}, true}});
        app.act(ChangeSettings{{.language = "cpp"}});
        app.key("O");
        app.key("V");
    }
    SECTION("A rival that outlasts the fill") {
        app.act(ChooseAlgorithm{&algorithm_named("scanline")});
        app.act(CompareWith{&algorithm_named("sweep")});
        REQUIRE(app.viewer().last_step() > app.viewer().trace().steps() + 2);
    }
    app.act(Seek{app.viewer().last_step() - 1});
    check_link_shows_the_same(app);
}

TEST_CASE("A game that has not begun is dealt the same from its link") {
    const Driver writer, reader;
    writer.act(NewGame{{9, 9}, 10, ~Seed{0}});
    reader.act(OpenLink{copied_link(writer.state)});
    for (const Driver* app : {&writer, &reader}) app->click({2, 3});
    CHECK_FALSE(reader.state.workspace().setup->board->is_blank());
    CHECK(reader.rows() == writer.rows());
}

TEST_CASE("A link starts with the site, or on the desktop says where it opens") {
    Juggler app;
    CHECK(copied_link(app.state).starts_with("#v1."));
    CHECK(copied_link(app.state).size() < 300);
    app.act(CopyLink{});
    CHECK(contains(notice_of(app.state), "after the address of any fillscope site"));
    move_to_browser(app.state);
    CHECK(copied_link(app.state).starts_with(std::string(test_site) + "#v1."));
    app.act(ShowTab{Tab::Code});
    CHECK(copied_link(app.state).empty());
}

TEST_CASE("An address with no fragment does nothing, and a bad link changes nothing") {
    const Driver app;
    app.act(Seek{7});
    const SharedRecorded shown = app.viewer().recorded;
    for (const char* text : {"", "#", test_site, "https://example.org/?lesson=a.toml#"}) {
        app.act(OpenLink{text});
        CHECK_FALSE(app.state.notice);
    }
    app.paste(stored_link("mines").substr(0, 50));
    CHECK(contains(app.error(), "cut short"));
    CHECK(app.viewer().recorded == shown);
    CHECK(app.step() == 7);
}

TEST_CASE("A link asks before it replaces an edited board") {
    const Driver app;
    app.paste("G..\n");
    app.key("E");
    app.click({2, 0});
    app.act(OpenLink{stored_link("blocks")});
    REQUIRE(app.state.dialog_as<dialog::Unsaved>() != nullptr);
    CHECK(app.rows() == Rows{"G.G"});
    app.act(Confirm{});
    CHECK(app.step() == 9);
    CHECK_FALSE(app.state.workspace().is<Editing>());
}

TEST_CASE("What is too large for a link is refused, with what to do instead") {
    const Driver app;
    SECTION("A board") {
        app.act(NewBlocks{{600, 600}, 1, Spread::Even});
        app.act(CopyLink{});
        CHECK(contains(app.error(),
                       "This board is too large for a link, which holds at most 60,000 characters"));
    }
    SECTION("A trace") {
        std::string rows;
        for (int row = 0; row < 150; ++row) rows += std::string(150, 'G') + "\n";
        run_fillscope({"run", app.host->write("big.txt", rows), "-o", app.host->path("big.fill")});
        app.act(OpenFile{app.host->path("big.fill")});
        app.act(CopyLink{});
        CHECK(contains(app.error(), "put it on the site, and add ?trace=FILE"));
    }
    SECTION("A lesson from a file") {
        app.act(OpenFile{test_file("data/lesson-v1.toml")});
        app.act(CopyLink{});
        CHECK(contains(app.error(), "?lesson=FILE"));
    }
    CHECK(app.host->clipboard.empty());
}

TEST_CASE("A link to a saved trace or a lesson opens at its step or page") {
    const Driver writer, reader;
    SECTION("A trace") {
        writer.act(OpenFile{test_file("fuzz/seeds/frames.jsonl")});
        writer.act(Seek{6});
    }
    SECTION("A lesson") {
        writer.act(StartLesson{4});
        writer.act(GoToPage{2});
    }
    reader.paste(copied_link(writer.state));
    CHECK(reader.state.tab == writer.state.tab);
    CHECK(reader.step() == writer.step());
    CHECK(reader.sentence() == writer.sentence());
    CHECK((page_of(reader.state) == nullptr || page_of(reader.state)->text == page_of(writer.state)->text));
}

TEST_CASE("Code from a link runs by no path but Run") {
    const std::string link = link_to_code("def f(grid):\n    return grid\n", "f([[1, 0], [0, 1]])");
    Juggler app;
    int runs = runs_after(app, PasteBoard{link});
    REQUIRE(app.state.document() != nullptr);
    CHECK(contains(band_of(app.state), "Run also calls f([[1, 0], [0, 1]])"));
    const auto meddle = [&](Juggler& window) {
        for (const Action& action :
             std::vector<Action>{RecordAgain{"f([[1, 1]])", {.axes = Axes::RowFirst}}, ToggleEditor{},
                                 PressCell{{0, 0}, Press::Secondary}, ResizeBoard{{3, 3}},
                                 Undo{Way::Backward}, ToggleEditor{}, NextHint{}, TogglePlay{}, Tick{5}})
            runs += runs_after(window, action);
        REQUIRE(contains(window.state.program()->call(), "0"));
    };
    meddle(app);

    SECTION("After a restart") {
        Juggler later;
        later.state = opening_state(app.host.surroundings());
        REQUIRE(later.state.drafts.size() == 1);
        runs += runs_after(later, OpenDraft{later.state.drafts.begin()->first});
        meddle(later);
        CHECK(runs == 0);
        CHECK(runs_after(later, RunCode{}) == 1);
        CHECK_FALSE(later.state.drafts.begin()->second.is_held);
    }
    SECTION("Once it is saved, and watched") {
        const std::filesystem::path file = app.host.path("saved.py");
        const auto now = std::filesystem::file_time_type::clock::now();
        for (const Action& action :
             std::vector<Action>{Save{}, ChooseFile{file}, FilesSeen{{{file, now}}},
                                 FilesSeen{{{file, now + std::chrono::seconds(1)}}}, RevertCode{}})
            runs += runs_after(app, action);
        REQUIRE(app.state.program()->has_file());
        CHECK(runs == 0);
        CHECK(runs_after(app, RunCode{}) == 1);
        CHECK(runs_after(app, RecordAgain{"f(1)"}) == 1);
    }
}

TEST_CASE("A link cannot hide the end of its call") {
    const auto band_for = [](char padding) {
        Juggler app;
        runs_after(
            app, PasteBoard{link_to_code("f = len\n", "f('" + std::string(3000, padding) + "') or tail()")});
        return band_of(app.state);
    };
    CHECK(contains(band_for(' '), "or tail()"));
    CHECK(contains(band_for('x'), "the rest of it is not shown"));
}

TEST_CASE("A link to an exercise leaves the reader's own draft of it, and makes none until it is edited") {
    const StartExercise exercise{std::make_shared<const tasks::Task>(judging::task_named("group"))};
    const Driver writer, reader;
    for (const auto& [app, code] : {std::pair{&writer, "theirs = 1\n"}, {&reader, "mine = 1\n"}}) {
        app->act(exercise);
        app->rewrite(code);
    }
    writer.act(SetArguments{"a b"});
    const Drafts before = reader.state.drafts;
    for (int time = 0; time < 2; ++time) reader.act(OpenLink{copied_link(writer.state)});
    CHECK(reader.code() == "theirs = 1\n");
    CHECK(reader.as<Program>().task->name == "group");
    CHECK(reader.state.drafts == before);
    reader.rewrite("theirs = 2\n");
    CHECK(reader.state.drafts.size() == 2);
    reader.act(exercise);
    CHECK(reader.code() == "mine = 1\n");
}

TEST_CASE("A linked program first runs to the link's step, and its link has no folder in it") {
    const Driver writer, reader;
    writer.act(OpenFile{writer.host->write("fib.py", programs::fibonacci)});
    writer.act(Seek{17});
    reader.act(OpenLink{copied_link(writer.state)});
    CHECK(reader.as<Program>().request.program == "fib.py");
    CHECK(copied_link(reader.state) == copied_link(writer.state));
    reader.act(RunCode{});
    CHECK(reader.step() == 17);
    CHECK(reader.sentence() == writer.sentence());
    reader.act(RunCode{});
    CHECK(reader.step() == opening_step(reader.viewer().trace()));
}

TEST_CASE("A pasted program with a link in a comment is a program") {
    const Driver app;
    app.paste("# " + stored_link("blocks") + programs::fibonacci);
    CHECK(contains(app.code(), "def fib"));
}
