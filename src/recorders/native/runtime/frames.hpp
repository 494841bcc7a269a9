// Logs calls and lines, and switches between recorded and quiet running.
#pragma once

#include "recorders/native/runtime/budget.hpp"

namespace fillscope::native {

struct Frame {
    int function = 0;
    int site = 0;  ///< The line that it is on.
    bool is_logged = false;
    Account* account = nullptr;  ///< For its lines outside loops. A fill pays for its helpers.
    Account* callers = nullptr;
    std::size_t first_variable = 0, first_change = 0;
    /// The variables below this many belong to frames that are their functions' only ones.
    std::size_t outer_variables = 0;
    long stack_bytes = 0;  ///< With those below it, as the program would take alone.
};

/// The first stands for what runs outside all functions.
inline std::vector<Frame> frames;

void begin_frames(long stack_bytes);

}  // namespace fillscope::native
