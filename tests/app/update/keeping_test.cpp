// Nothing of the user's goes without their word.
#include "app/driver.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

/// Its board is then "GG.", which no file has.
Driver with_edits() {
    Driver app;
    app.paste("G..\n");
    app.key("E");
    app.click({1, 0});
    return app;
}

bool asks_about_edits(const Driver& app) {
    return app.state.dialog_as<dialog::Unsaved>() != nullptr;
}

void save_as(const Driver& app, const std::string& path) {
    app.key("Ctrl+S");
    app.act(ChooseFile{path});
}

}  // namespace

TEST_CASE("Whatever would take an edited board's place asks first") {
    const Driver app = with_edits();
    const Driver other;
    other.act(AskForFile{FilePurpose::Export, ""});
    other.act(ChooseFile{other.host->path("fill.fill")});
    const std::vector<Action> losses{OpenFile{app.host->write("other.txt", "BB\n")},
                                     OpenFile{other.host->path("fill.fill")}, PasteBoard{"BB\n"}, Restart{},
                                     ShowExhibit{1}};
    const Action& loss = losses[GENERATE(range<std::size_t>(0, 5))];

    app.act(loss);
    REQUIRE(asks_about_edits(app));
    app.key("Esc");
    CHECK(app.rows() == Rows{"GG."});

    app.act(loss);
    app.act(Confirm{});
    CHECK(app.rows() != Rows{"GG."});
    CHECK_FALSE(app.state.workspace().has_unsaved_edits());
    app.key("Ctrl+Z");
    CHECK(app.rows() == Rows{"GG."});
    CHECK(app.state.workspace().has_unsaved_edits());
}

TEST_CASE("Nothing is asked about a board that is saved, unedited or undone, or about another tab's") {
    const Driver app = with_edits();
    app.paste("..*\n");
    CHECK(app.state.tab == Tab::Mines);
    CHECK_FALSE(app.state.dialog);
    app.key("Ctrl+1");
    GENERATE(true, false) ? save_as(app, app.host->path("board.txt")) : app.key("Ctrl+Z");
    app.act(CloseWindow{});
    CHECK(has_closed(app.state));
}

TEST_CASE("Closing asks about each edited board, and goes on after a save") {
    const Driver app = with_edits();
    app.paste("..*\n");
    app.key("E");
    app.click({0, 0});
    app.key("Ctrl+4");

    app.act(CloseWindow{});
    REQUIRE(asks_about_edits(app));
    save_as(app, app.host->path("no such folder/board.txt"));
    CHECK(contains(app.error(), "no such folder"));
    CHECK_FALSE(has_closed(app.state));

    app.act(CloseWindow{});
    app.act(Confirm{});
    REQUIRE(asks_about_edits(app));
    CHECK(app.state.tab == Tab::Mines);
    CHECK_FALSE(has_closed(app.state));
    save_as(app, "~/field.txt");
    CHECK(app.host->read("field.txt") == "*.*\n");
    CHECK(has_closed(app.state));
}

TEST_CASE("An end that cannot ask keeps the edited board, beside any kept before") {
    const Driver app = with_edits();
    app.host->write("unsaved-board-1.txt", "older");
    app.runner->abandon();
    CHECK(app.host->read("unsaved-board-1.txt") == "older");
    CHECK(app.host->read("unsaved-board-2.txt") == "GG.\n");
    CHECK(contains(app.host->logged, "unsaved-board-2.txt"));
}

TEST_CASE("Saving and exporting ask before they replace a file, and never replace a program") {
    const Driver app = with_edits();
    const FilePurpose purpose = GENERATE(FilePurpose::SaveBoard, FilePurpose::Export);
    app.act(AskForFile{purpose, ""});
    app.act(ChooseFile{app.host->write("mine.svg", "mine")});
    REQUIRE(app.state.dialog_as<dialog::Replace>() != nullptr);
    app.key("Esc");
    CHECK(app.host->read("mine.svg") == "mine");

    app.act(ChooseFile{app.host->path("mine.svg")});
    app.act(Confirm{});
    CHECK(app.host->read("mine.svg") != "mine");

    app.act(AskForFile{purpose, ""});
    app.act(ChooseFile{app.host->write("fill.py", "mine")});
    app.act(Confirm{});
    CHECK(contains(app.error(), "fill.py"));
    CHECK(app.host->read("fill.py") == "mine");
}

