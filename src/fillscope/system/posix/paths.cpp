#include "fillscope/system/paths.hpp"

#include <cstdlib>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

namespace fs = std::filesystem;

fs::path destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    fs::path place = fs::absolute(path == "-" ? "/dev/fd/1" : path, ignored);
    for (int links = 0; !descriptor_at(place) && fs::is_symlink(place, ignored); ++links) {
        if (links == most_links)
            throw InputError(path.string(), "cannot write it: its links go round in a loop");
        place = place.parent_path() / fs::read_symlink(place);
    }
    const fs::path folder = fs::canonical(place.parent_path(), ignored);
    return folder.empty() ? place : folder / place.filename();
}

std::optional<int> descriptor_at(const fs::path& destination) {
    std::error_code ignored;
    if (!fs::equivalent(destination.parent_path(), "/dev/fd", ignored)) return std::nullopt;
    return parse_integer(destination.filename().string());
}

bool is_device(const fs::path& destination) {
    std::error_code ignored;
    return fs::is_other(destination, ignored);
}

bool is_same_file(const fs::path& input, const fs::path& destination) {
    std::error_code ignored;
    return fs::equivalent(input == "-" ? "/dev/stdin" : input, destination, ignored);
}

std::uintmax_t size_now(const fs::path& path) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(path, missing);
    return missing ? 0 : size;
}

std::optional<fs::file_time_type> time_written(const fs::path& path) {
    std::error_code missing;
    const auto time = fs::last_write_time(path, missing);
    return missing ? std::nullopt : std::optional(time);
}

fs::path path_in_environment(const char* variable) {
    const char* path = std::getenv(variable);
    return path != nullptr ? path : "";
}

}  // namespace fillscope
