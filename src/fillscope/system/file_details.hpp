// What each system does for AtomicFile and TemporaryFolder. Each fails with errno set.
#pragma once

#include "fillscope/base/files.hpp"

namespace fillscope {

/// A copy, which keeps the shell's place in the file, and its >>.
OwnedFile open_descriptor(int descriptor);
/// Fails if there is such a file already.
OwnedFile open_new_file(const std::filesystem::path& path);
bool is_writable(const std::filesystem::path& path);
bool flush_to_disk(std::FILE* file);
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// With a new name, for this user alone. Throws InputError if none can be made.
std::filesystem::path make_temporary_folder();

}  // namespace fillscope
