// No shell of Windows expands wildcards, and the C library does only those in a file's own name.
#pragma once

#include <filesystem>
#include <vector>

namespace fillscope::win32 {

/// In order. Empty if it has no * or ?, or if nothing matches.
std::vector<std::filesystem::path> paths_matching(const std::filesystem::path& pattern);

}  // namespace fillscope::win32
