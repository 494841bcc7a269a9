// Runs programs as their owners would: in their own folder, with an interpreter that suits them.
#pragma once

#include "support/support.hpp"

namespace fillscope::test {

/// Works in a copy of a folder of tests/programs while it lives, since programs write beside themselves.
class WorkingCopy {
public:
    explicit WorkingCopy(const std::string& folder);
    WorkingCopy(const WorkingCopy&) = delete;
    WorkingCopy& operator=(const WorkingCopy&) = delete;
    ~WorkingCopy();

    /// Moves to that file's folder, and returns its name there.
    std::string go_to(const std::filesystem::path& file) const;

private:
    Scratch scratch_;
    std::filesystem::path before_ = std::filesystem::current_path();
};

/// Runs another process to its end, with no input.
Ran run_process(std::vector<std::string> words);

/// node, or the first python3 on PATH that has the libraries which the program imports. Fails the test if
/// there is none.
std::string interpreter_for(const std::filesystem::path& program);

/// Whether "python" or "node" is at least a version such as "3.10".
bool has_version(const std::string& language, const std::string& least);

}  // namespace fillscope::test
