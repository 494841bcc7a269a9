// Leaves a trace where someone who has read a failure can open it.
#pragma once

#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// Saves it in $FILLSCOPE_TRACE_DIR or the temporary folder, and returns the command that opens it at `step`,
/// or else a sentence on why it could not be saved.
std::string save_for_opening(const Trace& trace, Step step);

/// The line before that command, in a C++ test's failure.
inline const char* invitation_to_open(const Trace& trace) {
    return trace.steps() > 0 ? "To step through it:"
                             : "No steps were recorded; see record.hpp. To open the board:";
}

}  // namespace fillscope
