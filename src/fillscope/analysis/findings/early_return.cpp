// early-return: a visit ends before it has tried all its neighbours. A search that has found its goal does
// that too, so this needs signs that nothing was found.
#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <set>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::findings {
namespace {

class EarlyReturn : public Detector {
public:
    explicit EarlyReturn(const Walk& walk) : Detector(walk, Moves | Reads | Visits | Runs) {
        const auto note = walk.header().notes.find(returns_in_loops_note);
        if (note == walk.header().notes.end()) return;
        for (const std::string_view line : split(note->second, ','))
            lines_in_loops_.insert(parse_integer(line).value_or(-1));
    }

    void on_move(const Visit&, const Event& move) override {
        note_probe();
        last_move_ = move.cell;
        last_move_site_ = move.site;
    }

    void on_read(const Event& read) override {
        if (walk().visit() != nullptr && way_of(read.cell - walk().visit()->cell()) != 0) note_probe();
    }

    void on_visit_end(const Visit& visit, const Event& last) override {
        if (!clue_ && quits_first_turn(visit, last))
            clue_ = clue_for({*open_neighbour(visit), 0, false, walk().position()});
        if (!walk().spreads(visit)) {
            // A call that does not spread was turned away, unless it is the goal: then it marks, or does not
            // even look.
            const bool is_outside = !walk().is_inside(visit.cell());
            const bool gives_nothing =
                !is_success(last) && parse_integer(walk().trace().text(last.text)).value_or(0) == 0;
            was_turned_away_ = !visit.wrote && gives_nothing && (is_outside || visit.read_own);
            return;
        }
        const Ways skipped = (visit.probed & straight) == straight ? 0 : walk().skipped_by(visit);
        patterns_.set(static_cast<std::size_t>((visit.probed & straight) << 4 | skipped));
        if (skipped != 0) run_.skipped_before_probe |= skipped;
        if (last.kind == EventKind::Return && is_success(last)) run_.succeeds = true;
        if (!std::exchange(run_.has_turned_back, true))
            run_.ends_in_vain = ends_in_vain(visit, skipped, last);
        if (walk().at_root() && !visit.is_turn && !restart_) {
            const auto entry = passed_over_.find(visit.cell());
            if (entry != passed_over_.end()) restart_ = entry->second;
        }
    }

    void on_reset(const Event&) override { passed_over_.clear(); }

    void on_run_end(const Run& run) override {
        const RunSoFar ended = std::exchange(run_, {});
        if (clue_ || !run.is_complete || run.unmarks || ended.succeeds) return;
        const bool is_one_path = ended.ends_in_vain && !ended.probes_after_turning;
        for (const Leftover& leftover : run.leftovers) {
            const bool is_tried_elsewhere = (leftover.way & walk().habits().ways) != 0;
            if (leftover.refused || (leftover.way & straight) == 0) continue;
            if (is_one_path || (ended.quits >= 2 && is_tried_elsewhere)) {
                clue_ = clue_for(leftover);
                return;
            }
            // It is still a fault if a sweep later counts the rest of this region as another.
            if (passed_over_.size() < most_passed_over) passed_over_.emplace(leftover.cell, leftover);
        }
    }

    std::optional<Clue> conclude() const override {
        if (!walk().habits().is_plain() || is_choosy()) return std::nullopt;
        if (!clue_ && restart_ && (restart_->way & walk().habits().ways) != 0) return clue_for(*restart_);
        return clue_;
    }

private:
    static constexpr std::size_t most_passed_over = 4096;

    struct RunSoFar {
        Ways skipped_before_probe = 0;
        int quits = 0;  // Visits that ended early while the fill went on.
        bool has_turned_back = false;
        bool probes_after_turning = false;
        bool ends_in_vain = false;
        bool succeeds = false;
    };

