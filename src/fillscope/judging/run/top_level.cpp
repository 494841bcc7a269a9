#include "fillscope/judging/run/top_level.hpp"

#include <fmt/core.h>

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

}  // namespace

Caller loaded_caller(Runner& runner, const Program& program, const tasks::Task& task, Target target,
                     std::string& note) {
    for (;;) {
        Caller caller(runner, program, task, target);
        const auto trouble = caller.load();
        if (!trouble) return caller;
        const int place = trouble->outer_line;
        // What follows a statement that was left out may fail only for want of it.
        const auto first_left_out = std::ranges::find(target.left_out, true) - target.left_out.begin();
        const bool is_its_own =
            first_left_out == std::ssize(target.left_out) ||
            (place > 0 && place < program.statements[static_cast<std::size_t>(first_left_out)].first);
        if (task.reads_input() || !leave_out_cause(program, *trouble, target)) {
            const std::string cause =
                (trouble->kind == Trouble::Kind::Syntax ? "it " : "its top level ") + trouble->deed;
            if (place > 0) throw InputError(program.file.string(), fmt::format("line {}", place), cause);
            throw InputError(program.file.string(), cause);
        }
        if (is_its_own)
            note = fmt::format("Its top level {} on line {}, so it was judged without that part.",
                               trouble->deed, place);
    }
}

}  // namespace fillscope::judging
