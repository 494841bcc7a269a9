// Verdicts as `judge` prints them.
#pragma once

#include <iosfwd>
#include <span>

#include "fillscope/judging/verdict.hpp"

namespace fillscope::cli {

void print_verdicts_json(std::span<const judging::Verdict> verdicts, std::ostream& out);
/// `commands` has, for each, the one that opens its recording, or is empty.
void print_verdicts(std::span<const judging::Verdict> verdicts, std::span<const std::string> commands,
                    std::ostream& out);

}  // namespace fillscope::cli