TEST_CASE("A game is saved as it stands, with its flags, and plays on") {
    const Driver app;
    app.paste("....\n....\n*.*.\n....\n");
    for (const auto& [cell, press] : {std::pair{Point{0, 0}, Press::Primary}, {{0, 2}, Press::Secondary}}) {
        app.click(cell, press);
        app.play_out();
    }
    save_as(app, app.host->path("game.txt"));

    const Driver later;
    later.act(OpenFile{app.host->path("game.txt")});
    CHECK(later.tally().opened_safe == 8);
    CHECK(contains(later.sentence(), "as it was saved"));
    later.click({0, 2});
    later.click({1, 2});
    later.play_out();
    CHECK(later.tally().opened_safe == 9);
    CHECK(later.tally().status() == GameStatus::Playing);
}

TEST_CASE("A game that has not begun is saved with its mines") {
    const Driver app;
    app.act(NewGame{{9, 9}, 12});
    app.key("Ctrl+C");
    CHECK(std::ranges::count(app.host->clipboard, '*') == 12);
}

TEST_CASE("An export outlives fills, files and Esc, and the window closes only after it") {
    Juggler app;
    app.act(AskForFile{FilePurpose::Export, ""});
    app.act(ChooseFile{app.host.path("calls.dot")});
    for (const Action& action : std::vector<Action>{Dismiss{}, PressCell{{0, 0}}, PasteBoard{"GG\n"},
                                                    StartLesson{0}, LeaveLesson{}, CloseWindow{}})
        app.act(action);
    REQUIRE(app.state.job(Purpose::Write) != nullptr);
    CHECK_FALSE(has_closed(app.state));
    app.settle();
    CHECK(contains(app.host.read("calls.dot"), "digraph"));
    CHECK(has_closed(app.state));
}

TEST_CASE("Edits made while a board is being saved are still unsaved") {
    Juggler app;
    app.act(ResizeBoard{{3, 3}});
    app.act(AskForFile{FilePurpose::SaveBoard, ""});
    app.act(ChooseFile{app.host.path("board.txt")});
    app.act(ResizeBoard{{2, 2}});
    app.settle();
    CHECK(std::ranges::count(app.host.read("board.txt"), '\n') >= 3);
    CHECK(app.state.workspace().has_unsaved_edits());
}

TEST_CASE("Esc leaves the editor with its last stroke, and one that is cancelled can be redone") {
    Juggler app;
    app.act(PasteBoard{"G..\n"});
    app.settle();
    app.act(ToggleEditor{});
    app.act(PressCell{{1, 0}});
    app.act(Dismiss{});
    CHECK_FALSE(app.state.workspace().is<Editing>());
    if (GENERATE(false, true)) {
        app.act(Dismiss{});
        REQUIRE(board_rows(*app.state.workspace().setup->board) == Rows{"G.."});
        app.act(Undo{Way::Forward});
    }
    app.settle();
    CHECK(board_rows(*app.state.workspace().setup->board) == Rows{"GG."});
}

TEST_CASE("A board that is undone to is unsaved once its file has been replaced") {
    const Driver app = with_edits();
    save_as(app, app.host->write("board.txt", "G..\n"));
    app.act(Confirm{});
    REQUIRE_FALSE(app.state.workspace().has_unsaved_edits());
    app.key("Ctrl+Z");
    CHECK(app.state.workspace().has_unsaved_edits());
}

TEST_CASE("The next window says where a rescued board is") {
    const Driver app = with_edits();
    app.runner->abandon();
    const Driver next(app.host->folder());
    CHECK(contains(next.state.notice.value().text, "unsaved-board-1.txt"));
}
