// Predicting, and going through a lesson.
#include "app/update/handlers.hpp"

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
    Quiz& quiz = std::get<Quiz>(workspace.mode);
    quiz = {next_prediction(viewer, quiz.score.asked), std::nullopt, quiz.score};
    viewer.inspected.reset();
    viewer.forget_picked_frame();
    viewer.playback = {.playing = !viewer.replay.at_end()};
}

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
    workspace.panel = page.shows_findings ? Panel::Findings : Panel::Stack;
    start_fill(state, Tab::Lessons, page.setup, Arrive::OnPage);
}

void turn_page(State& state, Way way) {
    LessonRun& run = std::get<LessonRun>(state.workspace().subject);
    const Lesson& lesson = state.lessons[run.lesson];
    if (way == Way::Backward) return show_page(state, run.page - (run.page > 0 && !run.finished ? 1 : 0));
    if (run.finished)
        return run.lesson + 1 < state.lessons.size() ? handle(state, StartLesson{run.lesson + 1})
                                                     : handle(state, LeaveLesson{});
    if (lesson.pages[run.page].ask && !run.answers.contains(run.page)) return;
    if (run.page + 1 < lesson.pages.size()) return show_page(state, run.page + 1);

    run.finished = true;
    state.workspace().mode = {};
    Score& best = state.settings.lessons[lesson.title];
    if (run.score().beats(best)) best = run.score();
}

bool does_exercise(const State& state, const Page& page, Step start, const Action& action) {
    const Viewer& viewer = *state.viewer();
    const FillOptions& options = state.workspace().setup->options;
    const auto* step = std::get_if<TakeStep>(&action);
    switch (page.exercise) {
        case Exercise::TakeSteps: return viewer.replay.step() >= std::min(start + 4, viewer.trace().steps());
        case Exercise::Finish: return viewer.clock() == viewer.last_step();
        case Exercise::Back:
            return viewer.replay.step() < start || (step != nullptr && step->way == Way::Backward);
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
    if (!workspace.viewer || page_of(state) != nullptr) return;
    if (workspace.is<Quiz>()) {
        workspace.mode = {};
        return;
    }
    if (workspace.viewer->trace().steps() == 0)
        return notify(state, "There is no fill to predict yet. Click a cell first.");
    if (!workspace.viewer->trace().header().calls_have_cells)
        return notify(state, "Predict asks about cells, and these calls have none.");
    stop_comparing(state, state.tab);
    if (workspace.viewer->replay.at_end()) go_to(state, 0);
    workspace.mode = Quiz{};
    ask_next(workspace);
}

void handle(State& state, const GiveAnswer& action) {
    const Question* asked = open_question(state);
    if (asked == nullptr || action.answer.index() != asked->answer.index()) return;
    if (const auto* choice = std::get_if<std::size_t>(&action.answer);
        choice != nullptr && *choice >= asked->choices.size())
        return;
    Viewer& viewer = *state.viewer();
    Quiz& quiz = std::get<Quiz>(state.workspace().mode);
    quiz.judgement = judge(viewer.replay, viewer.survey(), *asked, action.answer, listing_of(state));
    quiz.score = {quiz.score.right + (quiz.judgement->right ? 1 : 0), quiz.score.asked + 1};
    LessonRun* run = state.workspace().as<LessonRun>();
    if (run != nullptr) run->answers.try_emplace(run->page, quiz.judgement->right);
    // Showing the finished count would give away every question still to come.
    if (asked->ask != Ask::Count || run != nullptr) go_to(state, asked->reveal);
}

void handle(State& state, const Proceed& action) {
    Workspace& workspace = state.workspace();
    if (page_of(state) != nullptr) return turn_page(state, action.way);
    const Quiz* quiz = workspace.as<Quiz>();
    if (quiz == nullptr || !quiz->judgement || !quiz->question || action.way == Way::Backward) return;
    workspace.viewer->seek(std::max<Step>({workspace.viewer->replay.step(), quiz->question->step, 1}));
    ask_next(workspace);
}

void handle(State& state, const StartLesson& action) {
    if (action.index >= state.lessons.size()) return;
    state.workspace(Tab::Lessons).subject = LessonRun{action.index};
    show_page(state, 0);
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
    const auto question =
        page.ask ? find_question(viewer.trace(), viewer.survey(), *page.ask, run.start) : std::nullopt;
    if (question) workspace.mode = Quiz{question};
    viewer.seek(question ? question->step : run.start);
}

bool is_turning_page(const State& state) {
    const Job* job = state.job(Purpose::Record, state.tab);
    const auto* fill = job != nullptr ? std::get_if<work::RecordFill>(&job->work) : nullptr;
    return fill != nullptr && fill->arrive == Arrive::OnPage;
}

void restart_quiz(Workspace& workspace) {
    if (!workspace.is<Quiz>()) return;
    if (workspace.is<LessonRun>() || !workspace.viewer->trace().header().calls_have_cells) {
        workspace.mode = {};
        return;
    }
    workspace.rival = nullptr;
    if (!workspace.is<Game>()) workspace.viewer->seek(0);
    ask_next(workspace);
}

void note_exercise(State& state, const Action& action) {
    LessonRun* run = state.workspace().as<LessonRun>();
    if (run != nullptr && !is_recording(state) && does_exercise(state, *page_of(state), run->start, action))
        run->exercise_done = true;
}

}  // namespace fillscope::app
