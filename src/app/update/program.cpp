// Recording a user's program, again whenever it is saved, and talking to it while it runs.
#include "app/update/handlers.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

void run_program(State& state) {
    start(state, Tab::Code, work::RunProgram{{}, state.program()->request});
}

template <class Told, class... Words>
Commands tell_program(const State& state, const Words&... words) {
    const Job* run = state.job(Purpose::Record, Tab::Code);
    return run != nullptr ? Commands{Told{run->id, words...}} : Commands{};
}

}  // namespace

void open_program(State& state, const OpenFile& action) {
    RecordRequest request = action.how;
    request.program = action.path;
    request.is_attended = true;
    request.input = ProgramInput::FromConversation;
    request.output = ProgramOutput::InConversation;
    cancel(state, Purpose::Open);
    empty_tab(state, Tab::Code);
    state.tab = Tab::Code;
    state.workspace().subject =
        Program{.request = std::move(request), .first_step = action.step, .files = {action.path}};
    run_program(state);
}

void finish(State& state, Tab tab, const work::RunProgram& work, const SharedRecorded& recorded) {
    Workspace& workspace = state.workspace(tab);
    Program& program = std::get<Program>(workspace.subject);
    const Header& header = recorded->trace.header();
    program.failure.clear();
    program.sample_call = work.request.call.empty() ? header.note(call_note) : "";
    // A run that broke may not have got as far as its imports, or through one.
    if (header.ending == Ending::Finished) program.files.resize(1);
    for (std::size_t imported = 1; imported < header.listings.size(); ++imported) {
        const std::filesystem::path file =
            work.request.program.parent_path() / header.listings[imported].file;
        if (std::ranges::count(program.files, file) == 0) program.files.push_back(file);
    }

    const bool has_moved =
        workspace.viewer && workspace.viewer->replay.step() != opening_step(workspace.viewer->trace());
    show_recorded(state, tab, recorded, has_moved ? Arrive::AsBefore : Arrive::AtStart);
    if (const auto step = std::exchange(program.first_step, std::nullopt)) workspace.viewer->seek(*step);
}

void handle(State& state, const RecordAgain& action) {
    if (state.program() == nullptr) return;
    Program& program = *state.program();
    // A sample that is left as it was stays ours to make, so that it follows the file.
    const std::string call(trimmed(action.call));
    if (call != program.sample_call) program.sample_call.clear();
    program.request.call = call == program.sample_call ? "" : call;
    program.request.corrections = {std::string(trimmed(action.corrections.function)),
                                   std::string(trimmed(action.corrections.grid)), action.corrections.axes};
    run_program(state);
}

void handle(State& state, const FilesSeen& action) {
    Program* program = state.program();
    if (program == nullptr) return;
    const bool was_saved = std::ranges::any_of(action.times, [&](const auto& now) {
        const auto before = program->seen.find(now.first);
        return now.second && before != program->seen.end() && before->second != now.second;
    });
    program->seen = action.times;
    program->seconds_missing = 0;
    if (was_saved) run_program(state);
}

Commands handle(State& state, const TypeLine& action) {
    return tell_program<command::Type>(state, action.line);
}

Commands handle(State& state, const EndInput& /*action*/) {
    return tell_program<command::EndInput>(state);
}

Commands handle(State& state, const StopProgram& /*action*/) {
    return tell_program<command::Interrupt>(state);
}

}  // namespace fillscope::app
