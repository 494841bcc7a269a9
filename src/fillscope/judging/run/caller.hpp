// Calls one function of one program on a task's inputs.
#pragma once

#include "fillscope/judging/run/program.hpp"
#include "fillscope/tasks/counterexample.hpp"

namespace fillscope::judging {

using Deadline = std::chrono::steady_clock::time_point;

Deadline seconds_from_now(double seconds);

/// What is called, and how.
struct Target {
    Definition function;  ///< Empty for a program that reads.
    tasks::Spelling spelling = tasks::Spelling::Numbers;
    LeftOut left_out;
    std::string text;
    bool is_edited = false;  ///< Then it is not told where the user's file is.
};

struct Limits {
    double seconds = 0;  ///< For one call.
    Deadline deadline = Deadline::max();
};

/// Thrown when the deadline passes.
struct OutOfTime {
    std::size_t answered = 0;
};

class Caller {
public:
    using Accept = std::function<bool(std::size_t index, const std::string& answer)>;

    /// All but `target` must outlive it.
    Caller(Runner& runner, const Program& program, const tasks::Task& task, Target target);

    /// Runs the top level afresh.
    std::optional<Trouble> load();
    /// Makes the calls from a fresh start, up to the first that gives no answer or one that is not accepted.
    std::optional<tasks::Miss> call_each(std::span<const tasks::Trial> trials, Limits limits,
                                         const Accept& accept);
    std::optional<tasks::Miss> first_miss(std::span<const tasks::Trial> trials, Limits limits);

    const Target& target() const { return target_; }
    /// The first board that was too large for its stack. From there on it had a larger one.
    std::optional<Size> overflowed_on() const { return overflowed_on_; }
    /// How many of the last calls were passed over, being too deep for any stack that the interpreter gives.
    std::size_t skipped() const { return skipped_; }

private:
    std::string calls_request(std::span<const tasks::Trial> trials) const;
    tasks::Reply reply_in(const std::string& line) const;

    Runner& runner_;
    const Program& program_;
    const tasks::Task& task_;
    Target target_;
    bool is_fresh_ = false;
    bool is_deep_ = false;
    std::optional<Size> overflowed_on_;
    std::size_t skipped_ = 0;
};

tasks::Reply reply_to(const Trouble& trouble);

}  // namespace fillscope::judging
