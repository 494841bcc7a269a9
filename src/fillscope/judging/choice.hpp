// Which task a file answers, which of its functions does that, and how it wants its cells.
#pragma once

#include "fillscope/judging/run/caller.hpp"

namespace fillscope::judging {

/// The built-in task that has a function of the program's name and shape, or null.
const tasks::Task* recognised_task(const Program& program, const std::string& wanted_function);

/// The ways in which the program might be called, the likeliest first. Empty if no function fits.
std::vector<Target> possible_targets(const Program& program, const tasks::Task& task,
                                     const std::string& wanted_function);
/// Says so if a function has the task's name and not its arguments, as with a stray `self`.
std::optional<std::string> misfit_cause(const tasks::Task& task, const Program& program,
                                        const std::string& wanted_function = "");
/// Why there are no targets.
std::string no_function_cause(const tasks::Task& task, const Program& program,
                              const std::string& wanted_function);

/// Case and underscores do not count, so one name serves a class that writes in two languages.
bool defines(const Program& program, const std::string& name);
bool has_known_name(const tasks::Task& task, const Definition& function);

/// A few trials with many different answers.
std::vector<tasks::Trial> probes_among(std::span<const tasks::Trial> trials);

struct Score {
    int right = 0;         ///< 0 unless it got two different answers right, which a constant cannot.
    bool answers = false;  ///< Whether it ever gave anything.
};

Score score_of(Caller& caller, const tasks::Task& task, std::span<const tasks::Trial> probes);

}  // namespace fillscope::judging
