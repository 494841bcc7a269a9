// A task with its right answers, which come from its rule or from a reference program.
#pragma once

#include "fillscope/base/error.hpp"
#include "fillscope/board/random.hpp"
#include "fillscope/judging/run/caller.hpp"

namespace fillscope::judging {

/// The reference's fault, and never a submission's.
struct BadReference : InputError {
    explicit BadReference(const std::string& cause) : InputError("the reference is at fault: " + cause) {}
};

/// Any thread may use it, but the thread that made it must last as long, since it owns a process.
class Exam {
public:
    /// Works out every answer. Throws BadReference.
    Exam(Workshop& workshop, tasks::Task task, Seed seed, const std::string& wanted_function);

    const tasks::Task& task() const { return task_; }
    std::span<const tasks::Trial> trials() const { return trials_; }
    std::vector<tasks::Trial> solve(std::vector<tasks::Input> inputs);
    /// Throws BadReference if it gives another answer from a fresh start.
    void confirm(const tasks::Trial& trial);

private:
    void open_reference(Workshop& workshop, const std::vector<tasks::Input>& inputs,
                        std::string wanted_function);
    void call_as(const Target& target);
    Target nearest_to_rule(std::span<const Target> targets, const std::vector<tasks::Input>& inputs);
    /// The likeliest function, with the spelling under which it reads the cells.
    Target with_telling_spelling(std::span<const Target> targets, const std::vector<tasks::Input>& inputs);

    tasks::Task task_;
    std::vector<tasks::Trial> trials_;
    std::mutex mutex_;
    std::optional<Runner> runner_;
    Program reference_;
    std::optional<Caller> caller_;
};

/// For a reference that came with no task: the built-in one that it answers, or else one with its shape and
/// no rule. Throws BadReference.
tasks::Task task_like(Workshop& workshop, const std::filesystem::path& reference,
                      const std::string& wanted_function);

}  // namespace fillscope::judging
