#include "fillscope/judging/choice.hpp"

#include <fmt/core.h>

#include <regex>
#include <set>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/starter.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::judging {
namespace {

using tasks::Spelling;

constexpr std::size_t most_functions_tried = 4;

std::string plain_name(std::string_view name) {
    return replaced(lowercase(name), "_", "");
}

bool is_named(const Definition& function, const std::string& name) {
    return plain_name(name) == plain_name(function.name) || name == function.full_name();
}

bool takes_arguments_of(const Task& task, const Definition& function) {
    return function.least <= task.arguments.size() && function.most >= task.arguments.size();
}

/// A later definition takes the place of an earlier one, except where it overloads it.
std::vector<Definition> fitting_functions(const Program& program, const Task& task,
                                          const std::string& wanted) {
    std::vector<Definition> fitting;
    for (const Definition& function : program.functions) {
        std::erase_if(fitting, [&](const Definition& earlier) {
            return earlier.callee == function.callee && !program.language->is_compiled;
        });
        const bool is_wanted = wanted.empty() || is_named(function, wanted);
        if (is_wanted && !function.callee.empty() && takes_arguments_of(task, function))
            fitting.push_back(function);
    }
    if (std::ranges::count(fitting, wanted, &Definition::name) > 0)
        std::erase_if(fitting, [&](const Definition& function) { return function.name != wanted; });
    return fitting;
}

std::optional<Spelling> declared_spelling(const Task& task, const Definition& function) {
    const auto grid = static_cast<std::size_t>(std::ranges::find(task.arguments, tasks::Argument::Grid) -
                                               task.arguments.begin());
    const std::string type =
        grid < function.types.size() ? replaced(lowercase(function.types[grid].substr(0, 200)), " ", "") : "";
    static const std::regex strings(
        R"(['"]?((typing\.)?(list|sequence)\[str\]|string\[\]|.*<(std::)?string>&?)['"]?)"),
        texts("str|char"), numbers("int|number");
    if (std::regex_match(type, strings)) return Spelling::Strings;
    if (std::regex_search(type, texts) == std::regex_search(type, numbers)) return std::nullopt;
    return std::regex_search(type, texts) ? Spelling::Texts : Spelling::Numbers;
}

std::vector<Spelling> spellings_for(const Task& task, const Definition& function, const std::string& text) {
    std::vector<Spelling> spellings = task.spellings;
    if (spellings.size() == 1) return spellings;
    const auto declared = declared_spelling(task, function);
    if (declared && std::ranges::count(spellings, *declared) > 0) return {*declared};
    const bool quotes_a_cell = std::ranges::any_of(task.cells, [&](const std::string& cell) {
        const std::string packed = replaced(replaced(text, " ", ""), "'", "\"");
        return packed.find("==\"" + cell + '"') != std::string::npos ||
               packed.find("!=\"" + cell + '"') != std::string::npos;
    });
    if (quotes_a_cell)
        std::stable_partition(spellings.begin(), spellings.end(),
                              [](Spelling each) { return each != Spelling::Numbers; });
    // Rows that are strings cannot be changed, so some who declare them mean lists.
    if (declared == Spelling::Strings && std::ranges::count(spellings, Spelling::Texts) > 0)
        spellings = {Spelling::Strings, Spelling::Texts};
    return spellings;
}

/// Whether it only serves another function that could be the answer.
bool is_helper(const Program& program, const Definition& function, const std::vector<Definition>& fitting) {
    return std::ranges::any_of(
        fitting, [&](const Definition& other) { return program.is_helped_by(other, function); });
}

}  // namespace

bool defines(const Program& program, const std::string& name) {
    return std::ranges::any_of(program.functions,
                               [&](const Definition& each) { return is_named(each, name); });
}

bool has_known_name(const Task& task, const Definition& function) {
    return std::ranges::count(task.functions, plain_name(function.name), plain_name) > 0;
}

const Task* recognised_task(const Program& program, const std::string& wanted_function) {
    std::vector<Definition> of_grid_alone = fitting_functions(program, Task{}, "");
    std::erase_if(of_grid_alone,
                  [](const Definition& each) { return each.least == 0 || each.name == "main"; });
    const Task* recognised = nullptr;
    for (const Task& task : built_in_tasks()) {
        // What counts islands may have a helper named flood_fill.
        const auto is_known = [&](const Definition& function) {
            return has_known_name(task, function) && (!task.has_start() || !wanted_function.empty() ||
                                                      !is_helper(program, function, of_grid_alone));
        };
        if (std::ranges::none_of(fitting_functions(program, task, wanted_function), is_known)) continue;
        if (recognised != nullptr)
            throw InputError(program.file.string(),
                             fmt::format("it may answer {} or {}; name the task with --task",
                                         recognised->name, task.name));
        recognised = &task;
    }
    return recognised;
}

std::vector<Target> possible_targets(const Program& program, const Task& task,
                                     const std::string& wanted_function) {
    if (task.reads_input()) return {{.text = program.text}};
    const std::vector<Definition> fitting = fitting_functions(program, task, wanted_function);
    const auto rank = [&](const Definition& function) {
        const auto place =
            std::ranges::find(task.functions, plain_name(function.name), plain_name) - task.functions.begin();
        return std::tuple(place, is_helper(program, function, fitting),
                          !function.callee.starts_with("Solution()"), -std::ssize(function.calls));
    };
    std::vector<Definition> ranked = fitting;
    std::ranges::stable_sort(ranked, {}, rank);
    if (!ranked.empty() && has_known_name(task, ranked.front())) {
        std::erase_if(ranked, [&, known = ranked.front()](const Definition& other) {
            return other.callee != known.callee && !(task.has_start() && program.is_helped_by(other, known));
        });
    }
    ranked.resize(std::min(ranked.size(), most_functions_tried));

    std::vector<Target> targets;
    for (const Definition& function : ranked) {
        const LeftOut left_out = demonstrations_of(program, function);
        const std::string text = text_without(program, left_out);
        for (const Spelling spelling : spellings_for(task, function, text))
            targets.push_back({function, spelling, left_out, text});
    }
    return targets;
}

std::optional<std::string> misfit_cause(const Task& task, const Program& program,
                                        const std::string& wanted_function) {
    for (const Definition& function : program.functions) {
        if (!wanted_function.empty() && !is_named(function, wanted_function)) continue;
        if (!has_known_name(task, function) || takes_arguments_of(task, function)) continue;
        if (is_helper(program, function, program.functions)) continue;
        const bool needs_more = function.least > task.arguments.size();
        const auto count = static_cast<std::int64_t>(needs_more ? function.least : function.most);
        const bool is_method = program.is_python() && function.callee != function.name;
        return fmt::format("{} on line {} {} {}{}, and the task {} gives it {}", function.name, function.line,
                           needs_more ? "needs" : "takes", counted(count, "argument"),
                           is_method ? " (unless a method is static, its first parameter stands for self and "
                                       "is not counted)"
                                     : "",
                           task.name, parameters_of(task));
    }
    return std::nullopt;
}

std::string no_function_cause(const Task& task, const Program& program, const std::string& wanted_function) {
    const std::string parameters = parameters_of(task);
    if (wanted_function.empty())
        return misfit_cause(task, program)
            .value_or(fmt::format("no function here can be called as the task {} asks, with {}", task.name,
                                  parameters));
    if (!defines(program, wanted_function))
        return fmt::format("it defines no function {} at its top level or in a class", wanted_function);
    return fmt::format("{} cannot be called as the task {} asks, with {}", wanted_function, task.name,
                       parameters);
}

std::vector<tasks::Trial> probes_among(std::span<const tasks::Trial> trials) {
    constexpr std::size_t wanted = 24, most_cells = 36, most_alike = 8;
    std::vector<tasks::Trial> probes;
    const std::size_t stride = trials.size() / 200 + 1;
    for (std::size_t from_end = 0; from_end < trials.size() && probes.size() < wanted; from_end += stride) {
        const tasks::Trial& trial = trials[trials.size() - 1 - from_end];
        const auto alike =
            static_cast<std::size_t>(std::ranges::count(probes, trial.expected, &tasks::Trial::expected));
        if (trial.input.grid.size().area() <= most_cells && alike < most_alike) probes.push_back(trial);
    }
    return probes;
}

Score score_of(Caller& caller, const Task& task, std::span<const tasks::Trial> probes) {
    constexpr int most_stops = 2;
    Score score;
    std::set<std::string> right_answers;
    int stops = 0;
    for (const tasks::Trial& probe : probes) {
        const auto miss = caller.first_miss({&probe, 1}, {task.seconds / 10});
        if (miss) {
            score.answers = score.answers || (miss->reply.kind == tasks::Reply::Kind::Answered &&
                                              miss->reply.answer != "null");
            if (miss->reply.kind == tasks::Reply::Kind::Stopped && ++stops == most_stops) break;
            continue;
        }
        score = {score.right + 1, true};
        right_answers.insert(probe.expected);
    }
    if (right_answers.size() < 2) score.right = 0;
    return score;
}

}  // namespace fillscope::judging
