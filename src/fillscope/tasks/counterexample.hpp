// Turns the first input that a function fails into the smallest, whatever runs the function.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>

#include "fillscope/tasks/task.hpp"

namespace fillscope::tasks {

/// How a call ended.
struct Reply {
    enum class Kind { Answered, Failed, Stopped };

    Kind kind = Kind::Answered;
    std::string answer;   ///< As JSON, if it answered.
    std::string shown;    ///< The answer in its own language's words, where JSON has other ones.
    std::string trouble;  ///< Otherwise what it did: "raised IndexError: …", "did not end within 2 s".
    int line = 0;
};

struct Miss {
    std::size_t index = 0;
    Reply reply;
};

/// With `Brief`, a call is stopped early, so a stop proves nothing.
enum class Patience { Full, Brief };

struct Examiner {
    /// Makes the calls in order, from a fresh start, up to the first that is wrong.
    std::function<std::optional<Miss>(std::span<const Trial>, Patience)> first_miss;
    std::function<std::vector<Trial>(std::vector<Input>)> solve;
};

enum class Smallness {
    Fewest,   ///< No board with fewer cells fails.
    Bare,     ///< No row, column or cell of it can be dropped.
    Unknown,  ///< The time ran out first.
    Unsteady  ///< It did not fail again.
};

struct Counterexample {
    /// The last fails, though only after the others.
    std::vector<Trial> calls;
    Reply got;
    Smallness smallness = Smallness::Unknown;

    const Trial& trial() const { return calls.back(); }
    std::span<const Trial> earlier() const { return std::span(calls).first(calls.size() - 1); }
};

/// `miss` is the first among `trials`, which are those of `inputs_for`.
Counterexample smallest_counterexample(const Task& task, std::span<const Trial> trials, const Miss& miss,
                                       const Examiner& examiner);

}  // namespace fillscope::tasks
