// A process that calls users' programs for us, within limits of time and memory.
//
// A request is a line of JSON with some of these keys, which are done in this order:
//   outline  a path. The reply has one line, which program.cpp reads.
//   load     {text, path, folder (for imports), scratch (to work in), setting (from the outline), callee
//   (empty
//            for a program that reads), in_place (the argument that stands for no result, or -1), seed, deep
//            (how many frames the stack must hold, or 0)}
//   calls    a list of lists of arguments. The reply has a line for each: JSON, or ? and a text in JSON.
// A failure ends the reply with ! and {kind, text, line, outer_line}. The reply's last line is a full stop.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "fillscope/capture/run/language.hpp"
#include "fillscope/system/named_pipes.hpp"
#include "fillscope/system/process.hpp"
#include "fillscope/system/temporary_folder.hpp"

namespace fillscope::judging {

constexpr std::size_t memory_limit = std::size_t{512} << 20;

/// What all the runners of one judging share. Any thread may use it.
class Workshop {
public:
    Workshop(std::uint64_t seed, const Progress& progress);

    /// The words that start a runner for `program`, which is named if its interpreter is missing.
    std::vector<std::string> runner_command(const capture::Language& language,
                                            const std::filesystem::path& program);
    /// Where its runner is unpacked.
    std::filesystem::path folder_of(const capture::Language& language) const {
        return folder_.path() / language.name;
    }
    /// Saves going through a version manager's script each time.
    void note_interpreter(const capture::Language& language, std::string path);

    /// For programs' own random numbers.
    int seed() const { return seed_; }
    const Progress& progress() const { return progress_; }
    void stop_if_cancelled() const;

private:
    TemporaryFolder folder_;
    int seed_;
    const Progress& progress_;
    std::mutex mutex_;
    std::map<std::string_view, std::vector<std::string>> interpreters_;
};

struct Trouble {
    /// Faulted has the runner's own words. Capped is an overflow of a stack that cannot be made larger. The
    /// last three end the process.
    enum class Kind { Syntax, Raised, Faulted, Exited, Waited, Overflowed, Capped, Died, Greedy, Stopped };

    Kind kind = Kind::Raised;
    std::string deed;    ///< "raised IndexError: list index out of range".
    int line = 0;        ///< Of the innermost frame in the program's file,
    int outer_line = 0;  ///< and the outermost.

    bool ends_process() const { return kind >= Kind::Died; }
};

struct Response {
    std::vector<std::string> lines;
    std::optional<Trouble> trouble;
};

class Runner {
public:
    Runner(Workshop& workshop, const capture::Language& language, std::filesystem::path program);

    /// Starts the process if it has ended. `seconds` is of the processor's time.
    Response ask(std::string request, double seconds);
    /// Runs a file with no runner. The response's one line is what it printed.
    Response run_alone(const std::string& interpreter, const std::filesystem::path& file,
                       std::string_view input, double seconds);
    /// The next request has a new process, in a new folder.
    void restart() { started_.reset(); }

    /// Where programs run. It lasts as long as the process.
    std::filesystem::path scratch();
    Workshop& workshop() const { return workshop_; }

private:
    struct Started {
        TemporaryFolder folder;
        NamedPipes pipes{folder.path()};
        std::optional<Process> process;
    };

    void start();
    Response exchange(std::string_view request, double seconds);

    Workshop& workshop_;
    const capture::Language& language_;
    std::filesystem::path program_;
    std::unique_ptr<Started> started_;
};

}  // namespace fillscope::judging
