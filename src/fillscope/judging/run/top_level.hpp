// Gets a program's top level to run, so that its function can be called.
#pragma once

#include "fillscope/judging/run/caller.hpp"

namespace fillscope::judging {

/// Leaves out the statements of the top level that fail, and gives a note if there were any.
/// Throws InputError if a definition or an import fails.
Caller loaded_caller(Runner& runner, const Program& program, const tasks::Task& task, Target target,
                     std::string& note);

/// A name that a function uses, and the line of the statement that would have set or filled it.
struct Need {
    std::string name;
    int line = 0;
};

/// Why a function that failed, by `deed` or by a wrong answer, may not be to blame.
std::optional<Need> need_left_out(const Program& program, const Target& target, std::string_view deed);
/// The missing name, if it is set under a test like `if __name__ == "__main__"`.
std::optional<Need> need_of_main_program(const Program& program, std::string_view deed);

}  // namespace fillscope::judging
