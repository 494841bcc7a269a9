// Judging an exercise, and opening its hints.
#include "app/update/handlers.hpp"
#include "fillscope/judging/report/sentences.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::app {
namespace {

void start_judging(State& state, bool seeks_mend) {
    const Program& program = *state.program();
    start(state, Tab::Code,
          work::Judge{{}, program.name(), program.document->code.text(), program.task, seeks_mend});
}

/// Makes it the board that the program runs on from now, and shows the run on it.
void show_counterexample(State& state, const work::Judged& judged) {
    Workspace& workspace = state.workspace(Tab::Code);
    Program& program = *state.program();
    Document& document = *program.document;
    const tasks::Task& task = *judged.verdict->task;
    workspace.mode = {};
    workspace.stage = judged.recorded ? std::nullopt : std::optional(Stage::Task);
    workspace.panel = Panel::Stack;
    if (task.reads_input()) {
        document.input.replace_all(
            editable_text(standard_input(task, judged.verdict->counterexample->trial().input)));
        document.shows_input = true;
    }
    if (!judged.recorded) return;
    program.request.call = judged.recorded->trace.header().note(call_note);
    program.sample_call.clear();
    program.first_step.reset();
    document.recorded = program.marking->code;
    show_recorded(state, Tab::Code, judged.recorded, Arrive::AtStart);
    find_given_board(workspace);
}

}  // namespace

void handle(State& state, const JudgeCode& /*action*/) {
    if (state.document() == nullptr || !state.program()->task) return;
    release_program(state);
    state.document()->typing.reset();
    start_judging(state, false);
}

void finish(State& state, Tab /*tab*/, const work::Judge& work, const work::Judged& judged) {
    Program& program = *state.program();
    if (work.seeks_mend) {
        Marking& marking = program.marking.value();
        marking = {judged.verdict->counterexample ? judged.verdict : marking.verdict, marking.code,
                   marking.recording, 2, true};
        return;
    }
    program.marking = {judged.verdict, work.code, judged.recorded};
    program.document->tried = work.code;
    program.failure.clear();
    if (judged.verdict->counterexample) return show_counterexample(state, judged);
    if (judged.verdict->result == judging::Result::Error) {
        program.failure = judged.verdict->error;
        program.marking.reset();
        return;
    }
    state.settings.solved.insert(key_of(*work.task));
    if (!program.document->is_recorded() && program.document->code.text() == work.code) run_program(state);
}

void handle(State& state, const NextHint& /*action*/) {
    Program* program = state.workspace().as<Program>();
    if (program == nullptr || !program->has_another_hint()) return;
    Marking& marking = *program->marking;
    // The search takes seconds, so it waits until it is asked for.
    if (marking.hints == 1 && !marking.has_sought_mend) return start_judging(state, true);
    const std::optional<Step> step = judging::board_hints(*marking.verdict).front().step;
    if (++marking.hints == 1 && step && state.viewer() != nullptr &&
        state.viewer()->recorded == marking.recording.lock())
        go_to(state, *step);
}

}  // namespace fillscope::app
