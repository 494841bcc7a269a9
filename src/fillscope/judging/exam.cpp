#include "fillscope/judging/exam.hpp"

#include <fmt/format.h>

#include <map>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/choice.hpp"
#include "fillscope/judging/run/top_level.hpp"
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
    return defines(program, function) ? function : "";
}

std::vector<Trial> probes_by_rule(const Task& task, std::vector<Input> inputs) {
    return task.rule == nullptr ? std::vector<Trial>{}
                                : probes_among(solved_by_rule(task, std::move(inputs)));
}

/// A wrong spelling of the cells makes a right program look like this.
bool ignores_the_cells(const Task& task, std::span<const Trial> trials) {
    std::map<std::pair<int, int>, const Trial*> first_of_size;
    bool is_by_size = true, is_unchanged = task.comparison == Comparison::Grid;
    for (const Trial& trial : trials) {
        const Grid<Symbol>& grid = trial.input.grid;
        const Trial* first = first_of_size.try_emplace({grid.width(), grid.height()}, &trial).first->second;
        is_by_size = is_by_size && agree(task, first->expected, trial.expected);
        is_unchanged = is_unchanged && grid_in(trial.expected) == spelled_cells(task, grid);
    }
    return (is_by_size && first_of_size.size() < trials.size()) || is_unchanged;
}

}  // namespace

Exam::Exam(Workshop& workshop, Task task, Seed seed, const std::string& wanted_function)
    : task_(std::move(task)) {
    std::vector<Input> inputs = inputs_for(task_, seed);
    if (!task_.reference.empty())
        blaming_the_reference([&] { open_reference(workshop, inputs, wanted_function); });
    trials_ = solve(std::move(inputs));
    if (caller_ && ignores_the_cells(task_, trials_)) {
        throw BadReference(
            fmt::format("{}: it takes no notice of which cells are {}; if it expects others, list them as "
                        "`cells` in a task file",
                        task_.reference.string(), fmt::join(task_.cells, " or ")));
    }
}

void Exam::open_reference(Workshop& workshop, const std::vector<Input>& inputs, std::string wanted_function) {
    runner_.emplace(workshop, capture::language_of_readable(task_.reference), task_.reference);
    reference_ = read_program(*runner_, task_.reference);
    wanted_function = if_defined(reference_, wanted_function);
    const std::vector<Target> targets = possible_targets(reference_, task_, wanted_function);
    if (targets.empty())
        throw InputError(task_.reference.string(), no_function_cause(task_, reference_, wanted_function));

    const Target chosen = targets.size() == 1     ? targets.front()
                          : task_.rule != nullptr ? nearest_to_rule(targets, inputs)
                                                  : with_telling_spelling(targets, inputs);
    call_as(chosen);
    if (!task_.reads_input()) task_.functions.insert(task_.functions.begin(), chosen.function.name);
}

void Exam::call_as(const Target& target) {
    std::string note;
    caller_.emplace(loaded_caller(*runner_, reference_, task_, target, note));
}

Target Exam::nearest_to_rule(std::span<const Target> targets, const std::vector<Input>& inputs) {
    const std::vector<Trial> probes = probes_by_rule(task_, inputs);
    const Target* nearest = &targets.front();
    std::pair<int, bool> best{-1, false};
    for (const Target& target : targets) {
        call_as(target);
        const Score score = score_of(*caller_, task_, probes);
        if (std::pair(score.right, score.answers) <= best) continue;
        best = {score.right, score.answers};
        nearest = &target;
    }
    return best.first > 0 ? *nearest : with_telling_spelling(targets, inputs);
}

Target Exam::with_telling_spelling(std::span<const Target> targets, const std::vector<Input>& inputs) {
    std::vector<Input> sample;
    for (std::size_t index = 0; index < inputs.size(); index += inputs.size() / 500 + 1)
        sample.push_back(inputs[index]);
    const auto is_same = [&](const Trial& one, const Trial& other) {
        return agree(task_, one.expected, other.expected);
    };
    const Target* chosen = nullptr;
    std::vector<Trial> chosen_answers;
    for (const Target& target : targets) {
        if (target.function.callee != targets.front().function.callee) break;
        call_as(target);
        std::vector<Trial> answers;
        try {
            answers = solve(sample);
        } catch (const BadReference&) {
            continue;  // If every spelling fails, the first is tried again and blamed.
        }
        if (ignores_the_cells(task_, answers)) continue;
        if (chosen == nullptr) std::tie(chosen, chosen_answers) = std::pair(&target, answers);
        if (std::ranges::equal(answers, chosen_answers, is_same)) continue;
        throw BadReference(fmt::format(
            "{}: it answers one way for cells as {} and another as {}; annotate its grid, or "
            "give one `cells_as` in a task file",
            task_.reference.string(), spelling_names[chosen->spelling], spelling_names[target.spelling]));
    }
    return chosen != nullptr ? *chosen : targets.front();
}

std::vector<Trial> Exam::solve(std::vector<Input> inputs) {
    if (!caller_) return solved_by_rule(task_, std::move(inputs));
    std::vector<Trial> trials;
    trials.reserve(inputs.size());
    for (Input& input : inputs) trials.push_back({std::move(input), ""});
    const auto keep = [&](std::size_t index, const std::string& answer) {
        trials[index].expected = answer;
        return !answer.starts_with('?') && (answer != "null" || task_.rule == nullptr);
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
            reply.kind == Reply::Kind::Answered ? "gave " + (reply.shown.empty() ? reply.answer : reply.shown)
                                                : reply.trouble,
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
                    return other.least > 0 && program.is_helped_by(other, target.function);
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
