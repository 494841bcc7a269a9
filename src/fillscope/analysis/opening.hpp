// Leaves a trace where someone who has read a failure can open it.
#pragma once

#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// Saves it in $FILLSCOPE_TRACE_DIR or the temporary folder, and returns the command that opens it at `step`,
/// or else a sentence on why it could not be saved.
std::string save_for_opening(const Trace& trace, Step step);

}  // namespace fillscope
