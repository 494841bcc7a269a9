#include "fillscope/judging/exam.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/choice.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/drawing.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::judging {
namespace {

using namespace tasks;

/// In limits for one call.
constexpr double reference_time = 60;

template <class Work>
auto blaming_the_reference(const Work& work) {
    try {
        return work();
    } catch (const BadReference&) {
        throw;
    } catch (const InputError& error) {
        throw BadReference(error.what());
    }
}

/// --function is for the submissions, and the reference may call its own something else.
std::string if_defined(const Program& program, const std::string& function) {
    return std::ranges::count(program.functions, function, &Definition::name) > 0 ? function : "";
}

std::vector<Trial> probes_by_rule(const Task& task, std::vector<Input> inputs) {
    return task.rule == nullptr ? std::vector<Trial>{}
                                : probes_among(solved_by_rule(task, std::move(inputs)));
}

}  // namespace

Exam::Exam(Workshop& workshop, Task task, Seed seed, const std::string& wanted_function)
    : task_(std::move(task)) {
    std::vector<Input> inputs = inputs_for(task_, seed);
    if (!task_.reference.empty())
        blaming_the_reference([&] { open_reference(workshop, inputs, wanted_function); });
    trials_ = solve(std::move(inputs));
    const auto is_like_first = [&](const Trial& trial) {
        return agree(task_, trials_.front().expected, trial.expected);
    };
    if (caller_ && trials_.size() > 1 && std::ranges::all_of(trials_, is_like_first)) {
        throw BadReference(fmt::format("{}: it gives {} on every board", task_.reference.string(),
                                       shortened(trials_.front().expected, 60)));
    }
}

void Exam::open_reference(Workshop& workshop, const std::vector<Input>& inputs, std::string wanted_function) {
    runner_.emplace(workshop, capture::language_of_readable(task_.reference), task_.reference);
    reference_ = read_program(*runner_, task_.reference);
    wanted_function = if_defined(reference_, wanted_function);
    const std::vector<Target> targets = possible_targets(reference_, task_, wanted_function);
    if (targets.empty())
        throw InputError(task_.reference.string(), no_function_cause(task_, reference_, wanted_function));

    const std::vector<Trial> probes =
        targets.size() > 1 ? probes_by_rule(task_, inputs) : std::vector<Trial>{};
    std::string note;
    std::pair<int, bool> best{-1, false};
    for (const Target& target : std::span(targets).first(probes.empty() ? 1 : targets.size())) {
        Caller caller = loaded_caller(*runner_, reference_, task_, target, note);
        const Score score = score_of(caller, task_, probes);
        if (std::pair(score.right, score.answers) <= best) continue;
        best = {score.right, score.answers};
        caller_.emplace(*runner_, reference_, task_, caller.target());
    }
    if (!task_.reads_input())
        task_.functions.insert(task_.functions.begin(), caller_->target().function.name);
}

std::vector<Trial> Exam::solve(std::vector<Input> inputs) {
    if (!caller_) return solved_by_rule(task_, std::move(inputs));
    std::vector<Trial> trials;
    trials.reserve(inputs.size());
    for (Input& input : inputs) trials.push_back({std::move(input), ""});
    const auto keep = [&](std::size_t index, const std::string& answer) {
        trials[index].expected = answer;
        return !answer.starts_with('?');
    };
    const std::scoped_lock lock(mutex_);
    const std::string file = task_.reference.string();
    try {
        const auto miss = caller_->call_each(
            trials, {task_.seconds, seconds_from_now(reference_time * task_.seconds)}, keep);
        if (!miss) return trials;
        const Reply& reply = miss->reply;
        throw BadReference(fmt::format(
            "{}{}: it {} on the board {}", file, reply.line > 0 ? fmt::format(", line {}", reply.line) : "",
            reply.kind == Reply::Kind::Answered ? "gave " + reply.shown : reply.trouble,
            shortened(input_as_line(task_, trials[miss->index].input), 200)));
    } catch (const OutOfTime& stop) {
        throw BadReference(fmt::format("{}: it answered only {} in {:g} s", file,
                                       counted(static_cast<std::int64_t>(stop.answered), "board"),
                                       reference_time * task_.seconds));
    }
}

void Exam::confirm(const Trial& trial) {
    if (agree(task_, solve({trial.input}).front().expected, trial.expected)) return;
    throw BadReference(fmt::format("{}: its answer for the board {} changes from one call to another",
                                   task_.reference.string(),
                                   shortened(input_as_line(task_, trial.input), 200)));
}

Task task_like(Workshop& workshop, const std::filesystem::path& reference,
               const std::string& wanted_function) {
    return blaming_the_reference([&] {
        Runner runner(workshop, capture::language_of_readable(reference), reference);
        const Program program = read_program(runner, reference);
        const std::string wanted = if_defined(program, wanted_function);
        if (const Task* known = recognised_task(program, wanted)) return *known;

        std::optional<Task> same_shape;
        std::string note;
        for (const Task& task : built_in_tasks()) {
            for (const Target& target : possible_targets(program, task, wanted)) {
                const auto is_its_caller = [&](const Definition& other) {
                    return other.least > 0 && program.reaches(other.calls, target.function.name) &&
                           !program.reaches(target.function.calls, other.name);
                };
                if (wanted.empty() && std::ranges::any_of(program.functions, is_its_caller)) continue;
                Caller caller = loaded_caller(runner, program, task, target, note);
                const std::vector<Trial> probes = probes_by_rule(task, inputs_for(task, default_seed));
                if (score_of(caller, task, probes).right == std::ssize(probes)) return task;
                if (same_shape) continue;
                same_shape = task;
                same_shape->functions = {target.function.name};
                same_shape->comparison =
                    score_of(caller, task, probes).answers ? task.comparison : Comparison::Grid;
            }
        }
        if (!same_shape)
            throw InputError(reference.string(),
                             "no function here has a built-in task's arguments; give --task");
        same_shape->name = reference.stem().string();
        same_shape->statement.clear();
        same_shape->rule = nullptr;
        return *same_shape;
    });
}

}  // namespace fillscope::judging
