// Going through a lesson.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

void show_page(State& state, std::size_t number) {
    Workspace& workspace = state.workspace(Tab::Lessons);
    LessonRun& run = std::get<LessonRun>(workspace.subject);
    run.page = number;
    run.exercise_done = false;
    run.finished = false;
    const Page& page = state.lessons[run.lesson].pages[number];
    workspace.mode = {};
    workspace.cursor.reset();
    workspace.rival = page.rival;
    workspace.overlays = page.overlays;
    workspace.panel = page.shows_findings    ? Panel::Findings
                      : page.shows_variables ? Panel::Variables
                                             : Panel::Stack;
    workspace.stage = page.shows_task   ? std::optional(Stage::Task)
                      : page.shows_tree ? std::optional(Stage::Tree)
                                        : std::nullopt;
    if (page.setup.board) return start_fill(state, Tab::Lessons, page.setup, Arrive::OnPage);
    state.tab = Tab::Lessons;
    workspace.setup.reset();
    if (page.trace) return start(state, Tab::Lessons, work::OpenPage{{}, page.trace});
    for (const Purpose purpose : {Purpose::Record, Purpose::Compare, Purpose::Examine})
        cancel(state, purpose, Tab::Lessons);
    workspace.viewer.reset();
    state.presenting = false;
}

bool does_exercise(const State& state, const Page& page, Step start, const Action& action) {
    if (page.exercise == Exercise::Nothing || state.viewer() == nullptr) return false;
    const Viewer& viewer = *state.viewer();
    const FillOptions options = state.workspace().setup.value_or(Setup{}).options;
    const auto* step = action.as<TakeStep>();
    switch (page.exercise) {
        case Exercise::TakeSteps:
            return (step != nullptr || action.is<Advance>()) &&
                   viewer.replay.step() >= std::min(start + 4, viewer.trace().steps());
        case Exercise::Finish: return viewer.clock() == viewer.last_step();
        case Exercise::Back: return step != nullptr && step->way == Way::Backward;
        case Exercise::Out: return step != nullptr && step->stride == Stride::Out;
        case Exercise::Click:
            return options.at != page.setup.options.at || state.workspace().setup->board != page.setup.board;
        case Exercise::Guard: return options.guards != page.setup.options.guards;
        case Exercise::Reorder:
            return order_of(*page.setup.algorithm, options) !=
                   order_of(*page.setup.algorithm, page.setup.options);
        case Exercise::Nothing: break;
    }
    return false;
}

}  // namespace

void turn_page(State& state, Way way) {
    LessonRun& run = std::get<LessonRun>(state.workspace().subject);
    const Lesson& lesson = state.lessons[run.lesson];
    if (way == Way::Backward) return show_page(state, run.page - (run.page > 0 && !run.finished ? 1 : 0));
    if (run.finished)
        return run.lesson + 1 < state.lessons.size() ? handle(state, StartLesson{run.lesson + 1})
                                                     : handle(state, LeaveLesson{});
    if (run.page + 1 < lesson.pages.size()) return show_page(state, run.page + 1);

    run.finished = true;
    state.workspace().mode = {};
}

void handle(State& state, const StartLesson& action) {
    if (action.index >= state.lessons.size()) return;
    state.workspace(Tab::Lessons).subject = LessonRun{action.index};
    show_page(state, 0);
}

void handle(State& state, const GoToPage& action) {
    const LessonRun* run = state.workspace().as<LessonRun>();
    if (run != nullptr && action.index < state.lessons[run->lesson].pages.size())
        show_page(state, action.index);
}

void finish(State& state, Tab tab, const work::OpenPage& /*work*/, const SharedRecorded& recorded) {
    show_recorded(state, tab, recorded, Arrive::OnPage);
}

void handle(State& state, const LeaveLesson& /*action*/) {
    if (page_of(state) == nullptr) return;
    empty_tab(state, Tab::Lessons);
    state.presenting = false;
}

void begin_page(State& state) {
    Workspace& workspace = state.workspace(Tab::Lessons);
    LessonRun& run = std::get<LessonRun>(workspace.subject);
    const Page& page = state.lessons[run.lesson].pages[run.page];
    Viewer& viewer = workspace.viewer.value();
    run.start = page.start.in(viewer.trace());
    const std::optional<Question> question = page.question_on(viewer.trace(), viewer.survey());
    if (question) workspace.mode = Quiz{question};
    viewer.seek(question ? question->step : run.start);
}

bool is_turning_page(const State& state) {
    const Job* job = state.job(Purpose::Record, state.tab);
    const auto* fill = job != nullptr ? std::get_if<work::RecordFill>(&job->work) : nullptr;
    return fill != nullptr ? fill->arrive == Arrive::OnPage
                           : job != nullptr && std::holds_alternative<work::OpenPage>(job->work);
}

void note_exercise(State& state, const Action& action) {
    LessonRun* run = state.workspace().as<LessonRun>();
    if (run == nullptr) return;
    const Page& page = *page_of(state);
    if (!is_recording(state) && does_exercise(state, page, run->start, action)) run->exercise_done = true;
    if (page.task && state.settings.solved.contains(key_of(*page.task)))
        run->answers[run->page] = run->exercise_done = true;
    // As it goes, since a learner may never press Finish.
    if (!run->finished && run->answers.empty()) return;
    const Lesson& lesson = state.lessons[run->lesson];
    Score& best = state.settings.lessons[lesson.title];
    if (run->score(lesson).beats(best)) best = run->score(lesson);
}

}  // namespace fillscope::app
