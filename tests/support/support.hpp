// What many tests need: boards drawn as text, scratch folders, and the command line.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/base/build_target.hpp"
#include "support/catch.hpp"

namespace fillscope {

inline std::ostream& operator<<(std::ostream& out, Point at) {
    return out << to_text(at);
}

}  // namespace fillscope

namespace fillscope::test {

constexpr const char* python_command = on_windows ? "python" : "python3";

/// A board from its rows; one with a * is a minefield.
Board drawn(const std::vector<std::string>& rows);

/// A path under tests/.
std::filesystem::path test_file(const std::string& relative);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of the InputError that `work` throws; empty if it throws none.
std::string error_of(const std::function<void()>& work);

/// A new folder, with a space in its name, and on Windows several scripts. It goes away with this.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& folder() const { return folder_; }
    std::string path(const std::string& name) const { return (folder_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

/// While it lives, a variable of the environment holds that path.
class PathInEnvironment {
public:
    PathInEnvironment(const char* variable, const std::filesystem::path& path);
    PathInEnvironment(const PathInEnvironment&) = delete;
    PathInEnvironment& operator=(const PathInEnvironment&) = delete;
    ~PathInEnvironment();

private:
    const char* variable_;
    std::filesystem::path before_;
};

/// While it lives, the traces of failures are saved in that folder.
struct TracesSavedIn : PathInEnvironment {
    explicit TracesSavedIn(const Scratch& scratch)
        : PathInEnvironment("FILLSCOPE_TRACE_DIR", scratch.folder()) {}
};

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the command line, in this process, on the words after "fillscope".
Ran run_fillscope(const std::vector<std::string>& words);

}  // namespace fillscope::test
