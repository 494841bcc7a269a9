// A folder that only this user can write in, and that goes away with its contents.
#pragma once

#include <filesystem>
#include <string_view>

namespace fillscope {

class TemporaryFolder {
public:
    /// Throws InputError if none can be made.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Returns the file's path.
    std::filesystem::path add(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace fillscope
