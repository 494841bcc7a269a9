// A user's file, as its own language's parser sees it, and the part of it that is run.
#pragma once

#include "fillscope/judging/run/runner.hpp"

namespace fillscope::judging {

/// A function at the top level, or a method.
struct Definition {
    std::string name;
    std::string callee;  ///< The expression that reaches it; empty if it needs an object that we cannot make.
    int line = 0;
    std::size_t least = 0, most = 0;  ///< Arguments.
    std::vector<std::string> calls;   ///< The names that it calls.
    std::vector<std::string> types;   ///< Of its parameters, as declared.

    /// "Solution.numIslands".
    std::string full_name() const;
};

struct TopStatement {
    int first = 0, last = 0;
    bool stays = false;  ///< It defines or imports, or runs only in a main program.
    std::vector<std::string> calls;
};

struct Program {
    std::filesystem::path file;
    const capture::Language* language = nullptr;
    std::string interpreter;
    std::string text;     ///< With LF alone. For a notebook, its cells.
    std::string setting;  ///< JSON that the runner wants back with the text.
    std::vector<Definition> functions;
    std::vector<TopStatement> statements;

    bool is_python() const { return language->name == "python"; }
    /// Whether calling those names may lead to the function `name`.
    bool reaches(const std::vector<std::string>& calls, const std::string& name) const;
};

/// Throws InputError if it does not parse.
Program read_program(Runner& runner, const std::filesystem::path& file);

/// The line from which the top level tries the function out, and so is no part of the answer; 0 if none.
int demonstration_line(const Program& program, const Definition& function);
/// The program's text, with the statements from that line on made comments, but for those that stay.
std::string text_without(const Program& program, int line);

}  // namespace fillscope::judging
