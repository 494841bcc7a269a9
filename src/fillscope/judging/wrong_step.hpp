// Where a recording on a counterexample first goes wrong.
#pragma once

#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// A proved finding; else where the fill parts from the task's groups or its answer; else any finding.
WrongStep first_wrong_step(const Trace& trace, const Verdict& verdict);

}  // namespace fillscope::judging
