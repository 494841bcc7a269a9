// Predicting, and going through a lesson.
#include "app/handlers.hpp"

namespace fillscope::app {
namespace {

/// The kinds take turns, a few steps apart; on a long trace, far enough apart to see it all in a sitting.
std::optional<Question> next_prediction(const Viewer& viewer, int asked) {
    const Trace& trace = viewer.trace();
    const Step now = viewer.replay.step();
    // What a closed cell of a minefield holds could only be guessed.
    const bool is_secret = trace.header().layer_with(LayerRole::Mines).has_value();
    const bool is_at_start = now == 0 || (asked == 0 && now == opening_step(trace));
    if (is_at_start && !is_secret && trace.major_phases().empty())
        return find_question(trace, viewer.survey(), Ask::Count,
                             std::min(std::max<Step>(1, now), trace.steps()));

    constexpr std::array kinds{Ask::NextCell, Ask::Outcome, Ask::ReturnTo};
    const Step from = now + 2 + static_cast<Step>(asked * 3 % 5) + std::min<Step>(trace.steps() / 40, 200);
    for (std::size_t turn = 0; turn < kinds.size(); ++turn) {
        const Ask ask = kinds[(static_cast<std::size_t>(asked) + kinds.size() - 1 + turn) % kinds.size()];
        if (ask == Ask::Outcome && is_secret) continue;
        if (auto question = find_question(trace, viewer.survey(), ask, from)) return question;
    }
    return std::nullopt;
}

void ask_next(Workspace& workspace) {
    Viewer& viewer = *workspace.viewer;
    Quiz& quiz = workspace.quiz.value();
    quiz = {next_prediction(viewer, quiz.score.asked), std::nullopt, quiz.score};
    viewer.rival.reset();
    viewer.inspected.reset();
    viewer.forget_picked_frame();
    viewer.playback = {.playing = !viewer.replay.at_end()};
}

void show_page(State& state, std::size_t number) {
    LessonRun& run = state.lesson_run.value();
    run.page = number;
    run.exercise_done = false;
    run.finished = false;
    const Page page = state.lessons[run.lesson].pages[number];
    Workspace& workspace = state.workspace(Tab::Lessons);
    workspace.quiz.reset();
    workspace.cursor.reset();
    workspace.rival = page.rival;
    workspace.overlays = page.overlays;
    workspace.panel = page.shows_findings ? Panel::Findings : Panel::Stack;
    start_fill(state, Tab::Lessons, page.setup, Arrive::AtStart, [page](State& later) {
        Workspace& shown = later.workspace(Tab::Lessons);
        Viewer& viewer = *shown.viewer;
        const auto question =
            page.ask ? find_question(viewer.trace(), viewer.survey(), *page.ask, page.start) : std::nullopt;
        if (question) shown.quiz = Quiz{question, std::nullopt, {}};
        const bool at_end = page.start > 0 && page.start == viewer.trace().steps();
        viewer.seek(question ? question->step : at_end ? viewer.last_step() : page.start);
    });
}

void turn_page(State& state, Way way) {
    LessonRun& run = state.lesson_run.value();
    const Lesson& lesson = state.lessons[run.lesson];
    if (way == Way::Backward) return show_page(state, run.page - (run.page > 0 && !run.finished ? 1 : 0));
    if (run.finished)
        return run.lesson + 1 < state.lessons.size() ? handle(state, StartLesson{run.lesson + 1})
                                                     : handle(state, LeaveLesson{});
    if (lesson.pages[run.page].ask && !run.answers.contains(run.page)) return;
    if (run.page + 1 < lesson.pages.size()) return show_page(state, run.page + 1);

    run.finished = true;
    state.workspace().quiz.reset();
    Score& best = state.settings.lessons[lesson.title];
    if (run.score().right >= best.right || run.score().asked != best.asked) best = run.score();
}

bool does_exercise(const State& state, const Page& page, const Action& action) {
    const Viewer& viewer = *state.viewer();
    const FillOptions& options = state.workspace().setup->options;
    const auto* step = std::get_if<TakeStep>(&action);
    switch (page.exercise) {
        case Exercise::TakeSteps:
            return viewer.replay.step() >= std::min(page.start + 4, viewer.trace().steps());
        case Exercise::Finish: return viewer.clock() == viewer.last_step();
        case Exercise::Back:
            return viewer.replay.step() < page.start || (step != nullptr && step->way == Way::Backward);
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

void handle(State& state, const TogglePredict& /*action*/) {
    Workspace& workspace = state.workspace();
    if (!workspace.viewer || state.tab == Tab::Lessons) return;
    if (workspace.quiz) return workspace.quiz.reset();
    if (workspace.viewer->trace().steps() == 0)
        return notify(state, "There is no fill to predict yet. Click a cell first.");
    if (!workspace.viewer->trace().header().calls_have_cells)
        return notify(state, "Predict asks about cells, and these calls have none.");
    workspace.editor.active = false;
    workspace.rival = nullptr;
    if (workspace.viewer->replay.at_end()) go_to(state, 0);
    workspace.quiz.emplace();
    ask_next(workspace);
}

void handle(State& state, const GiveAnswer& action) {
    const Question* asked = open_question(state);
    if (asked == nullptr || action.answer.index() != asked->answer.index()) return;
    if (const auto* choice = std::get_if<std::size_t>(&action.answer);
        choice != nullptr && *choice >= asked->choices.size())
        return;
    Viewer& viewer = *state.viewer();
    Quiz& quiz = state.workspace().quiz.value();
    quiz.judgement = judge(viewer.replay, viewer.survey(), *asked, action.answer, listing_of(state));
    quiz.score = {quiz.score.right + (quiz.judgement->right ? 1 : 0), quiz.score.asked + 1};
    if (state.tab == Tab::Lessons && state.lesson_run)
        state.lesson_run->answers.try_emplace(state.lesson_run->page, quiz.judgement->right);
    // Showing the finished count would give away every question still to come.
    if (asked->ask != Ask::Count || state.tab == Tab::Lessons) go_to(state, asked->reveal);
}

void handle(State& state, const Proceed& action) {
    Workspace& workspace = state.workspace();
    if (page_of(state) != nullptr) return turn_page(state, action.way);
    if (!workspace.quiz || !workspace.quiz->judgement || !workspace.quiz->question ||
        action.way == Way::Backward)
        return;
    workspace.viewer->seek(
        std::max<Step>({workspace.viewer->replay.step(), workspace.quiz->question->step, 1}));
    ask_next(workspace);
}

void handle(State& state, const StartLesson& action) {
    if (action.index >= state.lessons.size()) return;
    state.lesson_run = LessonRun{action.index};
    show_page(state, 0);
}

void handle(State& state, const LeaveLesson& /*action*/) {
    if (state.tab != Tab::Lessons) return;
    cancel_job(state);
    state.lesson_run.reset();
    state.workspace() = {};
    state.presenting = false;
}

void restart_quiz(State& state, Tab tab) {
    Workspace& workspace = state.workspace(tab);
    if (tab == Tab::Lessons || !workspace.viewer->trace().header().calls_have_cells) workspace.quiz.reset();
    if (!workspace.quiz) return;
    if (tab != Tab::Mines) workspace.viewer->seek(0);
    ask_next(workspace);
}

void note_exercise(State& state, const Action& action) {
    const Page* page = page_of(state);
    if (page == nullptr || state.viewer() == nullptr || !state.workspace().setup || state.job.task.started())
        return;
    if (does_exercise(state, *page, action)) state.lesson_run->exercise_done = true;
}

}  // namespace fillscope::app
