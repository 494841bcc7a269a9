#include "fillscope/judging/run/top_level.hpp"

#include <fmt/core.h>

#include <set>

#include "fillscope/base/error.hpp"

namespace fillscope::judging {
namespace {

/// Takes out the statement that the top level failed in, or all that may be it. False if none can go.
bool leave_out_cause(const Program& program, const Trouble& trouble, Target& target) {
    constexpr int most_left_out_singly = 30;
    const std::vector<TopStatement>& all = program.statements;
    const auto first_left_out = std::ranges::find(target.left_out, true) - target.left_out.begin();
    const auto failed = std::ranges::find_if(all, [&](const TopStatement& each) {
        return each.first <= trouble.outer_line && trouble.outer_line <= each.last;
    });
    const bool is_placed = failed != all.end();
    const auto first = is_placed ? failed - all.begin() : first_left_out;
    if (is_placed && failed->stays) return false;

    const bool goes_on = is_placed && trouble.kind != Trouble::Kind::Exited &&
                         std::ranges::count(target.left_out, true) < most_left_out_singly;
    const LeftOut before = target.left_out;
    for (auto index = static_cast<std::size_t>(first); index < all.size(); ++index) {
        target.left_out[index] = !all[index].stays;
        if (goes_on) break;
    }
    target.text = text_without(program, target.left_out);
    return target.left_out != before;
}

/// The first statement that sets the name which `deed` says is missing, among those that `counts`.
template <class Counts>
std::optional<Need> missing_name(const Program& program, std::string_view deed, const Counts& counts) {
    for (std::size_t index = 0; index < program.statements.size(); ++index) {
        for (const std::string& name : program.statements[index].binds) {
            const bool is_missing = deed.starts_with(fmt::format("raised NameError: name '{}' ", name)) ||
                                    deed.starts_with(fmt::format("raised ReferenceError: {} ", name));
            if (is_missing && counts(index)) return Need{name, program.statements[index].first};
        }
    }
    return std::nullopt;
}

std::optional<Need> name_left_out(const Program& program, const Target& target, std::string_view deed) {
    return missing_name(program, deed, [&](std::size_t index) -> bool { return target.left_out[index]; });
}

/// A module's functions can be called without changing it.
bool is_variable(const Program& program, const std::string& name) {
    return std::ranges::any_of(program.statements, [&](const TopStatement& each) {
        return std::ranges::count(each.binds, name) > 0;
    });
}

std::string note_on(const Program& program, const Target& target, const Trouble& trouble) {
    const auto first_left_out =
        static_cast<std::size_t>(std::ranges::find(target.left_out, true) - target.left_out.begin());
    const int line = trouble.outer_line;
    const std::string what = trouble.deed + (line > 0 ? fmt::format(" on line {}", line) : "");
    if (first_left_out == target.left_out.size() ||
        (line > 0 && line < program.statements[first_left_out].first))
        return fmt::format("Its top level {}, so it was judged without that part.", what);
    return fmt::format("With line {} left out, its top level {}, so it was judged without that part too.",
                       program.statements[first_left_out].first, what);
}

}  // namespace

Caller loaded_caller(Runner& runner, const Program& program, const tasks::Task& task, Target target,
                     std::string& note) {
    for (;;) {
        Caller caller(runner, program, task, target);
        auto trouble = caller.load();
        // It may only have tripped over what its last run left behind.
        if (trouble && !trouble->ends_process() && !name_left_out(program, target, trouble->deed)) {
            runner.restart();
            trouble = caller.load();
        }
        if (!trouble) return caller;
        if (note.empty() && !name_left_out(program, target, trouble->deed))
            note = note_on(program, target, *trouble);
        if (!task.reads_input() && leave_out_cause(program, *trouble, target)) continue;
        const std::string cause =
            (trouble->kind == Trouble::Kind::Syntax ? "it " : "its top level ") + trouble->deed;
        if (trouble->outer_line == 0) throw InputError(program.file.string(), cause);
        throw InputError(program.file.string(), fmt::format("line {}", trouble->outer_line), cause);
    }
}

std::optional<Need> need_left_out(const Program& program, const Target& target, std::string_view deed) {
    if (target.left_out.empty()) return std::nullopt;
    if (auto need = name_left_out(program, target, deed)) return need;
    std::set<std::string> read(target.function.reads.begin(), target.function.reads.end());
    for (const Definition& helper : program.functions) {
        if (program.reaches(target.function.calls, helper))
            read.insert(helper.reads.begin(), helper.reads.end());
    }
    const LeftOut demonstrations = demonstrations_of(program, target.function);
    for (std::size_t index = 0; index < target.left_out.size(); ++index) {
        if (!target.left_out[index] || demonstrations[index]) continue;
        const TopStatement& statement = program.statements[index];
        for (const auto* names : {&statement.binds, &statement.changes}) {
            for (const std::string& name : *names) {
                if (read.contains(name) && is_variable(program, name)) return Need{name, statement.first};
            }
        }
    }
    return std::nullopt;
}

std::optional<Need> need_of_main_program(const Program& program, std::string_view deed) {
    return missing_name(program, deed, [&](std::size_t index) { return program.statements[index].stays; });
}

}  // namespace fillscope::judging
