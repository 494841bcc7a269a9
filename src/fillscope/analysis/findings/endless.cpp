// same-colour, no-visited-check and too-deep: why a fill never came to its end.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::findings {
namespace {

/// The first open call that is about a cell whose earlier call is still open. The innermost call is left
/// out, since it may have been about to return.
std::optional<Position> first_repeated_call(const Walk& walk) {
    const std::deque<Visit>& stack = walk.stack();
    Grid<std::uint8_t> is_open(walk.board());
    for (auto visit = stack.begin(); visit + 1 < stack.end(); ++visit) {
        if (visit->hosts_loop || visit->is_turn || !is_open.contains(visit->cell())) continue;
        if (std::exchange(is_open[visit->cell()], 1) == 0) continue;
        Position after = walk.trace().before_call(walk.position(), call_depth_of(walk, visit));
        walk.trace().read(after);
        return after;
    }
    return std::nullopt;
}

/// Notices a fill that goes round in circles, by recursion or in a loop.
class Circling : public Detector {
public:
    explicit Circling(const Walk& walk)
        : Detector(walk, Writes | Runs | (may_be_endless_loop(walk) ? Moves : 0U)) {
        if (may_be_endless_loop(walk)) expanded_in_ = Grid<std::uint32_t>(walk.trace().largest_size());
    }

    void on_write(const Event& write, bool changes_value) override {
        if (walk().visit() == nullptr || circle_) return;
        run_.changes = run_.changes || changes_value;
        if (write.fills() && run_.takes++ == 0) run_.first_take = walk().position();
    }

    void on_move(const Visit& from, const Event& move) override {
        if (move.kind != EventKind::Push || !expanded_in_.contains(from.cell())) return;
        if (!from.moved)
            ++(std::exchange(expanded_in_[from.cell()], number_) == number_ ? run_.repeats : run_.firsts);
        const bool goes_back = expanded_in_.contains(move.cell) && expanded_in_[move.cell] == number_;
        if (goes_back && run_.pushes_back++ == 0) run_.first_push_back = walk().position();
    }

    void on_run_end(const Run&) override {
        if (!circle_) run_ = {};
        ++number_;
    }

    void on_stuck() override {
        // A search over states, such as a cell and the keys in hand, comes to each cell a few times.
        constexpr std::size_t turns_for_each_cell = 30;
        // Recursion with a limit of its own may come back to a cell, and be stopped by the clock.
        constexpr std::size_t least_depth = 200;
        if (run_.repeats > turns_for_each_cell * run_.firsts && run_.pushes_back > run_.repeats / 2) {
            circle_ = run_.first_push_back;
        } else if (walk().header().ending == Ending::StackOverflow || walk().stack().size() >= least_depth) {
            circle_ = first_repeated_call(walk());
        }
    }

protected:
    struct RunSoFar {
        bool changes = false;
        std::size_t takes = 0;
        Position first_take;
        std::size_t firsts = 0,
                    repeats = 0;  // Turns that pushed something, by whether their cell had before.
        std::size_t pushes_back = 0;
        Position first_push_back;
    };

    /// Just after the call or push that first closed the circle.
    const std::optional<Position>& circle() const { return circle_; }
    const RunSoFar& run() const { return run_; }

private:
    static bool may_be_endless_loop(const Walk& walk) {
        return walk.trace().peak_pending() > 0 && walk.header().ending != Ending::Finished;
    }

    std::optional<Position> circle_;
    RunSoFar run_;
    Grid<std::uint32_t> expanded_in_;
    std::uint32_t number_ = 1;
};

class SameColour : public Circling {
public:
    using Circling::Circling;

    std::optional<Clue> conclude() const override {
        if (!circle() || run().changes || run().takes < 2) return std::nullopt;
        const Trace& trace = walk().trace();
        const Event write = trace.event_before(run().first_take);
        if (walk().header().layers[write.subject].role == LayerRole::Visited) return std::nullopt;
        return Clue{
            run().first_take.steps, write.cell, line_before(trace, run().first_take),
            fmt::format(
                "The fill paints {} over cells that are {} already, so a painted cell still passes the "
                "colour test and neighbours visit each other for ever. Return at once when the new "
                "colour is the same as the old.",
                trace.symbol(write.subject, write.value), trace.symbol(write.subject, write.value))};
    }
};

class NoVisitedCheck : public Circling {
public:
    using Circling::Circling;

    std::optional<Clue> conclude() const override {
        if (!circle()) return std::nullopt;
        const Event move = walk().trace().event_before(*circle());
        const bool had_marked = run().takes > 0 && run().first_take.event < circle()->event;
        const SiteId site =
            move.kind == EventKind::Call ? first_line_of_call(walk().trace(), *circle()) : move.site;
        return Clue{
            circle()->steps, move.cell, guard_site(walk().header(), "visited", site),
            fmt::format(
                "The fill came back to {} and spread from it again, so neighbours visit each other for "
                "ever. {}",
                to_text(move.cell),
                had_marked ? "It marks cells, but no test turns a marked cell away. Skip a cell that is "
                             "already marked."
                           : "Nothing had marked that cell. Mark each cell before going to its "
                             "neighbours, and skip a cell that is already marked.")};
    }
};

class TooDeep : public Detector {
public:
    explicit TooDeep(const Walk& walk) : Detector(walk, Runs) {}

    void on_stuck() override {
        // With fewer calls of the fill than this, something else used up the stack.
        const bool crashed = walk().header().ending == Ending::Crashed;
        const std::size_t least_depth = crashed ? 10'000 : walk().header().algorithm.empty() ? 40 : 1;
        if (walk().stack().size() < least_depth || first_repeated_call(walk())) return;
        const int depth = walk().position().depth;
        if (depth == 0) return;
        Position after = walk().trace().before_call(walk().position(), depth);
        const Event call = walk().trace().read(after);
        clue_ =
            Clue{after.steps, call.cell, call.site,
                 fmt::format(
                     "The fill never went in a circle, but its path through the region was {} long when "
                     "the stack ran out. The logic is right. Keep the pending cells in a stack or queue of "
                     "your own and use a loop{}.",
                     counted(depth, "call"),
                     is_written_in(walk().header(), "python") && !crashed
                         ? ", or raise the limit with sys.setrecursionlimit"
                         : "")};
    }

    std::optional<Clue> conclude() const override { return clue_; }

private:
    std::optional<Clue> clue_;
};

/// A built-in fill that finished did not go in circles. A user's may have caught its overflow.
bool may_circle(const Walk& walk) {
    return walk.header().ending != Ending::Finished || walk.header().algorithm.empty();
}

}  // namespace

std::unique_ptr<Detector> same_colour(const Walk& walk) {
    return may_circle(walk) ? std::make_unique<SameColour>(walk) : nullptr;
}

std::unique_ptr<Detector> no_visited_check(const Walk& walk) {
    return may_circle(walk) ? std::make_unique<NoVisitedCheck>(walk) : nullptr;
}

std::unique_ptr<Detector> too_deep(const Walk& walk) {
    const Ending ending = walk.header().ending;
    return ending == Ending::StackOverflow || ending == Ending::Crashed ? std::make_unique<TooDeep>(walk)
                                                                        : nullptr;
}

}  // namespace fillscope::findings
