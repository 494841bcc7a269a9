// What the window does differently in a browser.
#include "app/browser.hpp"

#include "app/programs.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

struct InBrowser : Juggler {
    InBrowser() { move_to_browser(state); }

    void download(const Action& action, const std::string& name) {
        act(action);
        runs_after(*this, ChooseFile{host.path(name)});
    }
};

}  // namespace

TEST_CASE("In a browser every command but the size of everything has a key that the browser passes on") {
    for (const Shortcut& row : shortcuts()) {
        if (row.action.is<ChangeScale>()) continue;
        const std::string_view key = shortcut_named(row.name, true).key;
        CAPTURE(row.name, key);
        CHECK(key != "F5");
        if (key.starts_with("Ctrl+")) CHECK(contains("O S E J Z Y C V Enter Shift+Z", key.substr(5)));
        CHECK(shortcut_for_key(key)->name == row.name);
    }
    CHECK(shortcut_named("Present").key == "F5");
}

TEST_CASE("In a browser a file is downloaded, and no message names its folder") {
    InBrowser app;
    app.download(AskForFile{FilePurpose::Export, "step.png"}, "step.png");
    CHECK(notice_of(app.state).starts_with("Downloaded step.png: step 0"));
    app.download(Save{}, "board.txt");
    CHECK(notice_of(app.state) == "Downloaded board.txt.");
    runs_after(app, OpenFile{app.host.write("bad.jsonl", "{\"fillscope\":99}\n")});
    CHECK(notice_of(app.state).starts_with("bad.jsonl"));
    runs_after(app, OpenFile{app.host.write("bad.py", "def (\n")});
    CHECK(band_of(app.state).starts_with("bad.py, line 1"));
    CHECK(line_fault_of(app.state).value().line == 1);
}

TEST_CASE("In a browser a draft outlives its download and its file") {
    InBrowser app;
    const std::string file = app.host.write("fib.py", programs::fibonacci);
    runs_after(app, OpenFile{file});
    app.act(PlaceCaret{Field::Code, 0});
    app.act(TypeText{"x = 1\n"});
    app.download(Save{}, "downloaded.py");
    CHECK(app.host.read("downloaded.py").starts_with("x = 1\ndef fib"));
    CHECK(app.host.read("fib.py") == programs::fibonacci);
    std::filesystem::remove(file);

    InBrowser reloaded;
    reloaded.state.drafts = app.host.surroundings().drafts;
    REQUIRE(reloaded.state.drafts.size() == 1);
    runs_after(reloaded, OpenDraft{reloaded.state.drafts.begin()->first});
    CHECK_FALSE(reloaded.state.program()->has_file());
    runs_after(reloaded, RunCode{});
    CHECK(reloaded.state.document()->code.text().starts_with("x = 1\n"));
    CHECK(reloaded.state.document()->is_recorded());
}

TEST_CASE("In a browser no file is watched") {
    InBrowser app;
    const std::filesystem::path file = app.host.write("fib.py", programs::fibonacci);
    const auto now = std::filesystem::file_time_type::clock::now();
    runs_after(app, OpenFile{file});
    app.act(FilesSeen{{{file, now}}});
    CHECK(runs_after(app, FilesSeen{{{file, now + std::chrono::seconds(1)}}}) == 0);
    app.act(FilesSeen{{{file, std::nullopt}}});
    app.act(Tick{5});
    CHECK_FALSE(contains(band_of(app.state), "deleted"));
    CHECK_FALSE(seconds_to_next_tick(app.state));
}

TEST_CASE("In a browser a compiled program is shown, and says that it needs the desktop") {
    const std::string code = "#include <cstdio>\nint main() {\n}\n";
    InBrowser app;
    int runs = 0;
    SECTION("Opened") {
        runs += runs_after(app, OpenFile{app.host.write("a.cpp", code)});
    }
    SECTION("Dropped") {
        runs += runs_after(app, OpenFile{app.host.write("a.cpp", code), false});
    }
    SECTION("Pasted") {
        runs += runs_after(app, PasteBoard{code});
    }
    SECTION("Linked") {
        Juggler desktop;
        desktop.act(PasteBoard{code});
        runs += runs_after(app, OpenLink{copied_link(desktop.state)});
    }
    const std::string sentence =
        "Running C++ needs the desktop program. A trace that is saved there opens here.";
    CHECK(app.state.document()->code.text() == code);
    CHECK(band_of(app.state) == sentence + "\n");
    app.state.program()->task = std::make_shared<const tasks::Task>();
    for (const Action& action : {Action(RunCode{}), Action(JudgeCode{})}) {
        app.act(CloseNotice{});
        runs += runs_after(app, action);
        CHECK(notice_of(app.state) == sentence);
    }
    CHECK(runs + runs_after(app, RecordAgain{"f()"}) == 0);
}

TEST_CASE("In a browser a compiled program is not run for a comparison") {
    InBrowser app;
    app.act(AskForFile{FilePurpose::Compare, ""});
    app.act(ChooseFile{app.host.write("Main.java", "")});
    CHECK(app.state.job(Purpose::Compare) == nullptr);
    CHECK(contains(notice_of(app.state), "Java needs the desktop program"));
}

TEST_CASE("In a browser a lesson reads only files in its own folder, and runs nothing") {
    InBrowser app;
    std::filesystem::create_directory(app.host.path("site"));
    const std::string trace = read_file(test_file("fuzz/seeds/frames.jsonl"), 1 << 20);
    const std::string outside = app.host.write("outside.jsonl", trace);
    app.host.write("site/beside.jsonl", trace);
    const auto open_with = [&](const std::string& line) {
        const std::string lesson = "lesson = 2\ntitle = \"Mine\"\n[[page]]\ntext = \"Look.\"\n" + line + "\n";
        CHECK(runs_after(app, OpenFile{app.host.write("site/lesson.toml", lesson), false}) == 0);
        return notice_of(app.state);
    };
    for (const std::string& line : std::vector<std::string>{
             "trace = '../outside.jsonl'", "trace = '" + outside + "'", "task = '../task.toml'"})
        CHECK(contains(open_with(line), "the lesson's own folder"));
    CHECK(open_with("task = 'group'").empty());
    CHECK(open_with("trace = 'beside.jsonl'").empty());
    CHECK(app.state.viewer() != nullptr);
}
