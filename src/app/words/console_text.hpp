// What a program printed, as lines to show.
#pragma once

#include <string>
#include <vector>

namespace fillscope::app {

/// Printable, and broken at `columns`. A terminal's codes for colour and the cursor are dropped.
std::vector<std::string> console_lines(std::string_view printed, int columns);

}  // namespace fillscope::app
