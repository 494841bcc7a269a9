// late-mark: a loop marks a cell when it takes it off the worklist, so the cell gets on it many times.
#include <fmt/core.h>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::findings {
namespace {

class LateMark : public Detector {
public:
    explicit LateMark(const Walk& walk)
        : Detector(walk, Moves | Writes | Visits | Runs), turned_(walk.trace().largest_size()) {}

    /// A loop that pushes marked cells either tests them when they come off, or means to come back to them.
    void on_move(const Visit&, const Event& move) override {
        if (move.kind == EventKind::Push && walk().is_taken(move.cell)) is_excused_ = true;
    }

    void on_write(const Event& write, bool changes_value) override {
        const Visit* visit = walk().visit();
        if (visit == nullptr || !visit->is_turn || !write.fills()) return;
        // One that writes to neighbours, as Dijkstra's does, pushes a cell again only for a reason.
        if (write.cell != visit->cell()) is_excused_ = true;
        if (!turned_.contains(write.cell)) return;
        // The first cell may also be marked before the loop, so only marks made by turns count.
        if (std::exchange(turned_[write.cell], run_) != run_) {
            ++cells_;
        } else if (!changes_value) {
            suspect_ = clue_at(walk(), write.cell, write.site);
        }
    }

    void on_visit_end(const Visit& visit, const Event&) override {
        if (suspect_ && visit.probed != 0 && repeats_++ == 0) clue_ = suspect_;
        suspect_.reset();
    }

    void on_run_end(const Run&) override { ++run_; }
    void on_reset(const Event&) override { ++run_; }

    std::optional<Clue> conclude() const override {
        if (!clue_ || is_excused_) return std::nullopt;
        Clue clue = *clue_;
        // A few cells handled twice cost little, and the textbook's own stack does it.
        clue.is_proof = repeats_ >= cells_;
        clue.message = fmt::format(
            "{} was handled twice, because it was added again while it was still waiting, unmarked; in all, "
            "{} were "
            "handled {}. Mark a cell when you add it, not when you take it off.",
            walk().header().name_of(clue.cell), counted(cells_, "cell"), counted(cells_ + repeats_, "time"));
        return clue;
    }

private:
    std::optional<Clue> suspect_, clue_;
    Grid<std::uint32_t> turned_;  // The run in which a turn last took each cell.
    std::uint32_t run_ = 1;
    std::int64_t cells_ = 0, repeats_ = 0;
    bool is_excused_ = false;
};

}  // namespace

std::unique_ptr<Detector> late_mark(const Walk& walk) {
    return walk.trace().is_loop() && !walk.header().is_built_in() && walk.header().note(states_note).empty()
               ? std::make_unique<LateMark>(walk)
               : nullptr;
}

}  // namespace fillscope::findings
