// Whether a function that failed is right for a call that its author may have had in mind.
#pragma once

#include "fillscope/judging/run/caller.hpp"

namespace fillscope::judging {

/// A note, if it passes all the trials with other cells than it declares, or with the start's row and column
/// exchanged. `tried` are the targets that have had their turn.
std::optional<std::string> other_reading(Runner& runner, const Program& program, const tasks::Task& task,
                                         std::span<const tasks::Trial> trials, const Target& failed,
                                         std::span<const Target> tried);

}  // namespace fillscope::judging
