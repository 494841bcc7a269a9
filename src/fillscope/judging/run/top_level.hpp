// Gets a program's top level to run, so that its function can be called.
#pragma once

#include "fillscope/judging/run/caller.hpp"

namespace fillscope::judging {

/// Leaves out the statements of the top level that fail, and gives a note if there were any.
/// Throws InputError if a definition or an import fails.
Caller loaded_caller(Runner& runner, const Program& program, const tasks::Task& task, Target target,
                     std::string& note);

}  // namespace fillscope::judging
