// Reading files, with failures as InputError that name the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace fillscope {

/// Is told of a file that another names, just before it is read, and may have to fetch it.
using BringFile = std::function<void(const std::filesystem::path&)>;
inline void file_is_here(const std::filesystem::path& /*path*/) {}

struct CloseFile {
    void operator()(std::FILE* file) const;
};
using OwnedFile = std::unique_ptr<std::FILE, CloseFile>;

/// As std::fopen, for a path in any script. No child inherits it.
OwnedFile open_file(const std::filesystem::path& path, const std::string& mode);

/// Whether it has the form \\server\share, which MinGW's std::filesystem takes for a folder of the current
/// drive.
bool is_on_share(const std::filesystem::path& path);
/// `folder / path`, and std::filesystem::absolute, that know of shares.
std::filesystem::path seen_from(const std::filesystem::path& folder, const std::filesystem::path& path);
std::filesystem::path absolute_path(const std::filesystem::path& path);

/// A file, or standard input for "-", or bytes in memory, read piece by piece.
class Source {
public:
    explicit Source(const std::filesystem::path& path);
    Source(std::string name, std::string bytes);

    const std::string& name() const { return name_; }
    /// The next bytes without taking them: fewer than `count` only at the end.
    std::string_view peek(std::size_t count);
    /// The next piece, valid until the next call. Empty at the end.
    std::string_view read();
    /// All that is left. More than `limit` bytes are refused.
    std::string read_all(std::size_t limit);
    /// How much has been read, from 0 to 1; 0 if the size is unknown.
    double fraction() const;

private:
    void fill(std::size_t count);

    std::string name_;
    OwnedFile file_;
    std::string buffer_;
    bool taken_ = false;
    std::size_t size_ = 0;
    std::size_t done_ = 0;
};

std::string read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace fillscope
