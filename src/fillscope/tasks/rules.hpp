// The right answers to the built-in tasks. They are C++, so that judging one language needs no other.
#pragma once

#include <span>
#include <variant>

#include "fillscope/tasks/task.hpp"

namespace fillscope::tasks {

using RuleAnswer = std::variant<int, bool, Grid<std::string>>;

struct Rule {
    std::string_view name;
    RuleAnswer (*answer)(const Task& task, const Input& input);
    std::string_view cells;  ///< One character each.
    std::vector<Argument> arguments;
    Comparison comparison = Comparison::Value;
    /// Whether a right fill takes one whole group, and so one that does not is wrong.
    bool fills_groups = true;
    int neighbours = 4;

    bool takes_any_cells() const { return cells.size() > 2; }
};

std::span<const Rule> rules();

/// The task of that rule, with no statement. Throws InputError, listing the names, if there is none.
Task task_of_rule(std::string_view name);

/// Each input with the answer of the task's rule.
std::vector<Trial> solved_by_rule(const Task& task, std::vector<Input> inputs);

/// The cells that are like `start` and joined to it, beginning with itself.
std::vector<Point> group_at(const Grid<Symbol>& grid, Point start, int neighbours);

Grid<std::string> spelled_cells(const Task& task, const Grid<Symbol>& grid);

}  // namespace fillscope::tasks
