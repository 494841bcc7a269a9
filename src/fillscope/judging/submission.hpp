// Judges one file: finds its function, tries it, shrinks and records a failure, and looks for a mend.
#pragma once

#include "fillscope/judging/exam.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// In limits for one board: how long a file may take over all of them.
constexpr double file_time = 30;

struct SubmissionOptions {
    std::string function;
    bool mend = false;
    unsigned cores = 1;  ///< For mending.
};

/// Fills in `verdict`, and returns the recording on its counterexample. Throws InputError if it cannot be
/// judged.
std::optional<Trace> judge_submission(Runner& runner, const Program& program, Exam& exam,
                                      const SubmissionOptions& options, Verdict& verdict);

}  // namespace fillscope::judging
