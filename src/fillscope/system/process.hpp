// Starting other programs, from a list of arguments and never through a shell.
#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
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
    std::string contents() const;

private:
    int descriptor_;
};

enum class Towards { Child, Parent };

/// Our end never blocks. The child's end stays open here too, so sending to a child that has gone is
/// harmless.
template <Towards way>
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int far_end() const { return ends_[way == Towards::Child ? 0 : 1]; }
    /// Returns how much of it there was room for.
    std::size_t send(std::string_view bytes) const;
    /// What has come so far, up to the pipe's capacity.
    std::string receive() const;

private:
    std::array<int, 2> ends_{};
};

/// Puts the terminal's modes back as they were, since a program that is stopped cannot.
class KeptTerminal {
public:
    explicit KeptTerminal(bool is_shared);
    KeptTerminal(const KeptTerminal&) = delete;
    KeptTerminal& operator=(const KeptTerminal&) = delete;
    ~KeptTerminal() { restore_(); }

private:
    std::function<void()> restore_ = [] {};
};

struct Launch {
    static constexpr int nothing = -1;

    std::vector<std::string> arguments;  ///< The first is the program, which is looked for on PATH.
    /// Our descriptors that become the child's 0, 1 and 2.
    int input = nothing, output = nothing, errors = nothing;
    std::filesystem::path folder;          ///< Empty for ours.
    std::vector<std::string> environment;  ///< As NAME=value, over ours.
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
    /// How long it has really worked.
    double processor_seconds() const;
    /// The memory that it holds; 0 where the system does not say.
    std::size_t resident_bytes() const;
    /// As Ctrl+C would.
    void interrupt() const;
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
