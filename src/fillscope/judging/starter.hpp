// A task as a learner meets it: its statement, and code to begin from.
#pragma once

#include "fillscope/tasks/task.hpp"

namespace fillscope::judging {

/// Printable, in lines that fit a terminal.
std::vector<std::string> statement_lines(const tasks::Task& task);

/// "count_islands(grid)", or what a program reads.
std::string signature_of(const tasks::Task& task);

/// Throws InputError unless `language` is Python or JavaScript.
std::string starter_code(const tasks::Task& task, std::string_view language);

}  // namespace fillscope::judging
