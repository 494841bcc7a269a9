#include "fillscope/judging/wrong_step.hpp"

#include <fmt/core.h>

#include <set>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::judging {
namespace {

std::string row_and_column(Point at) {
    return fmt::format("row {}, column {}", at.y, at.x);
}

/// A run that read too little may be recorded with its axes the wrong way round, which shows as this.
bool fills_off_the_board(const Trace& trace, const tasks::Input& input) {
    for (Position at; at.event < trace.end().event;) {
        const Event event = trace.read(at);
        if (event.fills() && !input.grid.contains(event.cell)) return true;
    }
    return false;
}

/// Where a recursion takes a cell of another group, or leaves part of its own.
std::optional<WrongStep> unlike_its_group(const Trace& trace, const tasks::Task& task,
                                          const tasks::Input& input) {
    if (task.rule == nullptr || !task.rule->fills_groups || !task.reference.empty()) return std::nullopt;
    std::vector<Point> group;
    std::set<Point> taken;
    bool has_taken = false;
    for (Position at; at.event < trace.end().event;) {
        const Event event = trace.read(at);
        if (event.kind == EventKind::Call && at.depth == 1) {
            // A loop has one call for all its groups, or none.
            const bool is_of_a_cell = input.grid.contains(event.cell) && !trace.is_loop();
            group = is_of_a_cell ? tasks::group_at(input.grid, event.cell, task.neighbours)
                                 : std::vector<Point>{};
            has_taken = false;
        } else if (event.fills()) {
            taken.insert(event.cell);
            has_taken = true;
            if (at.depth < 2 || group.empty() || std::ranges::count(group, event.cell) > 0) continue;
            return WrongStep{step_showing(trace, at), true,
                             fmt::format("The fill from {} takes {}, which is not in its group.",
                                         row_and_column(group.front()), row_and_column(event.cell))};
        } else if (event.kind == EventKind::Return && at.depth == 0 && has_taken) {
            const auto missed =
                std::ranges::find_if(group, [&](Point cell) { return !taken.contains(cell); });
            if (missed == group.end()) continue;
            return WrongStep{at.steps, true,
                             fmt::format("The fill from {} ends without {}, which is in its group.",
                                         row_and_column(group.front()), row_and_column(*missed))};
        }
    }
    return std::nullopt;
}

/// The first write that leaves a cell as the wrong answer has it.
std::optional<WrongStep> wrong_write(const Trace& trace, const tasks::Counterexample& example) {
    const auto right = tasks::grid_in(example.trial().expected), given = tasks::grid_in(example.got.answer);
    if (!right || !given || right->size() != given->size()) return std::nullopt;
    for (Position at; at.event < trace.end().event;) {
        const Event event = trace.read(at);
        if (event.kind != EventKind::Write || event.subject != trace.header().layer_with(LayerRole::Cells) ||
            !right->contains(event.cell))
            continue;
        const std::string symbol = trace.symbol(event.subject, event.value);
        if (symbol != (*given)[event.cell] || symbol == (*right)[event.cell]) continue;
        return WrongStep{step_showing(trace, at), true,
                         printable(fmt::format("It writes {} at {}, which should end as {}.", symbol,
                                               row_and_column(event.cell), (*right)[event.cell]))};
    }
    return std::nullopt;
}

}  // namespace

WrongStep first_wrong_step(const Trace& trace, const Verdict& verdict) {
    const tasks::Counterexample& example = *verdict.counterexample;
    const auto proved = std::ranges::find(verdict.findings, Certainty::Proved, &Finding::certainty);
    if (proved != verdict.findings.end()) return {proved->step, true};

    const Header& header = trace.header();
    const bool shows_the_board = example.earlier().empty() &&
                                 trace.largest_size() == example.trial().input.grid.size() &&
                                 header.calls_have_cells && header.note(doubt_note).empty() &&
                                 header.note(left_out_note).empty() && !header.notes.contains(edgeless_note);
    if (shows_the_board && !fills_off_the_board(trace, example.trial().input)) {
        if (auto wrong = unlike_its_group(trace, *verdict.task, example.trial().input)) return *wrong;
        if (auto wrong = wrong_write(trace, example)) return *wrong;
    }
    if (!verdict.findings.empty()) return {verdict.findings.front().step, true};
    return {trace.steps(), header.ending == Ending::Exception};
}

}  // namespace fillscope::judging
