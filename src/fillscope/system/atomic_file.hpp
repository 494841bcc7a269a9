// Writing files, with failures as InputError that name the file.
#pragma once

#include <vector>

#include "fillscope/base/files.hpp"
#include "fillscope/system/paths.hpp"

namespace fillscope {

/// Writes beside `path` and renames on commit, so a failure never leaves half a file in place of a good one.
/// A link stays a link. "-", /dev/stdout, a pipe and the like are written directly, and never truncated.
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
    std::filesystem::path temporary_;  ///< Empty when the target is written directly.
    OwnedFile file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// True of "-", /dev/stdout and links to it.
bool is_standard_output(const std::filesystem::path& path);

/// Throws InputError if writing `path` would lose work: it is one of `inputs`, under whatever name, or it is
/// named as a program's source. Among the inputs, "-" is standard input.
void check_output(const std::filesystem::path& path, const std::vector<std::filesystem::path>& inputs = {});

}  // namespace fillscope
