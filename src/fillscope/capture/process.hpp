// Starting other programs, from a list of arguments and never through a shell.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"

namespace fillscope {

/// A file with no name, for a child to write and its parent to read.
class ScratchFile {
public:
    ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    int descriptor() const { return descriptor_; }
    /// Sets the length without using the space.
    void reserve(std::size_t bytes) const;
    /// How far it has been written, which may be rounded up to a page.
    std::size_t used() const;
    /// Reads from the start, and returns how many bytes there were.
    std::size_t read(void* into, std::size_t bytes) const;

private:
    int descriptor_;
};

struct Launch {
    static constexpr int nothing = -1;

    std::vector<std::string> arguments;  ///< The first is the program, which is looked for on PATH.
    /// Our descriptors that become the child's 0, 1, 2 and 3.
    int input = nothing, output = nothing, errors = nothing, extra = nothing;
};

struct ProcessExit {
    int status = 0;
    int signal = 0;  ///< What killed it, or 0.
};

/// A child in a process group of its own. The whole group ends with this object at the latest.
class Process {
public:
    /// Throws InputError if the program is not installed.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    /// Whether it ended within that time.
    bool wait(std::chrono::milliseconds patience) const;
    /// Kills whatever is left of the group.
    ProcessExit stop();

private:
    int id_ = 0;
    ProcessExit exit_;
};

std::optional<std::filesystem::path> find_executable(const std::string& name);

struct ProcessAnswer {
    ProcessExit exit;
    std::string output;
};

/// Runs a helper, such as a file dialog, to its end. Throws Cancelled when asked.
ProcessAnswer ask_program(std::vector<std::string> arguments, const Progress& progress);

}  // namespace fillscope
