// A way to talk with a child that leaves its standard streams to the user's program: two pipes, which it
// opens by their paths.
#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <string>

namespace fillscope {

/// Our ends never block, and outlast the child's.
class NamedPipes {
public:
    explicit NamedPipes(const std::filesystem::path& folder);
    NamedPipes(const NamedPipes&) = delete;
    NamedPipes& operator=(const NamedPipes&) = delete;
    ~NamedPipes();

    /// The one that the child reads, and the one that it writes.
    const std::array<std::filesystem::path, 2>& paths() const { return paths_; }

    /// Moves what it can off the front of `unsent` and onto the end of `received`, waiting at most that long.
    void exchange(std::string_view& unsent, std::string& received, std::chrono::milliseconds patience) const;

private:
    std::array<std::filesystem::path, 2> paths_;
    struct Ends;
    std::unique_ptr<Ends> ends_;
};

}  // namespace fillscope
