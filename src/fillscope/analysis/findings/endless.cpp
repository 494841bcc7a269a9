// same-colour, no-visited-check and too-deep: why a fill never came to its end.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/analysis/findings/source.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::findings {
namespace {

/// A search over states, such as a cell and a heading, may have a cell open a few times, and so may a fill
/// that does not mark its start. One that goes in circles soon passes this.
constexpr std::uint32_t most_innocent_repeats = 16;
constexpr std::size_t most_pushes_watched = 10'000, most_pushes_compared = 16;

/// Just after the call that first closed a circle which then filled the stack. The innermost call is left
/// out, since it may have been about to return.
std::optional<Position> start_of_circle(const Walk& walk) {
    const std::deque<Visit>& stack = walk.stack();
    const auto counts = [&](const Visit& visit) {
        return !visit.hosts_loop && !visit.is_turn && walk.board().contains(visit.cell());
    };
    Grid<std::uint32_t> times_open(walk.board());
    for (const Visit& visit : stack) {
        if (counts(visit)) ++times_open[visit.cell()];
    }
    // A built-in fill has no other reason to come back, and its stack may be very small.
    const std::uint32_t enough =
        !walk.header().is_built_in()
            ? std::min(most_innocent_repeats, static_cast<std::uint32_t>(stack.size() / 4))
            : 1;
    Grid<std::uint8_t> is_open(walk.board());
    for (auto visit = stack.begin(); visit + 1 < stack.end(); ++visit) {
        if (!counts(*visit) || times_open[visit->cell()] <= enough ||
            std::exchange(is_open[visit->cell()], 1) == 0)
            continue;
        Position after = walk.trace().before_call(walk.position(), call_depth_of(walk, visit));
        walk.trace().read(after);
        return after;
    }
    return std::nullopt;
}

/// Just after the outermost open call on the same cell as the one just before `after`.
Position first_call_on_same_cell(const Walk& walk, const Position& after) {
    const auto visit = std::ranges::find(walk.stack(), walk.trace().event_before(after).cell, &Visit::cell);
    Position first = walk.trace().before_call(walk.position(), call_depth_of(walk, visit));
    walk.trace().read(first);
    return first;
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
        run_.changes = run_.changes || (changes_value && (write.site != no_site || write.fills()));
        if (changes_value) run_.repeats_at_last_change = run_.repeats;
        if (write.fills() && run_.takes++ == 0) run_.first_take = walk().position();
    }

    void on_move(const Visit& from, const Event& move) override {
        if (move.kind != EventKind::Push || !expanded_in_.contains(from.cell())) return;
        if (!from.moved)
            ++(std::exchange(expanded_in_[from.cell()], number_) == number_ ? run_.repeats : run_.firsts);
        const bool goes_back = expanded_in_.contains(move.cell) && expanded_in_[move.cell] == number_;
        if (!goes_back) return;
        if (run_.pushes_back++ == 0) run_.first_push_back = walk().position();
        // Compared with the first time that it took the same step, only counters can differ.
        const std::array step{from.cell().x, from.cell().y, move.cell.x, move.cell.y};
        if (run_.pushes_back > most_pushes_watched) return;
        const auto [first, is_new] = run_.first_steps.try_emplace(step, walk().position());
        if (!is_new && run_.same_pushes.size() < most_pushes_compared)
            run_.same_pushes.emplace_back(first->second, walk().position());
    }

    void on_run_end(const Run&) override {
        if (!circle_) run_ = {};
        ++number_;
    }

    void on_stuck() override {
        constexpr std::size_t turns_for_each_cell = 30;
        // Recursion with a limit of its own may come back to a cell, and be stopped by the clock.
        constexpr std::size_t least_depth = 200;
        is_proof_ = walk().header().note(states_note).empty();
        if (run_.repeats > turns_for_each_cell * run_.firsts && run_.pushes_back > run_.repeats / 2) {
            circle_ = run_.first_push_back;
            // A loop that still changes its grids may be settling, as a search for cheapest paths does.
            is_proof_ = is_proof_ && 2 * run_.repeats_at_last_change < run_.repeats;
            for (const auto& [one, other] : run_.same_pushes) doubt_if_counted(one, other);
        } else if (walk().header().ending == Ending::StackOverflow || walk().stack().size() >= least_depth) {
            circle_ = start_of_circle(walk());
            if (circle_) doubt_if_counted(first_call_on_same_cell(walk(), *circle_), *circle_);
        }
    }

protected:
    struct RunSoFar {
        bool changes = false;
        std::size_t takes = 0;
        Position first_take;
        /// Turns that pushed something, by whether their cell had before.
        std::size_t firsts = 0, repeats = 0;
        std::size_t repeats_at_last_change = 0;
        std::size_t pushes_back = 0;
        Position first_push_back;
        std::map<std::array<int, 4>, Position> first_steps;
        std::vector<std::pair<Position, Position>> same_pushes;
    };

    /// Just after the call or push that first closed the circle.
    const std::optional<Position>& circle() const { return circle_; }
    bool is_proof() const { return is_proof_; }
    const RunSoFar& run() const { return run_; }

private:
    /// A search with a limit of its own comes back to cells, and still ends.
    void doubt_if_counted(const Position& one, const Position& other) {
        is_proof_ = is_proof_ &&
                    !has_tested_counter(walk().trace(), one, other, walk().trace().event_before(other).site);
    }

