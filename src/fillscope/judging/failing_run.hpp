// Records a program on the board that it fails on.
#pragma once

#include "fillscope/judging/run/caller.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// Adds the findings and the wrong step to a verdict that has a counterexample.
std::optional<Trace> record_failing_run(const Program& program, const Target& target, Verdict& verdict);

}  // namespace fillscope::judging
