// The variables that exist now. Each is compared with its last value at every line, so it does not matter how
// the program changes it.
#pragma once

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

/// How many local variables there are. A frame's own begin at the count that it found.
std::size_t variable_count();
/// Of a frame that is not logged, only the arrays matter, for their bounds.
void declare_variable(int site, Address at, Type type, std::size_t first, bool is_logged);
void end_variables(std::size_t first);
/// Ends those that do not exist at the line.
void leave_scopes(std::size_t first, int line_site, bool is_logged);

/// Logs the changes to the frame's own, the globals, and the first `outer` locals, which references and
/// closures may reach.
void show_variables(std::size_t first, int line_site, std::size_t outer);
/// A word for each of the function's parameters.
std::vector<Datum> show_parameters(std::size_t first);

}  // namespace fillscope::native
