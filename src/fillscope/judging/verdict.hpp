// All that judging found out about one file.
#pragma once

#include <memory>

#include "fillscope/analysis/findings.hpp"
#include "fillscope/tasks/counterexample.hpp"

namespace fillscope::judging {

enum class Result { Passed, Failed, Error };
constexpr Names<Result, 3> result_names{"passed", "failed", "error"};

/// One edit, with which the program passes every board.
struct Mend {
    int line = 0;
    std::string summary;  ///< "Change `>` to `>=`."
    std::vector<std::string> removed, added;
    std::string source;  ///< The whole file.
};

struct WrongStep {
    Step step = 0;
    bool is_shown = false;  ///< Otherwise the recording shows no fault before its end.
    std::string sentence;   ///< Empty if a finding says it.
};

struct Verdict {
    std::string file;
    std::shared_ptr<const tasks::Task> task;  ///< Null if none was found.
    std::string function;
    std::optional<tasks::Spelling> spelling;
    Result result = Result::Error;
    std::string error;
    std::size_t boards = 0;
    std::vector<std::string> notes;  ///< Printable sentences.

    std::optional<tasks::Counterexample> counterexample;
    std::vector<PlacedFinding> findings;
    std::optional<WrongStep> wrong_step;  ///< If there is a recording.
    std::optional<Mend> mend;
    std::size_t too_deep = 0;  ///< The boards that were left out for want of stack.
    std::string why_no_mend;   ///< If one was looked for.
};

}  // namespace fillscope::judging
