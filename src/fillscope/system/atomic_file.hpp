// Writing files, with failures as InputError that name the file.
#pragma once

#include "fillscope/base/files.hpp"

namespace fillscope {

/// Writes beside `path` and renames on commit, so a failure never leaves half a file in place of a good one.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path
        temporary_;  // Empty when the target is a device or pipe, which is written directly.
    std::unique_ptr<std::FILE, CloseFile> file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace fillscope
