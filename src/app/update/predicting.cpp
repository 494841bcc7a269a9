// Predicting, and answering any question.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

bool can_be_predicted(const Trace& trace) {
    return trace.header().calls_have_cells || step_before_result(trace, opening_step(trace));
}

std::optional<Question> next_result(const Viewer& viewer, Step from) {
    const std::optional<Step> step = step_before_result(viewer.trace(), from);
    return step ? find_question(viewer.trace(), viewer.survey(), Ask::Result, *step) : std::nullopt;
}

/// The kinds take turns, a few steps apart; on a long trace, far enough apart to see it all in a sitting.
std::optional<Question> next_prediction(const Viewer& viewer, int asked) {
    const Trace& trace = viewer.trace();
    const Step now = viewer.replay.step();
    const Step spacing = std::min<Step>(trace.steps() / 40, 200);
    if (!trace.header().calls_have_cells)
        return next_result(viewer, std::max(now, opening_step(trace)) + spacing);
    // What a closed cell of a minefield holds could only be guessed.
    const bool is_secret = trace.header().layer_with(LayerRole::Mines).has_value();
    const bool is_at_start = now == 0 || (asked == 0 && now == opening_step(trace));
    if (is_at_start && !is_secret && trace.major_phases().empty())
        return find_question(trace, viewer.survey(), Ask::Count,
                             std::min(std::max<Step>(1, now), trace.steps()));

    constexpr std::array kinds{Ask::NextCell, Ask::Outcome, Ask::ReturnTo};
    const Step from = now + 2 + static_cast<Step>(asked * 3 % 5) + spacing;
    if (auto question = asked % 4 == 2 ? next_result(viewer, from) : std::nullopt) return question;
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
    if (!can_be_predicted(workspace.viewer->trace()))
        return notify(state, "Predict asks about cells and results, and these calls have neither.");
    handle(state, StopTyping{});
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
    if (state.notice && !state.notice->is_error) state.notice.reset();
    quiz.judgement = judge(viewer.replay, viewer.survey(), *asked, action.answer, listing_of(state));
    quiz.score = {quiz.score.right + (quiz.judgement->right ? 1 : 0), quiz.score.asked + 1};
    LessonRun* run = state.workspace().as<LessonRun>();
    if (run != nullptr) run->answers.try_emplace(run->page, quiz.judgement->right);
    // Showing the finished count would give away every question still to come.
    if (asked->ask != Ask::Count || run != nullptr) go_to(state, asked->reveal);
    if (asked->ask == Ask::Result && !state.settings.reduced_motion) viewer.playback.motion = 0;
}

void handle(State& state, const AnswerByKey& action) {
    const Question* asked = open_question(state);
    if (asked == nullptr) return;
    const std::vector<int> keys = keys_of(*asked);
    handle(state, GiveAnswer{static_cast<std::size_t>(std::ranges::find(keys, action.digit) - keys.begin())});
}

void handle(State& state, const Proceed& action) {
    Workspace& workspace = state.workspace();
    if (page_of(state) != nullptr) return turn_page(state, action.way);
    const Quiz* quiz = workspace.as<Quiz>();
    if (quiz == nullptr || !quiz->judgement || !quiz->question || action.way == Way::Backward) return;
    workspace.viewer->seek(std::max<Step>({workspace.viewer->replay.step(), quiz->question->step, 1}));
    ask_next(workspace);
}

void restart_quiz(Workspace& workspace) {
    if (!workspace.is<Quiz>()) return;
    if (workspace.is<LessonRun>() || !can_be_predicted(workspace.viewer->trace())) {
        workspace.mode = {};
        return;
    }
    workspace.rival = nullptr;
    if (!workspace.is<Game>()) workspace.viewer->seek(0);
    ask_next(workspace);
}

}  // namespace fillscope::app