    static bool may_be_endless_loop(const Walk& walk) {
        return walk.trace().is_loop() && walk.header().ending != Ending::Finished;
    }

    std::optional<Position> circle_;
    bool is_proof_ = false;
    RunSoFar run_;
    Grid<std::uint32_t> expanded_in_;
    std::uint32_t number_ = 1;
};

/// Whether two pixels, as red, green and blue in one number, are within a bucket's usual tolerance.
bool are_close_colours(Value one, Value other) {
    constexpr int tolerance = 48;
    if (is_text(one) || is_text(other) || std::min(one, other) < 0 || std::max(one, other) <= 0xFFFF)
        return false;
    return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
        return std::abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) <= tolerance;
    });
}

class SameColour : public Circling {
public:
    using Circling::Circling;

    std::optional<Clue> conclude() const override {
        if (!circle() || run().takes < 2) return std::nullopt;
        const Trace& trace = walk().trace();
        const Event write = trace.event_before(run().first_take);
        const Header& header = walk().header();
        Clue clue{run().first_take.steps, write.cell, line_before(trace, run().first_take), "", is_proof()};
        const std::string consequence =
            "so a painted cell still passes the colour test and neighbours visit each other over and over";
        const std::string mend = "Return at once when the new colour is the same as the old.";
        // A C++ recording has marks in place of the paint itself.
        if (!header.note("board_unchanged").empty() && paints_what_it_tests(header, write.site)) {
            clue.message =
                fmt::format("The fill paints each cell and yet changes none, {}. {}", consequence, mend);
            return clue;
        }
        if (header.layers[write.subject].role == LayerRole::Visited) return std::nullopt;
        if (!run().changes) {
            const std::string colour = trace.symbol(write.subject, write.value);
            clue.message = fmt::format("The fill paints {} over cells that are {} already, {}. {}", colour,
                                       colour, consequence, mend);
            return clue;
        }
        const ContentId content = trace.history(write.subject).epoch_at(run().first_take.event).content;
        const Content& before = trace.content(content);
        if (!before.size.contains(write.cell) || !are_close_colours(before[write.cell], write.value))
            return std::nullopt;
        clue.is_proof = false;
        clue.message = fmt::format(
            "The new colour is close to the old, {}. Keep the painted cells in a set, or return at once when "
            "the new colour passes that test.",
            consequence);
        return clue;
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
                "The fill came back to {} and spread from it again, so neighbours visit each other over and "
                "over. {}",
                walk().header().name_of(move.cell),
                had_marked ? "It takes cells, but that did not stop it. Mark each one, and skip a cell that "
                             "is already marked."
                           : "Nothing had marked that cell. Mark each cell before going to its "
                             "neighbours, and skip a cell that is already marked."),
            is_proof()};
    }
};

class TooDeep : public Detector {
public:
    explicit TooDeep(const Walk& walk) : Detector(walk, Runs) {}

    void on_stuck() override {
        // With fewer calls of the fill than this, something else used up the stack.
        const bool crashed = walk().header().ending == Ending::Crashed;
        const std::size_t least_depth = crashed ? 10'000 : walk().header().is_built_in() ? 1 : 40;
        const int depth = walk().position().depth;
        if (depth == 0 || walk().stack().size() < least_depth || !fills_the_stack(depth) ||
            start_of_circle(walk()))
            return;
        Position after = walk().trace().before_call(walk().position(), depth);
        const Event call = walk().trace().read(after);
        // Python says "Stack overflow" of the real stack, which no limit of its own makes larger.
        clue_ = Clue{
            after.steps, call.cell, call.site,
            fmt::format("The fill was not going in circles, but its path through the region was {} long "
                        "when the stack ran "
                        "out. Keep the pending cells in a stack or queue of your own and use a loop{}.",
                        counted(depth, "call"),
                        is_written_in(walk().header(), "python") && !crashed &&
                                walk().header().ending_message.find("Stack overflow") == std::string::npos
                            ? ", or raise the limit with sys.setrecursionlimit"
                            : ""),
            !crashed && !has_long_circle()};
    }

    std::optional<Clue> conclude() const override { return clue_; }

private:
    bool fills_the_stack(int depth) const {
        constexpr int frames_a_call = 5;
        const ProgramHistory& history = walk().trace().program();
        return !walk().header().has_frames ||
               history[history.running_at(walk().position().event)].depth <= frames_a_call * depth;
    }

    /// A wide circle fills the stack before any cell is open many times.
    bool has_long_circle() const {
        Grid<std::uint8_t> is_open(walk().board());
        const auto repeats = std::ranges::count_if(walk().stack(), [&](const Visit& visit) {
            return !is_open.contains(visit.cell()) || std::exchange(is_open[visit.cell()], 1) == 1;
        });
        return !walk().header().is_built_in() && 10 * repeats > std::ssize(walk().stack());
    }

    std::optional<Clue> clue_;
};

/// A built-in fill that finished did not go in circles. A user's may have caught its overflow.
bool may_circle(const Walk& walk) {
    return walk.header().ending != Ending::Finished || !walk.header().is_built_in();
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
