// What the standard library does not tell of a path, or not alike on every system.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace fillscope {

/// Where a write to `path` lands, with every link followed, whether or not a file is there yet.
std::filesystem::path destination_of(const std::filesystem::path& path);
/// Which of our descriptors a destination stands for: 1 for "-", /dev/stdout and links to it.
std::optional<int> descriptor_at(const std::filesystem::path& destination);
/// Whether a destination is a pipe, a terminal or the like.
bool is_device(const std::filesystem::path& destination);
/// Whether an input, which may be "-", is that very file under whatever name.
bool is_same_file(const std::filesystem::path& input, const std::filesystem::path& destination);

/// Even while another program writes it. 0 if there is no such file.
std::uintmax_t size_now(const std::filesystem::path& path);
/// As finely as the file system keeps it. Nothing if there is no such file.
std::optional<std::filesystem::file_time_type> time_written(const std::filesystem::path& path);

/// Empty if that variable is not set.
std::filesystem::path path_in_environment(const char* variable);

}  // namespace fillscope
