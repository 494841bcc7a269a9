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
    std::vector<std::string> calls;   ///< The names that it calls; a member's has a dot in front.
    std::vector<std::string> reads;   ///< The names that it uses and does not bind.
    std::vector<std::string> types;   ///< Of its parameters, as declared.

    /// "Solution.numIslands".
    std::string full_name() const;
};

/// Those that share a line count as one.
struct TopStatement {
    int first = 0, last = 0;
    bool stays = false;  ///< It defines or imports, or runs only in a main program.
    std::vector<std::string> calls;
    std::vector<std::string> binds;    ///< The names that it sets; none for a definition.
    std::vector<std::string> changes;  ///< Those whose contents it may change.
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
    /// Whether calling those names may lead to the function.
    bool reaches(const std::vector<std::string>& calls, const Definition& function) const;
    /// Whether `caller` may lead to `helper`, and not the other way round.
    bool is_helped_by(const Definition& caller, const Definition& helper) const {
        return reaches(caller.calls, helper) && !reaches(helper.calls, caller);
    }
};

/// Throws InputError if it does not parse.
Program read_program(Runner& runner, const std::filesystem::path& file);

/// For each top statement, whether it is not run.
using LeftOut = std::vector<bool>;

/// The statements that try the function out, and so are no part of the answer.
LeftOut demonstrations_of(const Program& program, const Definition& function);
/// The program's text, with those statements made comments.
std::string text_without(const Program& program, const LeftOut& left_out);

}  // namespace fillscope::judging
