#include "fillscope/testing/judge.hpp"

#include <fmt/core.h>

#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/opening.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/system/child_process.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/drawing.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::testing {
namespace detail {
namespace {

using namespace tasks;

constexpr char thrown = '!';
constexpr const char* steps_lost = "it crashed or did not end, so its steps were lost";

Question question_of(const Task& task, const Input& input) {
    Question question{{}, input.start.y, input.start.x, task.cells[input.colour][0]};
    question.rows.resize(static_cast<std::size_t>(input.grid.height()));
    for (const Point at : input.grid.points())
        question.rows[static_cast<std::size_t>(at.y)] += task.cells[input.grid[at]];
    return question;
}

/// JSON, or `thrown` and what it did.
std::string reply_line(const Task& task, const Adapted& function, const Input& input) {
    try {
        const Answer answer = function.call(question_of(task, input));
        if (const auto* number = std::get_if<double>(&answer)) return fmt::format("{}", *number);
        std::string json;
        for (const auto& row : std::get<Rows<std::string>>(answer)) {
            json += json.empty() ? "[" : ",[";
            for (const std::string& cell : row)
                json.append(&cell == row.data() ? "" : ",").append(json_string(cell));
            json += ']';
        }
        return '[' + json + ']';
    } catch (const std::exception& error) {
        return fmt::format("{}threw an exception: {}", thrown, error.what());
    } catch (...) {
        return fmt::format("{}threw an exception", thrown);
    }
}

/// The replies up to and with the first that throws, or is wrong where the trial has an answer.
ChildReport replies_of(const Task& task, const Adapted& function, std::span<const Trial> trials,
                       double seconds) {
    const auto work = [&](const SendToParent& send) {
        for (const Trial& trial : trials) {
            const std::string line = reply_line(task, function, trial.input);
            send(line);
            if (line[0] == thrown || (!trial.expected.empty() && !agree(task, trial.expected, line))) return;
        }
    };
    ChildReport report = run_in_child(work, seconds);
    if (!report.messages.empty() && report.messages.back()[0] == thrown) {
        report.trouble = report.messages.back().substr(1);
        report.messages.pop_back();
    }
    return report;
}

std::optional<Miss> first_miss_of(const Task& task, const Adapted& function, std::span<const Trial> trials,
                                  Patience patience) {
    const ChildReport report =
        replies_of(task, function, trials, task.seconds / (patience == Patience::Full ? 1 : 10));
    const std::size_t answered = report.messages.size();
    if (answered > 0 && !agree(task, trials[answered - 1].expected, report.messages.back()))
        return Miss{answered - 1, {.answer = report.messages.back()}};
    if (answered == trials.size()) return std::nullopt;
    return Miss{
        answered,
        {.kind = report.was_stopped ? Reply::Kind::Stopped : Reply::Kind::Failed, .trouble = report.trouble}};
}

std::vector<Trial> solved_by(const Task& task, const Adapted& reference, std::vector<Input> inputs) {
    std::vector<Trial> trials;
    trials.reserve(inputs.size());
    for (Input& input : inputs) trials.push_back({std::move(input), ""});
    ChildReport report = replies_of(task, reference, trials, task.seconds);
    if (report.messages.size() < trials.size()) {
        throw InputError(fmt::format("the reference is at fault: it {} on the board {}", report.trouble,
                                     input_as_line(task, trials[report.messages.size()].input)));
    }
    for (std::size_t index = 0; index < trials.size(); ++index)
        trials[index].expected = std::move(report.messages[index]);
    return trials;
}

void check_arguments(const Task& task, const Adapted& function, std::string_view which) {
    const More more = task.takes(Argument::Colour) ? More::StartAndColour
                      : task.has_start()           ? More::Start
                                                   : More::Nothing;
    constexpr Names<More, 3> phrases{"the grid alone", "the grid, a row and a column",
                                     "the grid, a row, a column and a colour"};
    if (function.more != more)
        throw InputError(
            fmt::format("for the task {}, the {} must take {}", task.name, which, phrases[more]));
    if (function.gives_grid == (task.comparison == Comparison::Grid)) return;
    throw InputError(fmt::format("for the task {}, the {} must return {}", task.name, which,
                                 function.gives_grid ? "a number or a truth" : "a grid or nothing"));
}

/// If it dies even under record(), this is the board alone.
Recording recording_on(const Task& task, const Adapted& function, const Counterexample& example) {
    const Question question = question_of(task, example.trial().input);
    const auto work = [&](const SendToParent& send) {
        for (const Trial& earlier : example.earlier()) reply_line(task, function, earlier.input);
        send(record(question.rows, [&] { function.call(question); }).text());
    };
    const ChildReport report = run_in_child(work, task.seconds);
    return report.messages.empty() ? record(question.rows, [] { throw std::runtime_error(steps_lost); })
                                   : Recording(report.messages.front());
}

}  // namespace

Verdict judge(const std::string& task_name, const Adapted& function, const Adapted* reference) {
    Task task = task_of_rule(task_name);
    if (reference != nullptr) {
        task.comparison = reference->gives_grid ? Comparison::Grid : Comparison::Value;
        check_arguments(task, *reference, "reference");
    }
    check_arguments(task, function, "function");
    const Examiner examiner{[&](std::span<const Trial> trials, Patience patience) {
                                return first_miss_of(task, function, trials, patience);
                            },
                            [&](std::vector<Input> inputs) {
                                return reference != nullptr ? solved_by(task, *reference, std::move(inputs))
                                                            : solved_by_rule(task, std::move(inputs));
                            }};
    const std::vector<Trial> trials = examiner.solve(inputs_for(task, default_seed));
    const auto miss = examiner.first_miss(trials, Patience::Full);
    if (!miss) return {trials.size(), "", std::nullopt};

    const Trial& failed = trials[miss->index];
    if (!agree(task, examiner.solve({failed.input}).front().expected, failed.expected))
        throw InputError("the reference is at fault: its answer changes from one call to another");
    const Counterexample example = smallest_counterexample(task, trials, *miss, examiner);
    const bool is_erratic = !example.earlier().empty() || example.smallness == Smallness::Unsteady;
    return {miss->index + 1,
            fmt::format("{}\n{}{}{}\n", failure_sentence(task, example),
                        panels_as_text(panels_of(task, example), ""), smallness_sentence(example),
                        is_erratic ? " An index out of range can look like that too." : ""),
            recording_on(task, function, example)};
}

}  // namespace detail

std::string Verdict::report() const {
    if (!recording_) return failure_;
    Source source("the recording", recording_->text());
    Progress progress;
    const Trace trace = open_trace(source, progress);
    const std::vector<Finding> findings = diagnose(trace, progress);
    std::string text = failure_;
    for (const Finding& finding : findings)
        text +=
            fmt::format("{} ({}): {}\n", finding.kind, certainty_names[finding.certainty], finding.message);
    const bool was_lost = trace.header().ending_message.ends_with(detail::steps_lost);
    return fmt::format("{}{}\n{}", text,
                       was_lost ? "No steps could be kept. A bad read is stopped in time if tested(x, y) "
                                  "comes before it; see record.hpp. To open the board:"
                                : invitation_to_open(trace),
                       save_for_opening(trace, findings.empty() ? trace.steps() : findings.front().step));
}

}  // namespace fillscope::testing
