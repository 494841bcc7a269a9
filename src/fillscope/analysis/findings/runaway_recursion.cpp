// no-base-case and too-deep: why a recursion that is no fill ran out of stack.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/analysis/findings/source.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope::findings {
namespace {

/// The open calls of the function that filled the stack, outermost first.
struct Descent {
    std::vector<InvocationId> calls;
    bool is_straight = true;  ///< No function on the way has a test.
};

std::optional<Descent> find_descent(const Trace& trace) {
    constexpr std::size_t least_calls = 20;
    const ProgramHistory& history = trace.program();
    // A test runner may have caught the overflow, so the deepest point is looked for.
    const auto deepest =
        static_cast<InvocationId>(std::ranges::max_element(history.invocations(), {}, &Invocation::depth) -
                                  history.invocations().begin());
    std::map<FunctionId, std::vector<InvocationId>> by_function;
    for (InvocationId id = deepest; id != 0; id = history[id].caller)
        by_function[history[id].function].push_back(id);
    Descent descent;
    for (auto& [function, calls] : by_function) {
        const Function& about = trace.header().functions[function];
        if (calls.size() < least_calls) continue;
        if (!about.is_helper && trace.header().calls_have_cells) return std::nullopt;
        descent.is_straight = descent.is_straight && about.is_straight;
        if (calls.size() > descent.calls.size() + 1) descent.calls = std::move(calls);
    }
    if (descent.calls.empty() || Values(trace).result(descent.calls[1]) != nullptr) return std::nullopt;
    std::ranges::reverse(descent.calls);
    return descent;
}

bool have_same_arguments(const Values& values, InvocationId one, InvocationId other) {
    return std::ranges::equal(values.arguments(one), values.arguments(other), {}, &Variable::value,
                              &Variable::value);
}

/// Whether the program changed an object, or an outer frame's variable, between two calls.
bool changes_between(const ProgramHistory& history, InvocationId from, InvocationId to) {
    const auto first = std::ranges::lower_bound(history.notes(), history[from].from, {}, &Note::event);
    const auto last = std::ranges::lower_bound(history.notes(), history[to].from, {}, &Note::event);
    return std::any_of(first, last, [&](const Note& note) {
        return is_about_object(note.kind) ? note.kind != NoteKind::Object : note.subject < from;
    });
}

/// Whether each call on the way names its function outright. One that goes through another object, a table
/// or a library may come to another function in the end.
bool is_direct(const Trace& trace, InvocationId from, InvocationId to) {
    for (InvocationId id = to; id != from; id = trace.program()[id].caller) {
        const std::string name(function_name(trace, id));
        const auto is_it = [&](std::string_view callee) {
            return callee == name || callee == "self." + name || callee == "this." + name;
        };
        const auto is_namesake = [&](std::string_view callee) {
            return !is_it(callee) && callee.ends_with("." + name);
        };
        const std::vector<std::string_view> callees =
            callees_in(trace.header().code(trace.program()[id].called_from));
        if (std::ranges::none_of(callees, is_it) || std::ranges::any_of(callees, is_namesake)) return false;
    }
    return true;
}

/// Whether a line between two calls may have asked something that is not recorded, such as an iterator,
/// the input or a source of random numbers.
bool asks_outside_between(const Trace& trace, InvocationId from, InvocationId to) {
    const std::vector<std::string_view> harmless = split(
        "if while for return switch and or not in print console.log len abs min max int str range Math.abs "
        "Math.min Math.max Math.floor printf puts System.out.println System.out.print",
        ' ');
    const auto is_known = [&](std::string_view callee) {
        return std::ranges::count(harmless, callee) > 0 ||
               std::ranges::count(trace.header().functions, callee.substr(callee.rfind('.') + 1),
                                  &Function::name) > 0;
    };
    for (Position at = trace.position(trace.program()[from].from); at.event < trace.program()[to].from;) {
        const Event event = trace.read(at);
        if (event.kind == EventKind::Line &&
            !std::ranges::all_of(callees_in(trace.header().code(event.site)), is_known))
            return true;
    }
    return false;
}

/// A whole number among the arguments that has got farther from 0 than it began, on the far side or the same.
std::optional<Variable> drifting_argument(const Values& values, const Descent& descent) {
    const std::vector<Variable> first = values.arguments(descent.calls.front()),
                                last = values.arguments(descent.calls.back());
    std::optional<Variable> drifting;
    for (std::size_t index = 0; index < std::min(first.size(), last.size()); ++index) {
        if (!first[index].value.is_integer() || !last[index].value.is_integer()) continue;
        const int from = first[index].value.integer(), to = last[index].value.integer();
        if (to < 0 && to < from && !drifting) drifting = last[index];
        if (to >= 0 && to < from) return std::nullopt;  // This one may yet count down to its base case.
    }
    return drifting;
}

class RunawayRecursion : public Detector {
public:
    enum class Seeks { NoBaseCase, Depth };

