// Verdicts for other programs: a spreadsheet, and a CI server.
#pragma once

#include <span>

#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

std::string verdicts_as_csv(std::span<const Verdict> verdicts);
std::string verdicts_as_junit(std::span<const Verdict> verdicts);

}  // namespace fillscope::judging
