// A small compact file can unpack to more than memory holds. Counting its records is many times quicker
// than building them, so such a file is refused first.
#pragma once

#include "fillscope/base/files.hpp"
#include "fillscope/base/progress.hpp"

namespace fillscope {

/// Peeks at a compact trace. Throws InputError if that much of it passes a limit, or needs more memory than
/// can be had, or if its records are damaged.
void weigh_binary_trace(Source& source, Progress& progress);

}  // namespace fillscope
