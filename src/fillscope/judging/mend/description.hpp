// An edit as its author is told of it.
#pragma once

#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// `edited` was made from `judged`, which is `whole` line for line, but for what was left out of it.
Mend mend_between(std::string_view whole, std::string_view judged, std::string_view edited);

}  // namespace fillscope::judging
