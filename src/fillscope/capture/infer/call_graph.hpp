// Which of a program's functions are recursive.
#pragma once

#include "fillscope/capture/log/playback.hpp"

namespace fillscope::capture {

using Cycle = std::vector<RawFunctionId>;

/// The groups of functions that called each other. A function that was called and could call itself is a
/// group too, and so is the one named `wanted`.
std::vector<Cycle> find_cycles(const RawLog& log, std::string_view wanted);

}  // namespace fillscope::capture
