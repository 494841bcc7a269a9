// A call for a file that only defines things, as LeetCode's do, chosen from its signatures.
#pragma once

#include "fillscope/capture/log/raw_log.hpp"

namespace fillscope::capture {

/// As `NAME(JSON, …)`. Nothing if no function's parameters can all be told. With `wanted`, a function that is
/// or holds the one of that name comes first.
std::optional<std::string> sample_call(const RawLog& log, std::string_view wanted);

}  // namespace fillscope::capture
