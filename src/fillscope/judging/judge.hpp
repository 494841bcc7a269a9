// Judges a class's files, on every core.
#pragma once

#include "fillscope/board/random.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

struct JudgeRequest {
    std::vector<std::string> files;
    std::optional<tasks::Task>
        task;  ///< Without one, it is recognised in the reference, or else in each file.
    std::filesystem::path reference;
    std::string function;
    Seed seed = 0;
    std::optional<double> seconds;  ///< For one board, in place of the task's.
    bool mend = false;
    unsigned cores = 0;  ///< 0 for all.
};

/// Is given each verdict as it is reached, on any thread, with the recording on its counterexample or null.
/// It may take that.
using OnVerdict = std::function<void(std::size_t index, const Verdict& verdict, Trace* trace)>;

/// The programs run with the user's rights. Whatever one does, it gets a verdict. Throws Cancelled when
/// asked, and passes on what `on_verdict` throws.
std::vector<Verdict> judge_files(const JudgeRequest& request, Progress& progress,
                                 const OnVerdict& on_verdict = {});

}  // namespace fillscope::judging
