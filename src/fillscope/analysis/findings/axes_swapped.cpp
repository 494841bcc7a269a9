// axes-swapped: the row is used as the column somewhere: in a call, a subscript or the bounds test.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/analysis/findings/source.hpp"

namespace fillscope::findings {
namespace {

class AxesSwapped : public Detector {
public:
    explicit AxesSwapped(const Walk& walk) : Detector(walk, Moves | Reads | Writes | Runs) {}

    void on_move(const Visit& from, const Event& move) override {
        if (is_near(move.cell - from.cell())) return;
        if (!is_near(move.cell - transposed(from.cell()))) {
            jumps_elsewhere_ = true;
        } else if (mirrored_moves_++ == 0) {
            in_call_ = clue_at(
                walk(), move.cell, move.site,
                fmt::format(
                    "From {} the fill jumped to {}, which is beside its mirror image. The row and the "
                    "column are probably passed in the wrong order here.",
                    walk().header().name_of(from.cell()), walk().header().name_of(move.cell)));
        }
    }

    void on_read(const Event& read) override {
        note_subscript(read, reads_[read.subject]);
        if (read.outcome == Outcome::Outside && read.subject == 0) note_overrun(read);
        const Visit* visit = walk().visit();
        const bool is_start = visit == nullptr ||
                              (walk().at_root() && (read.cell == visit->cell() || walk().trace().is_loop()));
        if (is_start) return;
        if (walk().board().contains(read.cell) && along_long_side(read.cell) >= short_side())
            reaches_long_end_ = true;
        if (along_long_side(transposed(read.cell)) == short_side()) overruns_short_side_ = true;
    }

    void on_write(const Event& write, bool) override { note_subscript(write, writes_[write.subject]); }

    void on_run_end(const Run& run) override {
        for (const Leftover& leftover : run.leftovers) {
            if (along_long_side(leftover.cell) != short_side() || run.unmarks) {
                leaves_other_cells_ = true;
            } else if (!in_bounds_ &&
                       (leftover.refused || (run.is_complete && run.went_on_after(leftover)))) {
                in_bounds_ = bounds_clue(leftover);
                cut_way_ = leftover.way;
                is_cut_at_edge_ = std::max(walk().board().width, walk().board().height) == short_side() + 1;
            }
        }
    }

    std::optional<Clue> conclude() const override {
        if (mirrored_moves_ >= 2 && !jumps_elsewhere_) return in_call_;
        const Habits& habits = walk().habits();
        for (std::size_t layer = 0; layer < max_layers; ++layer) {
            const Subscripts *reads = &reads_[layer], *writes = &writes_[layer];
            for (const auto& [one, other] :
                 {std::pair(reads, writes), std::pair(writes, reads), std::pair(writes, reads_.data())}) {
                if (one->mirrored && one->mirror_lead > 0 && !one->is_ever_own && other->is_ever_own &&
                    !other->mirrored)
                    return one->mirrored;
            }
        }
        if (crossed_test_) return crossed_test_;
        // Stopping one short of the edge could as well be a bound that is too tight.
        if (is_cut_at_edge_ && !overruns_short_side_) return std::nullopt;
        const bool is_cut = !reaches_long_end_ && !leaves_other_cells_ && (habits.ways & cut_way_) != 0;
        return is_cut && habits.reads && habits.is_plain() && !habits.is_search ? in_bounds_ : std::nullopt;
    }

private:
    /// How the board is subscripted, compared with the cell that the fill is at.
    struct Subscripts {
        bool is_ever_own = false;
        std::optional<Clue> mirrored;
        std::int64_t mirror_lead =
            0;  // Of far subscripts that are by the mirror image, over the other far ones.
    };

    int short_side() const { return std::min(walk().board().width, walk().board().height); }
    int along_long_side(Point at) const { return walk().board().width > walk().board().height ? at.x : at.y; }

    void note_subscript(const Event& event, Subscripts& seen) {
        const Visit* visit = walk().visit();
        if (visit == nullptr || visit->x == visit->y) return;
        if (!is_near(event.cell - visit->cell()))
            seen.mirror_lead += is_near(event.cell - transposed(visit->cell())) ? 1 : -1;
        if (event.cell == visit->cell()) {
            seen.is_ever_own = true;
        } else if (event.cell == transposed(visit->cell()) && !is_near(event.cell - visit->cell()) &&
                   !seen.mirrored) {
            seen.mirrored = clue_at(
                walk(), event.cell, event.site,
                fmt::format("At {} the fill used the cell {}, its mirror image. One line indexes the grid "
                            "row first and another column first; use the same order in both.",
                            walk().header().name_of(visit->cell()), walk().header().name_of(event.cell)));
        }
    }

    /// The first read past the short side may come before any cell is left out on the long one.
    void note_overrun(const Event& read) {
        if (std::exchange(has_overrun_, true)) return;
        const SiteId test =
            crossed_bounds_test(walk().trace(), walk().position(), read.site, read.cell, walk().board());
        if (test == no_site) return;
        crossed_test_ = clue_at(
            walk(), read.cell, test,
            fmt::format(
                "The fill read {}, outside the {} board. This test holds the row below the board's width and "
                "the column below its height: swap the two.",
                walk().header().name_of(read.cell), to_text(walk().board())));
    }

    Clue bounds_clue(const Leftover& leftover) const {
        const bool is_wide = walk().board().width > walk().board().height;
        return {leftover.after.steps, leftover.cell, line_before(walk().trace(), leftover.after),
                fmt::format("The fill stops short of {0} {1} and leaves out {2}, and {1} is the board's {3}. "
                            "The bounds test "
                            "probably compares the {0} with the {3}: swap the width and the height there.",
                            is_wide ? "column" : "row", short_side(), walk().header().name_of(leftover.cell),
                            is_wide ? "height" : "width")};
    }

    std::size_t mirrored_moves_ = 0;
    bool jumps_elsewhere_ = false;
    std::optional<Clue> in_call_;

    std::array<Subscripts, max_layers> reads_, writes_;

    bool has_overrun_ = false;
    std::optional<Clue> crossed_test_;

    std::optional<Clue> in_bounds_;
    Ways cut_way_ = 0;
    bool is_cut_at_edge_ = false, reaches_long_end_ = false, overruns_short_side_ = false,
         leaves_other_cells_ = false;
};

}  // namespace

std::unique_ptr<Detector> axes_swapped(const Walk& walk) {
    return walk.header().is_built_in() ? nullptr : std::make_unique<AxesSwapped>(walk);
}

}  // namespace fillscope::findings