    void note_probe() {
        if ((std::exchange(run_.skipped_before_probe, 0) & walk().habits().ways) != 0) ++run_.quits;
        if (run_.has_turned_back) run_.probes_after_turning = true;
    }

    /// A result that is neither nothing, false nor a count: true, or a path.
    bool is_success(const Event& result) const {
        const std::string_view text = walk().trace().text(result.text);
        if (text.empty() || text == "False" || text == "false" || text == "null") return false;
        return !parse_integer(text);
    }

    /// Whether the deepest visit met a dead end or an obstacle, rather than a goal.
    bool ends_in_vain(const Visit& visit, Ways skipped, const Event& last) const {
        if (last.kind != EventKind::Return || visit.is_turn) return false;
        const bool is_in_loop = lines_in_loops_.contains(walk().header().line(last.site));
        const bool answers_from_loop = is_in_loop && last.text != no_text;
        if (!visit.moved) return skipped == 0 && !answers_from_loop && !open_neighbour(visit);
        const bool is_blocked = !walk().is_inside(last_move_) || walk().is_taken(last_move_);
        const bool is_wall = !is_blocked && !walk().began_alike(visit.cell(), last_move_);
        // As in `for ...: return fill(next)`. A search would test the result first.
        const bool gives_up = !visit.moved_twice && last.site == last_move_site_ && is_in_loop;
        return gives_up && was_turned_away_ && (is_blocked || is_wall);
    }

    std::optional<Point> open_neighbour(const Visit& visit) const {
        for (const Point step : std::span(way_steps).first(4)) {
            const Point next = visit.cell() + step;
            if (walk().is_inside(next) && !walk().is_taken(next) && walk().began_alike(visit.cell(), next))
                return next;
        }
        return std::nullopt;
    }

    /// A loop that returns nothing from inside its loop over the first cell's neighbours, having touched
    /// none.
    bool quits_first_turn(const Visit& visit, const Event& last) const {
        const bool is_bare_return = last.kind == EventKind::Return && last.text == no_text &&
                                    lines_in_loops_.contains(walk().header().line(last.site));
        if (!visit.is_turn || !walk().is_first_turn() || visit.probed != 0 || !is_bare_return) return false;
        return walk().has_looped_since_pop() && open_neighbour(visit).has_value();
    }

    /// Whether some visit skipped a way and then tried one that comes later. Then it picks its ways, as in a
    /// maze.
    bool is_choosy() const {
        for (std::size_t pattern = 0; pattern < patterns_.size(); ++pattern) {
            for (std::size_t way = 0; patterns_[pattern] && way < 4; ++way) {
                const bool probed = (pattern >> (4 + way) & 1) != 0;
                if (probed && (walk().habits().before[way] & pattern & straight) != 0) return true;
            }
        }
        return false;
    }

    Clue clue_for(const Leftover& leftover) const {
        const Event last = walk().trace().event_before(leftover.after);
        return {
            leftover.after.steps, leftover.cell, last.site,
            fmt::format(
                "The fill gave up on a cell before trying all its neighbours, so it left out {}, which looks "
                "like the cells it took. If it should reach everything, try every neighbour first and return "
                "afterwards: look for a return or break inside the loop, or calls joined by and/or.",
                walk().header().name_of(leftover.cell))};
    }

    std::set<std::int64_t> lines_in_loops_;
    std::bitset<256> patterns_;  // The straight ways that a visit probed, and those that it skipped.
    RunSoFar run_;
    Point last_move_;
    SiteId last_move_site_ = no_site;
    bool was_turned_away_ = false;
    std::map<Point, Leftover> passed_over_;
    std::optional<Leftover> restart_;
    std::optional<Clue> clue_;
};

}  // namespace

std::unique_ptr<Detector> early_return(const Walk& walk) {
    return !walk.header().is_built_in() && walk.header().note(states_note).empty()
               ? std::make_unique<EarlyReturn>(walk)
               : nullptr;
}

}  // namespace fillscope::findings
