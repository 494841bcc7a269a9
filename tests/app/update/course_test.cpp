// The course, and what a teacher's lesson can hold.
#include <fmt/core.h>

#include "app/driver.hpp"
#include "app/programs.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/trace/trace_file.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

std::vector<std::string> sentences_of(const Trace& trace) {
    std::vector<std::string> sentences;
    for (Replay replay(trace); !replay.at_end(); sentences.push_back(narrate(replay)))
        replay.seek(replay.step() + 1);
    return sentences;
}

void open_page(const Driver& app, std::string_view title, std::size_t page) {
    const auto found = std::ranges::find(app.state.lessons, title, &Lesson::title);
    app.act(StartLesson{static_cast<std::size_t>(found - app.state.lessons.begin())});
    app.act(GoToPage{page});
}

}  // namespace

TEST_CASE("Our lessons' files are sound, and each trace is what its program does") {
    const Scratch scratch;
    int traces = 0;
    for (const auto& file : std::filesystem::directory_iterator(test_file("../lessons"))) {
        INFO(file.path());
        Progress progress;
        if (file.path().extension() == ".toml") {
            CHECK_NOTHROW(read_lesson(read_file(file, 1 << 20), file.path().string()));
            continue;
        }
        const Trace saved = open_trace(file.path(), progress);
        std::string source;
        for (const std::string& line : saved.header().listings.at(0).lines) source += line + "\n";
        CHECK(sentences_of(saved) ==
              sentences_of(record_program({.program = scratch.write("a.py", source), .timeout_seconds = 600},
                                          progress)));
        ++traces;
    }
    CHECK(traces == 5);
}

TEST_CASE("The scores of version 1 stay with their lessons") {
    const Scratch scratch;
    std::filesystem::copy_file(test_file("data/settings-v1.toml"), scratch.path("settings.toml"));
    const Driver app(scratch.folder());
    CHECK(app.state.settings.lessons.at(app.state.lessons.at(3).title) == Score{1, 2});
    CHECK(LessonRun{}.score(app.state.lessons.at(3)).asked == 2);
}

TEST_CASE("A teacher's lesson shows a trace, asks its own question and sets a task, and runs nothing") {
    const Scratch scratch;
    const std::string tells = "open(r'" + scratch.path("ran") + "', 'w')\n";
    REQUIRE(run_fillscope({"record", scratch.write("fib.py", tells + programs::fibonacci), "-o",
                           scratch.path("fib.fill")})
                .status == 0);
    std::filesystem::remove(scratch.path("ran"));
    scratch.write("answer.py", tells + "def ones(grid):\n    return sum(map(sum, grid))\n");
    scratch.write("ones.toml",
                  "task = 1\nstatement = 'Count the ones.'\nfunctions = ['ones']\ncells = [0, 1]\nreference "
                  "= 'answer.py'\n");
    const Driver app;
    app.act(OpenFile{scratch.write("mine.toml", read_file(test_file("data/lesson-v2.toml"), 1 << 16))});
    REQUIRE(app.error().empty());
    app.act(GoToPage{2});
    CHECK(app.sentence() == "What will fib(n=4) return?");
    const Question question = *open_question(app.state);
    CHECK(question.choices.at(std::get<std::size_t>(question.answer)) == "3");
    app.act(GoToPage{1});
    app.key("2");
    CHECK(app.as<Quiz>().judgement->text == "Right. So.");
    app.act(GoToPage{0});
    app.act(StartExercise{page_of(app.state)->task});
    app.type("return sum(row.count(1) for row in grid)");
    CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));

    app.key("Ctrl+J");
    CHECK(std::filesystem::exists(scratch.path("ran")));
    app.act(ShowTab{Tab::Lessons});
    for (int page = 0; page < 3; ++page) app.act(Proceed{});
    CHECK(app.state.settings.lessons.at("Mine") == Score{2, 3});
}

TEST_CASE("A lesson can say that 0 is water") {
    const Driver app;
    app.act(OpenFile{app.host->write("sea.toml", R"(lesson = 2
title = "Sea"
[[page]]
text = "x"
board = "0110\n0001"
empty = 0
names = { 0 = "water", 1 = "land" }
[[page]]
text = "y"
algorithm = "sweep"
start = "end"
)")});
    app.act(Seek{2});
    CHECK(contains(app.sentence(), "(1, 0) joins the land group"));
    app.act(Proceed{});
    CHECK(contains(app.sentence(), "2 groups"));
}

TEST_CASE("Only a step back ticks that exercise") {
    const Driver app;
    open_page(app, "The marks", 4);
    app.click({0, 0});
    CHECK_FALSE(app.as<LessonRun>().exercise_done);
    app.key("→");
    app.key("PgUp");
    CHECK(app.as<LessonRun>().exercise_done);
}

TEST_CASE("A clicker steps, waits at a question, and turns the page; and a score needs no Finish") {
    const Driver app;
    app.act(StartLesson{0});
    for (int press = 0; press < 40; ++press) app.key("PgDn");
    REQUIRE(app.as<LessonRun>().page == 1);
    app.act(GiveAnswer{open_question(app.state)->answer});
    CHECK(app.state.settings.lessons.at(app.state.lessons[0].title) == Score{1, 3});
    app.key("PgDn");
    CHECK(app.as<LessonRun>().page == 2);
}

TEST_CASE("Where the choices are digits, a key gives that digit and not that place") {
    const Driver app;
    open_page(app, "The tree of Fibonacci", 2);
    REQUIRE(open_question(app.state)->choices == Rows{"3", "4", "5", "6"});
    CHECK(keys_of({.choices = {"12", "1", "0", "3"}}) == std::vector{2, 1, 4, 3});
    app.key("1");
    CHECK_FALSE(app.as<Quiz>().judgement);
    app.key("3");
    CHECK(app.as<Quiz>().judgement.value().right);
}

TEST_CASE("A chain has as many numbered parts as links") {
    const Driver app;
    open_page(app, "Sweeping and chains", 2);
    const Trace& trace = app.viewer().trace();
    Rows names;
    for (const EventIndex event : trace.major_phases())
        names.emplace_back(trace.text(trace.event_after(trace.position(event)).text));
    CHECK(names == Rows{"chain 1", "chain 2", "nothing pops"});
}

TEST_CASE("Predict asks what calls return, and the answer is what they then do") {
    const Driver app;
    app.act(OpenFile{app.host->write("fib.py", programs::fibonacci)});
    app.act(SetSpeed{99});
    app.key("Q");
    Rows asked;
    for (; app.as<Quiz>().question; app.key("Enter")) {
        app.play_out();
        const Question question = *open_question(app.state);
        app.act(GiveAnswer{question.answer});
        const std::string call = question.prompt.substr(10, 8),
                          result = question.choices.at(std::get<std::size_t>(question.answer));
        CHECK(app.sentence().starts_with(fmt::format("{} returns {}.", call, result)));
        CHECK(std::set(question.choices.begin(), question.choices.end()).size() == 4);
        asked.push_back(call);
    }
    CHECK((asked.size() > 4 && asked.back() == "fib(n=4)"));
}
