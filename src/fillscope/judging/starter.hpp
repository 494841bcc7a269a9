// A task as a learner meets it: its statement, and code to begin from.
#pragma once

#include "fillscope/tasks/task.hpp"

namespace fillscope::judging {

/// Printable, in lines that fit a terminal.
std::vector<std::string> statement_lines(const tasks::Task& task);

/// "(grid, row, column)".
std::string parameters_of(const tasks::Task& task);
/// "count_islands(grid)", or what a program reads.
std::string signature_of(const tasks::Task& task);

/// Code to begin from, and a board to try it on: as a call, or for a program that reads, as its input.
struct Starter {
    std::string code, call, input;
};

/// These throw InputError unless `language` is Python, JavaScript, C++ or Java.
Starter starter_of(const tasks::Task& task, std::string_view language);
/// With the statement and an example as comments.
std::string starter_code(const tasks::Task& task, std::string_view language);

}  // namespace fillscope::judging
