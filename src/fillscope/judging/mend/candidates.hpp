// The edits to try on a program that failed, the likeliest first.
#pragma once

#include "fillscope/judging/mend/edits.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// `text` ends in a line end. The edits are in the code that `trace` reached, or with null in any.
std::vector<Edit> candidate_edits(std::string_view text, bool is_python, const Verdict& verdict,
                                  const Trace* trace);

}  // namespace fillscope::judging