    RunawayRecursion(const Walk& walk, Seeks seeks) : Detector(walk, 0), seeks_(seeks) {}

    std::optional<Clue> conclude() const override {
        const auto descent = find_descent(walk().trace());
        if (!descent) return std::nullopt;
        return seeks_ == Seeks::NoBaseCase ? missing_base_case(*descent) : too_deep_clue(*descent);
    }

private:
    Clue clue_in(InvocationId call, bool is_proof, std::string message) const {
        const Invocation& invocation = walk().trace().program()[call];
        const Position after = walk().trace().position(invocation.from);
        return {after.steps, after.cell, invocation.called_from, std::move(message), is_proof};
    }

    std::optional<Clue> missing_base_case(const Descent& descent) const {
        constexpr std::size_t longest_circle = 8;
        const Trace& trace = walk().trace();
        const Values values(trace);
        const std::string name = printable(function_name(trace, descent.calls.front()));
        if (descent.is_straight && is_direct(trace, descent.calls[1], descent.calls[2]) &&
            !asks_outside_between(trace, descent.calls[1], descent.calls[2])) {
            return clue_in(descent.calls[1], true,
                           fmt::format("{} has no test, so every call calls it again, until the stack runs "
                                       "out. Add a base case: "
                                       "an `if` that returns without calling {}.",
                                       name, name));
        }
        const InvocationId last = descent.calls[descent.calls.size() - 2];
        for (const InvocationId earlier :
             std::span(descent.calls).last(longest_circle + 2).first(longest_circle)) {
            if (!have_same_arguments(values, earlier, last)) continue;
            if (asks_outside_between(trace, earlier, last)) return std::nullopt;
            return clue_in(descent.calls[1], !changes_between(trace.program(), earlier, last),
                           fmt::format("{} was called again while that very call was waiting, until the "
                                       "stack ran out. Each call must "
                                       "come closer to a base case.",
                                       invocation_text(trace, last)));
        }
        const auto drifting = drifting_argument(values, descent);
        if (!drifting) return std::nullopt;
        return clue_in(descent.calls[1], false,
                       fmt::format("{} had come down to {} when the stack ran out, and no test in {} had "
                                   "stopped it. See whether it "
                                   "steps past its base case, or starts below it.",
                                   printable(drifting->name), drifting->value.integer(), name));
    }

    Clue too_deep_clue(const Descent& descent) const {
        const Trace& trace = walk().trace();
        return clue_in(
            descent.calls.back(), false,
            fmt::format(
                "The stack ran out with {} waiting, from {} to {}. Either no base case lies that way, or it "
                "lies deeper than the stack allows and this needs a loop.",
                counted(std::ssize(descent.calls), "call"), invocation_text(trace, descent.calls.front()),
                invocation_text(trace, descent.calls.back())));
    }

    Seeks seeks_;
};

std::unique_ptr<Detector> if_overflowed(const Walk& walk, RunawayRecursion::Seeks seeks) {
    const bool overflowed = walk.header().has_frames && walk.header().ending == Ending::StackOverflow;
    return overflowed ? std::make_unique<RunawayRecursion>(walk, seeks) : nullptr;
}

}  // namespace

std::unique_ptr<Detector> no_base_case(const Walk& walk) {
    return if_overflowed(walk, RunawayRecursion::Seeks::NoBaseCase);
}

std::unique_ptr<Detector> deep_recursion(const Walk& walk) {
    return if_overflowed(walk, RunawayRecursion::Seeks::Depth);
}

}  // namespace fillscope::findings
