#include "fillscope/judging/other_readings.hpp"

#include <fmt/core.h>

#include "fillscope/base/error.hpp"
#include "fillscope/judging/run/top_level.hpp"
#include "fillscope/judging/starter.hpp"

namespace fillscope::judging {
namespace {

bool passes_all(Runner& runner, const Program& program, const tasks::Task& task, const Target& target,
                std::span<const tasks::Trial> trials) {
    constexpr double most_time = 5;  // In limits for one board, since only a note hangs on it.
    try {
        std::string note;
        Caller caller = loaded_caller(runner, program, task, target, note);
        return !caller.first_miss(trials, {task.seconds / 10, seconds_from_now(most_time * task.seconds)}) &&
               caller.skipped() == 0;
    } catch (const InputError&) {
        return false;
    } catch (const OutOfTime&) {
        return false;
    }
}

}  // namespace

std::optional<std::string> other_reading(Runner& runner, const Program& program, const tasks::Task& task,
                                         std::span<const tasks::Trial> trials, const Target& failed,
                                         std::span<const Target> tried) {
    Target respelt = failed;
    for (const tasks::Spelling spelling : task.spellings) {
        const bool had_its_turn = std::ranges::any_of(tried, [&](const Target& each) {
            return each.function.line == failed.function.line && each.spelling == spelling;
        });
        if (had_its_turn || program.language->is_compiled) continue;
        respelt.spelling = spelling;
        if (passes_all(runner, program, task, respelt, trials))
            return fmt::format("With cells as {} it passes every board, but its {} for other cells.",
                               tasks::spelling_names[spelling],
                               program.is_python() ? "annotation asks" : "JSDoc asks");
    }
    if (!task.has_start()) return std::nullopt;
    std::vector<tasks::Trial> exchanged(trials.begin(), trials.end());
    for (tasks::Trial& trial : exchanged) std::swap(trial.input.start.x, trial.input.start.y);
    if (!passes_all(runner, program, task, failed, exchanged)) return std::nullopt;
    return fmt::format(
        "It passes every board if the start's row and column change places; the task gives it {}{}.",
        parameters_of(task), task.takes(tasks::Argument::Cell) ? ", where a cell is [row, column]" : "");
}

}  // namespace fillscope::judging
