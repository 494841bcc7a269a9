// Starting other programs, from a list of arguments and never through a shell.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"
#include "fillscope/system/streams.hpp"

namespace fillscope {

struct Launch {
    static constexpr int nothing = -1;

    std::vector<std::string> arguments;  ///< The first is the program, which is looked for on PATH.
    /// Our descriptors that become the child's 0, 1 and 2.
    int input = nothing, output = nothing, errors = nothing;
    std::filesystem::path folder;          ///< Empty for ours.
    std::vector<std::string> environment;  ///< As NAME=value, over ours.
    /// Where the program must first be fetched, this can cancel the wait.
    const Progress* progress = nullptr;
};

struct ProcessExit {
    int status = 0;
    int signal = 0;  ///< What killed it, or 0.

    /// Whether Ctrl+C killed it.
    bool was_interrupted() const;
};

/// A child in a session of its own. Its whole group ends with it, or with this object at the latest. On Linux
/// it also dies with the thread that started it, however that ends.
class Process {
public:
    /// Throws InputError if the program is not installed, or cannot be started.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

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
    struct Child;
    std::unique_ptr<Child> child_;
};

std::optional<std::filesystem::path> find_executable(const std::string& name);

struct ProcessAnswer {
    ProcessExit exit;
    std::string output;
};

/// Runs a helper, such as a file dialog, to its end. Throws Cancelled when asked.
ProcessAnswer ask_program(std::vector<std::string> arguments, const Progress& progress);

}  // namespace fillscope
