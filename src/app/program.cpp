// Recording a user's program, again whenever it is saved, and talking to it while it runs.
#include "app/handlers.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::app {
namespace {

std::filesystem::file_time_type time_saved(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

void show_run(State& state, const SharedRecorded& recorded) {
    Program& program = state.program.value();
    program.failure.clear();
    program.sample_call = program.request.call.empty() ? recorded->trace.header().note(call_note) : "";
    Workspace& workspace = state.workspace(Tab::Code);
    const bool has_moved =
        workspace.viewer && workspace.viewer->replay.step() != opening_step(workspace.viewer->trace());
    show_recorded(state, Tab::Code, recorded, has_moved ? Arrive::AsBefore : Arrive::AtStart);
    if (const auto step = std::exchange(program.first_step, std::nullopt)) workspace.viewer->seek(*step);
    if (!recorded->setup) workspace.rival = nullptr;
    if (state.tab == Tab::Code && workspace.rival != nullptr) handle(state, CompareWith{workspace.rival});
}

/// Takes the place of any run under way. A failure stays beside the program's name, with its last good trace
/// still showing, until it is mended.
void run_program(State& state) {
    Program& program = state.program.value();
    program.run = {};
    program.console.reset();
    program.saved = time_saved(program.request.program);
    program.request.conversation = std::make_shared<Conversation>();
    const auto work = [request = program.request](Progress& progress) -> Effect {
        try {
            return [recorded = adopt_trace(record_program(request, progress), progress)](State& later) {
                show_run(later, recorded);
            };
        } catch (const InputError& error) {
            return [cause = printable(error.what())](State& later) { later.program.value().failure = cause; };
        }
    };
    if (state.notice && state.notice->is_error) state.notice.reset();
    program.run = {"Running " + program.request.program.filename().string(), Task<Effect>(work)};
}

/// Null unless a run is under way.
Conversation* conversation_of(const State& state) {
    return state.program && state.program->run.task.started() ? state.program->request.conversation.get()
                                                              : nullptr;
}

void update_console(State& state) {
    Program& program = state.program.value();
    const Conversation* conversation = conversation_of(state);
    if (conversation == nullptr || !conversation->has_waited()) return program.console.reset();
    const bool is_running = conversation->is_running();
    program.console =
        Console{conversation->printed(),
                is_running && program.request.input_file.empty() && !conversation->input_ended(), is_running,
                conversation->interrupts() > 0};
}

}  // namespace

void open_program(State& state, const OpenFile& action) {
    RecordRequest request = action.how;
    request.program = action.path;
    request.is_attended = true;
    request.input = ProgramInput::FromConversation;
    request.output = ProgramOutput::InConversation;
    cancel_job(state);
    state.tab = Tab::Code;
    state.workspace() = {};
    state.program = Program{.request = std::move(request), .first_step = action.step};
    run_program(state);
}

void handle(State& state, const RecordAgain& action) {
    if (!state.program) return;
    Program& program = state.program.value();
    // A sample that is left as it was stays ours to make, so that it follows the file.
    const std::string call(trimmed(action.call));
    if (call != program.sample_call) program.sample_call.clear();
    program.request.call = call == program.sample_call ? "" : call;
    program.request.corrections = {std::string(trimmed(action.corrections.function)),
                                   std::string(trimmed(action.corrections.grid)), action.corrections.axes};
    run_program(state);
}

void handle(State& state, const TypeLine& action) {
    Conversation* conversation = conversation_of(state);
    if (conversation != nullptr && !conversation->input_ended()) conversation->type(action.line);
}

void handle(State& state, const EndInput& /*action*/) {
    if (Conversation* conversation = conversation_of(state)) conversation->end_input();
}

void handle(State& state, const StopProgram& /*action*/) {
    if (Conversation* conversation = conversation_of(state)) conversation->interrupt();
}

void follow_program(State& state, double seconds) {
    if (!state.program) return;
    Program& program = *state.program;
    program.run.seconds += seconds;
    take_result(state, program.run);
    update_console(state);
    // An editor that saves by renaming leaves no file for a moment.
    const auto saved = time_saved(program.request.program);
    if (saved != program.saved && saved != std::filesystem::file_time_type::min()) run_program(state);
}

}  // namespace fillscope::app
