#include "fillscope/judging/failing_run.hpp"

#include <fmt/format.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/judging/wrong_step.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::judging {
namespace {

using namespace tasks;

std::string call_expression(const Task& task, const Target& target, const Counterexample& example) {
    std::vector<std::string> calls;
    for (const Trial& trial : example.calls) {
        const std::string list = arguments_json(task, trial.input, target.spelling);
        calls.push_back(fmt::format("{}({})", target.function.callee, list.substr(1, list.size() - 2)));
    }
    return calls.size() == 1 ? calls.front() : fmt::format("[{}]", fmt::join(calls, ", "));
}

std::optional<Trace> recording(const Program& program, const Target& target, const Counterexample& example,
                               Verdict& verdict) {
    const Task& task = *verdict.task;
    constexpr std::size_t most_calls = 50, log_limit = 4 << 20;
    if (example.calls.size() > most_calls) return std::nullopt;
    constexpr double seconds_of_endless_run = 2;
    const bool may_never_end = example.got.kind != Reply::Kind::Answered && example.got.line == 0;
    const TemporaryFolder folder;
    RecordRequest request{.program = absolute_path(program.file),
                          .source = target.text,
                          .folder = folder.path(),
                          .timeout_seconds = may_never_end ? seconds_of_endless_run : 5 * task.seconds,
                          .interpreter = program.interpreter,
                          .memory_limit = memory_limit,
                          .log_limit = log_limit};
    if (task.reads_input()) {
        request.input_file = folder.add(".input", standard_input(task, example.trial().input));
    } else {
        request.call = call_expression(task, target, example);
    }
    try {
        Progress progress;
        Trace trace = record_program(request, progress);
        if (example.got.kind == Reply::Kind::Answered && trace.header().ending == Ending::Exception)
            throw InputError("it ran differently there, and raised an error");
        return trace;
    } catch (const InputError& error) {
        verdict.notes.push_back(fmt::format("It could not be recorded on that board: {}.", error.what()));
        return std::nullopt;
    }
}

/// Work that doubles with each row cannot be recorded whole, but shows as well on a part of the board.
void note_why_it_is_slow(const Program& program, const Target& target, Counterexample example,
                         Verdict& verdict) {
    constexpr int side = 4;
    const Input whole = example.trial().input;
    if (example.got.kind != Reply::Kind::Stopped || whole.grid.size().area() <= side * side ||
        whole.grid.size() == verdict.task->boards.smallest)
        return;
    verdict.notes.emplace_back(
        "It is right on the smaller boards, so it may be very slow rather than endless.");
    const Size size{std::min(side, whole.grid.width()), std::min(side, whole.grid.height())};
    const Point corner{std::min(whole.start.x, whole.grid.width() - size.width),
                       std::min(whole.start.y, whole.grid.height() - size.height)};
    Input part{Grid<Symbol>(size), whole.start - corner, whole.colour};
    for (const Point at : part.grid.points()) part.grid[at] = whole.grid[corner + at];
    example.calls = {{part, ""}};
    const std::optional<Trace> trace =
        is_allowed(*verdict.task, part) ? recording(program, target, example, verdict) : std::nullopt;
    Progress progress;
    for (const Finding& finding : trace ? diagnose(*trace, progress) : std::vector<Finding>{}) {
        if (finding.certainty == Certainty::Proved)
            verdict.notes.push_back(fmt::format("On a {} part of this board, line {} shows {}. {}",
                                                to_text(size), finding.line, finding.kind, finding.message));
    }
}

}  // namespace

std::optional<Trace> record_failing_run(const Program& program, const Target& target, Verdict& verdict) {
    std::optional<Trace> trace = recording(program, target, *verdict.counterexample, verdict);
    if (trace) {
        Progress progress;
        verdict.findings = placed_findings(*trace, verdict.file, progress);
        verdict.wrong_step = first_wrong_step(*trace, verdict);
    }
    if (verdict.findings.empty()) note_why_it_is_slow(program, target, *verdict.counterexample, verdict);
    return trace;
}

}  // namespace fillscope::judging
