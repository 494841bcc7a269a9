// What `fillscope` prints when it cannot open its window.
#pragma once

#include "cli/command.hpp"

namespace fillscope::cli {

/// The fill that the window opens on, as `run` prints it.
void print_opening_example(Console& console);

}  // namespace fillscope::cli
