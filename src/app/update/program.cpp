// Recording a user's program, again whenever it is saved, and talking to it while it runs.
#include "app/update/handlers.hpp"
#include "app/words/browser.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

template <class Told, class... Words>
Commands tell_program(const State& state, const Words&... words) {
    const Job* run = state.job(Purpose::Record, Tab::Code);
    return run != nullptr && std::holds_alternative<work::RunProgram>(run->work)
               ? Commands{Told{run->id, words...}}
               : Commands{};
}

/// Parted by spaces, except within quotes. Nothing else has a meaning.
std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words;
    char quote = 0;
    bool is_in_word = false;
    for (const char each : text) {
        const bool is_gap = quote == 0 && (each == ' ' || each == '\t' || each == '\n');
        if (!is_gap && !is_in_word) words.emplace_back();
        is_in_word = !is_gap;
        if (each == quote || (quote == 0 && (each == '"' || each == '\''))) {
            quote = quote == 0 ? each : '\0';
        } else if (!is_gap) {
            words.back() += each;
        }
    }
    return words;
}

}  // namespace

void run_program(State& state) {
    const Program& program = *state.program();
    if (program.is_held || why_not_runnable(state, program.request.program)) return;
    work::RunProgram run{{}, program.request, program.has_file(), std::nullopt, ""};
    if (const std::optional<Document>& document = program.document) {
        run.code = document->code.text();
        run.input = document->input.text();
        run.request.arguments = words_in(document->arguments);
        // A browser's copy of the file is not watched, so another of its name may have taken its place.
        const bool may_differ =
            document->is_edited() || document->file_has_changed || state.surroundings.in_browser;
        // An empty source would stand for the file's own.
        if (program.has_file() && may_differ) run.request.source = run.code->empty() ? "\n" : *run.code;
    }
    start(state, Tab::Code, std::move(run));
}

void release_program(State& state) {
    Program& program = *state.program();
    if (const auto reason = why_not_runnable(state, program.request.program)) throw InputError(*reason);
    program.is_held = false;
}

Program& begin_program(State& state, RecordRequest request) {
    request.is_attended = true;
    request.input = ProgramInput::FromConversation;
    request.output = ProgramOutput::InConversation;
    cancel(state, Purpose::Open);
    empty_tab(state, Tab::Code);
    state.tab = Tab::Code;
    state.dialog.reset();
    return state.workspace().subject.emplace<Program>(Program{.request = std::move(request)});
}

void open_program(State& state, const OpenFile& action, bool then_runs) {
    Program& program = begin_program(state, action.how);
    program.request.program = action.path;
    program.first_step = action.step;
    program.files = {action.path};
    start(state, Tab::Code, work::ReadProgram{{}, action.path, false, then_runs});
}

void follow_files(State& state) {
    Program* program = state.program();
    const Job* job = state.job(Purpose::Record, Tab::Code);
    if (program == nullptr || (job != nullptr && std::holds_alternative<work::Judge>(job->work))) return;
    if (std::exchange(program->was_saved, false))
        start(state, Tab::Code, work::ReadProgram{{}, program->request.program});
}

void handle(State& state, const RunCode& /*action*/) {
    if (!state.workspace().is<Program>()) return;
    release_program(state);
    handle(state, StopTyping{});
    if (state.workspace().stage == Stage::Task) state.workspace().stage.reset();
    state.program()->starts_over = true;
    run_program(state);
}

void finish(State& state, Tab tab, const work::RunProgram& work, const SharedRecorded& recorded) {
    Workspace& workspace = state.workspace(tab);
    Program& program = std::get<Program>(workspace.subject);
    const Header& header = recorded->trace.header();
    program.failure.clear();
    program.sample_call = work.request.call.empty() ? header.note(call_note) : "";
    // A run that broke may not have got as far as its imports, or through one.
    if (header.ending == Ending::Finished && work.has_file) program.files.resize(1);
    for (std::size_t imported = 1; work.has_file && imported < header.listings.size(); ++imported) {
        const std::filesystem::path file =
            work.request.program.parent_path() / header.listings[imported].file;
        if (std::ranges::count(program.files, file) == 0) program.files.push_back(file);
    }

    const bool has_moved =
        workspace.viewer && workspace.viewer->replay.step() != opening_step(workspace.viewer->trace());
    const bool keeps_place = !std::exchange(program.starts_over, false) && has_moved;
    show_recorded(state, tab, recorded,
                  workspace.is<Painting>() ? Arrive::AtEnd
                  : keeps_place            ? Arrive::AsBefore
                                           : Arrive::AtStart);
    if (program.document) program.document->recorded = program.document->tried = work.code;
    find_given_board(workspace);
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
    if (Workspace& workspace = state.workspace(Tab::Code); workspace.is<Painting>()) workspace.mode = {};
    find_given_board(state.workspace(Tab::Code));
    if (action.at_once) run_program(state);
}

void handle(State& state, const FilesSeen& action) {
    Program* program = state.program();
    if (program == nullptr) return;
    program->was_saved |=
        !state.surroundings.in_browser && std::ranges::any_of(action.times, [&](const auto& now) {
            const auto before = program->seen.find(now.first);
            return now.second && before != program->seen.end() && before->second != now.second;
        });
    program->seen = action.times;
    program->seconds_missing = 0;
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
