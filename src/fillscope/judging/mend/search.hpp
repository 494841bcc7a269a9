// Looks for one small edit with which a program passes every board, by running each.
#pragma once

#include "fillscope/judging/exam.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// In limits for one board.
constexpr double mending_time = 5;

struct Patient {
    Runner& runner;
    const Program& program;
    const Target& target;
    const Exam& exam;
    const Trace* trace;  ///< Of the failing run, or null.
    unsigned cores;
};

/// Sets the verdict's `mend` or its `why_no_mend`. Of the edits that pass, it is the likeliest.
void search_for_mend(const Patient& patient, Verdict& verdict);

}  // namespace fillscope::judging
