// A counterexample in words and rows of cells, for terminals, pages and the messages of failed tests.
#pragma once

#include "fillscope/tasks/counterexample.hpp"

namespace fillscope::tasks {

/// A board or an answer, under its title.
struct Panel {
    std::string title;
    /// Printable. Empty unless it is a grid.
    Grid<std::string> cells;
    std::vector<Point> marked;
    std::vector<std::string> lines;  ///< Printable, and below any cells.
};

/// The earlier boards, the board with its start marked, the right answer, and the one given with its wrong
/// cells marked.
std::vector<Panel> panels_of(const Task& task, const Counterexample& example);
/// Side by side where they fit, with marked cells in brackets.
std::string panels_as_text(const std::vector<Panel>& panels, std::string_view indent);

/// "It gives 4, and the answer is 2." and the like.
std::string failure_sentence(const Task& task, const Counterexample& example);
/// What is known of how small the board is.
std::string smallness_sentence(const Counterexample& example);
/// "1 0 / 0 1; row 0, column 1": one line, which tells inputs apart.
std::string input_as_line(const Task& task, const Input& input);

}  // namespace fillscope::tasks
