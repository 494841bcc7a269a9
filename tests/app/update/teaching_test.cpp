#include "app/driver.hpp"
#include "app/programs.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/replay/stack.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

/// Answers the open question, and checks that nothing past it could be seen before.
void answer(Driver& app, bool rightly) {
    REQUIRE(open_question(app.state) != nullptr);
    const Question question = *open_question(app.state);
    for (const char* key : {"End", "→", "C", "PgDn"}) app.key(key);
    CHECK(app.step() == question.step);
    CHECK(app.sentence() == question.prompt);

    if (const Point* cell = std::get_if<Point>(&question.answer)) {
        app.click(rightly ? *cell : *cell == Point{0, 0} ? Point{1, 0} : Point{0, 0});
    } else {
        app.act(GiveAnswer{(std::get<std::size_t>(question.answer) + (rightly ? 0 : 1)) %
                           question.choices.size()});
    }
    const Judgement judgement = app.as<Quiz>().judgement.value();
    CHECK(judgement.right == rightly);
    CHECK(judgement.text.size() > 20);
}

void do_exercise(Driver& app, Exercise exercise) {
    FillOptions options = app.state.workspace().setup.value_or(Setup{}).options;
    switch (exercise) {
        case Exercise::TakeSteps:
            for (int taken = 0; taken < 4; ++taken) app.key("→");
            return;
        case Exercise::Finish: return app.key("End");
        case Exercise::Back: return app.key("←");
        case Exercise::Out: return app.key("↑");
        case Exercise::Click: return app.click({0, 1});
        case Exercise::Guard: options.guards.visited = !options.guards.visited; break;
        case Exercise::Reorder: options.order = parse_order("down,right,left,up"); break;
        case Exercise::Nothing: return;
    }
    app.act(ChangeOptions{options});
}

std::string lesson_error(const std::string& page) {
    return error_of([&] {
        read_lesson("lesson = 1\ntitle = 'T'\n[[page]]\ntext = 'x'\nboard = 'GGB'\n" + page, "mine.toml");
    });
}

}  // namespace

TEST_CASE("Each lesson plays to its end, with right answers and with wrong ones") {
    const bool rightly = GENERATE(true, false);
    Driver app;
    REQUIRE(app.state.lessons.size() == 11);
    app.act(StartLesson{0});
    for (const Lesson& lesson : app.state.lessons) {
        int questions = 0;
        int exercises = 0;
        for (const Page& page : lesson.pages) {
            INFO(lesson.title << ": " << page.text);
            REQUIRE(page_of(app.state) == &page);
            CHECK_FALSE(app.as<LessonRun>().exercise_done);
            if (page.ask) {
                answer(app, rightly);
                ++questions;
            } else if (page.task) {
                app.act(StartExercise{page.task});
                if (rightly) app.rewrite(programs::group);
                app.key("Ctrl+J");
                app.act(ShowTab{Tab::Lessons});
                CHECK(app.as<LessonRun>().exercise_done == rightly);
                ++questions;
            } else {
                do_exercise(app, page.exercise);
                CHECK(app.as<LessonRun>().exercise_done);
                ++exercises;
            }
            CHECK(app.error().empty());
            app.key("Enter");
        }
        CHECK(std::min(questions, exercises) > 0);
        CHECK(app.state.settings.lessons.at(lesson.title) == Score{rightly ? questions : 0, questions});
        app.act(Proceed{});
    }
    CHECK_FALSE(app.state.workspace().is<LessonRun>());
}

TEST_CASE("Predicting asks every kind of question, and each answer is what then happens") {
    Driver app;
    app.act(SetSpeed{99});
    app.key("Q");
    std::map<Ask, int> asked;
    for (int turn = 0; app.as<Quiz>().question; ++turn) {
        app.play_out();
        const Question question = *app.as<Quiz>().question;
        answer(app, turn % 2 == 0);
        ++asked[question.ask];
        const Position& now = app.viewer().replay.position();
        if (question.ask == Ask::Count)
            CHECK(question.choices[std::get<std::size_t>(question.answer)] == "46");
        if (question.ask == Ask::NextCell || question.ask == Ask::ReturnTo) {
            CHECK(frames(app.viewer().trace(), now, now.depth, 1).front().call.cell ==
                  std::get<Point>(question.answer));
        }
        app.key("Enter");
    }
    CHECK(asked.size() == 4);
    const Score score = app.as<Quiz>().score;
    CHECK(score.asked > 10);
    CHECK(score.right == (score.asked + 1) / 2);
}

TEST_CASE("A wrong cell is explained by its place in the call's order") {
    Progress progress;
    const Trace trace = record_fill("connected", drawn({"BGB"}), {.at = {1, 0}}).trace;
    const Survey survey(trace, progress);
    const Question question = find_question(trace, survey, Ask::NextCell, 3).value();
    Replay replay(trace);
    replay.seek(question.step);
    CHECK(judge(replay, survey, question, Point{0, 0}).right);
    CHECK(contains(judge(replay, survey, question, Point{2, 0}).text, "had its turn already"));
    CHECK(contains(judge(replay, survey, question, Point{1, 1}).text, "gets its turn later"));
    CHECK(contains(judge(replay, survey, question, Point{2, 1}).text, "not one of the neighbours"));
}

TEST_CASE("A mistake in a lesson is reported with its line") {
    CHECK(lesson_error("").empty());
    for (const char* mistake : {"ask = 'colour'", "at = [3, 0]", "answer = 4", "without = ['luck']",
                                "start = 999", "do = 4", "order = 'sideways'", "algorithm = 'mines-simple'",
                                "show = 'marks'", "erase = yes", "program = 'fill.py'", "trace = 'none.fill'",
                                "task = 'juggling'", "empty = 'Z'", "names = 'water'", "question = 'Why?'"}) {
        INFO(mistake);
        CHECK(lesson_error(mistake).starts_with("mine.toml, line 6: "));
    }
    CHECK(contains(lesson_error("start = 'end'\nask = 'outcome'"),
                   "line 7: ask: this fill has no such question"));
    CHECK(contains(error_of([] { read_lesson("lesson = 3", "new.toml"); }), "newer fillscope"));
}

TEST_CASE("A lesson of version 1 opens whole, also as Windows saves it") {
    const std::string bytes = read_file(test_file("data/lesson-v1.toml"), 1 << 16);
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char byte : bytes) from_windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    const Lesson lesson = read_lesson(GENERATE_REF(bytes, from_windows), "lesson.toml");
    REQUIRE(lesson.pages.size() == 2);
    const Page& first = lesson.pages[0];
    const FillOptions& options = lesson.pages[1].setup.options;
    CHECK(board_rows(*first.setup.board) == Rows{"GGB", "GBG"});
    CHECK(options == FillOptions{{1, 0},
                                 true,
                                 2,
                                 {.match = false},
                                 8,
                                 Order{direction::left, direction::down_right},
                                 9,
                                 options.event_limit});
    CHECK(first.overlays == Overlays{false, true, false, true, true});
    CHECK((first.shows_findings && first.rival->name == "queue" && first.exercise == Exercise::Out &&
           std::get<PageStart::Place>(first.start.at) == PageStart::Place::Deepest));
    CHECK((lesson.pages[1].ask == Ask::NextCell && lesson.pages[1].rival == nullptr));
}
