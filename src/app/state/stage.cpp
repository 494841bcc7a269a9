#include "app/state/stage.hpp"

namespace fillscope::app {

const tasks::Task* task_of(const State& state) {
    if (const Program* program = state.workspace().as<Program>()) return program->task.get();
    return page_of(state) != nullptr ? page_of(state)->task.get() : nullptr;
}

const Page* page_setting_task(const State& state) {
    const Program* program = state.workspace().as<Program>();
    const LessonRun* run = state.workspace(Tab::Lessons).as<LessonRun>();
    if (program == nullptr || !program->task || run == nullptr) return nullptr;
    const Page& page = state.lessons[run->lesson].pages[run->page];
    return page.task && key_of(*page.task) == key_of(*program->task) ? &page : nullptr;
}

std::vector<Stage> stages_of(const State& state) {
    const Trace* trace = state.viewer() != nullptr ? &state.viewer()->trace() : nullptr;
    const Program* program = state.workspace().as<Program>();
    const Question* question = open_question(state);
    if (state.workspace().is_painting() || is_comparing(state) ||
        (question != nullptr && (question->choices.empty() || !visibility_of(state).way_back)))
        return {Stage::Board};

    std::vector<Stage> stages;
    if (trace != nullptr && (trace->has_board() || !trace->header().has_frames))
        stages.push_back(Stage::Board);
    if (stages.empty() && program != nullptr && program->task && program->board)
        stages.push_back(Stage::Board);
    if (trace != nullptr && has_call_tree(*trace)) stages.push_back(Stage::Tree);
    if (trace != nullptr && !trace->has_board() && trace->header().has_frames)
        stages.push_back(Stage::Frames);
    if (task_of(state) != nullptr)
        stages.insert(trace != nullptr ? stages.end() : stages.begin(), Stage::Task);
    return stages;
}

std::optional<Stage> stage_of(const State& state) {
    const std::vector<Stage> stages = stages_of(state);
    if (stages.empty()) return std::nullopt;
    const auto chosen =
        std::ranges::find_if(stages, [&](Stage stage) { return stage == state.workspace().stage; });
    return chosen != stages.end() ? *chosen : stages.front();
}

bool shows_given_board(const State& state) {
    const Program* program = state.workspace().as<Program>();
    return program != nullptr && program->board && stage_of(state) == Stage::Board &&
           (state.workspace().is<Painting>() || state.viewer() == nullptr ||
            !state.viewer()->trace().has_board());
}

std::optional<TreeGeometry> tree_geometry_of(const State& state) {
    const CallTree* tree = stage_of(state) == Stage::Tree ? state.viewer()->answer(study::Tree{}) : nullptr;
    if (tree == nullptr) return std::nullopt;
    return TreeGeometry(*tree, state.board_view, state.scale, state.viewer()->tree);
}

}  // namespace fillscope::app
