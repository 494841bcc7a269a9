// The inputs that a task is tried on.
#pragma once

#include "fillscope/board/random.hpp"
#include "fillscope/tasks/task.hpp"

namespace fillscope::tasks {

constexpr Seed default_seed = 1;

/// Whether the task could ask this.
bool is_allowed(const Task& task, const Input& input);

/// The most cells for which all the inputs, with those of fewer, number no more than `budget`.
int cells_within(const Task& task, std::size_t budget);
/// Every input with from `fewest` to `most` cells, the smallest first.
std::vector<Input> every_input(const Task& task, int fewest, int most);

/// Up to this many cells, `inputs_for` has every input.
int fully_tried_cells(const Task& task);
/// Those, then the task's own boards, then shapes that break fills, then random boards that grow.
std::vector<Input> inputs_for(const Task& task, Seed seed);

}  // namespace fillscope::tasks
