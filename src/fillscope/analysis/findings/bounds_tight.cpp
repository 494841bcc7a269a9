// bounds-tight: the bounds test turns away a row or column that is on the board.
#include <fmt/core.h>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class BoundsTight : public Detector {
public:
    explicit BoundsTight(const Walk& walk) : Detector(walk, Reads | Writes | Visits | Runs) {}

    void on_read(const Event& read) override { note_touch(read.cell); }
    void on_write(const Event& write, bool) override { note_touch(write.cell); }

    void on_visit_end(const Visit& visit, const Event&) override {
        if ((visit.probed & straight) == straight || !walk().spreads(visit)) return;
        const Ways skipped = walk().skipped_by(visit);
        for (std::size_t way = 0; way < 4; ++way) {
            if ((skipped >> way & 1) != 0 && edges_of(visit.cell() + way_steps[way]) == 0)
                inner_skips_ |= static_cast<Ways>(1 << way);
        }
    }

    void on_run_end(const Run& run) override {
        if (run.leftovers.empty()) return;
        if (!run.is_complete || run.unmarks) is_excused_ = true;
        for (const Leftover& leftover : run.leftovers) {
            const Ways edges = edges_of(leftover.cell);
            if (!first_on_[edges]) first_on_[edges] = leftover;
            // A call that was refused is better evidence than one that was never made.
            if (leftover.refused) {
                evidence_ += walk().habits().reads ? 2 : 1;
            } else if (run.went_on_after(leftover)) {
                ++evidence_;
            }
        }
    }

    std::optional<Clue> conclude() const override {
        const Habits& habits = walk().habits();
        if (evidence_ < 2 || is_excused_ || (inner_skips_ & habits.ways) != 0 || habits.is_search ||
            !habits.is_plain())
            return std::nullopt;
        const Leftover* first = nullptr;
        Ways shunned = 0, first_edge = 0;
        for (std::size_t edges = 0; edges < first_on_.size(); ++edges) {
            if (!first_on_[edges]) continue;
            const auto untouched = static_cast<Ways>(edges & ~touched_ & habits.ways);
            if (untouched == 0) return std::nullopt;
            shunned |= untouched;
            if (first != nullptr && first->after.event < first_on_[edges]->after.event) continue;
            first = &*first_on_[edges];
            first_edge = untouched;
        }
        // Keeping off two opposite edges is a border that the author meant.
        if ((shunned & sideways) == sideways || (shunned & upright) == upright) return std::nullopt;
        return Clue{
            first->after.steps, first->cell, test_site(*first),
            fmt::format(
                "The fill never enters {}, though {} there looks like the cells it took. If that is not "
                "meant, let the bounds test accept {}.",
                edge_name(first_edge), walk().header().name_of(first->cell),
                (first_edge & -first_edge & 0x0A) != 0 ? "0: the first index is 0, not 1"
                                                       : "the last index, which is the size less 1")};
    }

private:
    Ways edges_of(Point at) const {
        const Size board = walk().board();
        return static_cast<Ways>((at.x == board.width - 1) | (at.x == 0) << 1 |
                                 (at.y == board.height - 1) << 2 | (at.y == 0) << 3);
    }

    /// A run's first cell is not put to the test, and nor is a step along the edge that it lies on.
    void note_touch(Point at) {
        const Visit* visit = walk().visit();
        if (visit == nullptr || !walk().board().contains(at)) return;
        const bool is_start = walk().at_root() && (at == visit->cell() || walk().trace().is_loop());
        const std::deque<Visit>& stack = walk().stack();
        const bool has_caller = !visit->is_turn && stack.size() > 1 && !stack[stack.size() - 2].hosts_loop;
        const Ways along = at != visit->cell() ? edges_of(visit->cell())
                           : has_caller        ? edges_of(stack[stack.size() - 2].cell())
                                               : 0;
        const bool is_seed = visit->is_turn && at == visit->cell() && walk().is_first_turn();
        if (!is_start && !is_seed) touched_ |= static_cast<Ways>(edges_of(at) & ~along);
    }

    SiteId test_site(const Leftover& leftover) const {
        const Trace& trace = walk().trace();
        const Event last = trace.event_before(leftover.after);
        return leftover.refused || last.kind != EventKind::Return
                   ? line_before(trace, leftover.after)
                   : trace.header().functions[last.subject].entry;
    }

    std::array<std::optional<Leftover>, 16> first_on_;  // By the edges that it lies on.
    Ways touched_ = 0;

    std::size_t evidence_ = 0;
    Ways inner_skips_ = 0;
    bool is_excused_ = false;
};

}  // namespace

std::unique_ptr<Detector> bounds_tight(const Walk& walk) {
    return walk.header().is_built_in() ? nullptr : std::make_unique<BoundsTight>(walk);
}

}  // namespace fillscope::findings
