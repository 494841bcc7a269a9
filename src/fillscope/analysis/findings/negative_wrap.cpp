// negative-wrap: Python reads index -1 as the last item, so a fill with no lower bound crosses to the far
// side.
#include <fmt/core.h>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class NegativeWrap : public Detector {
public:
    explicit NegativeWrap(const Walk& walk) : Detector(walk, Moves | Reads | Writes | Visits) {}

    void on_read(const Event& read) override {
        const bool wraps = (read.cell.x < 0 || read.cell.y < 0) && read.outcome != Outcome::Outside;
        if (suspect_ && suspect_->cell != read.cell) suspect_.reset();
        if (!wraps || suspect_ || walk().visit() == nullptr || !is_near(read.cell - walk().visit()->cell()))
            return;
        if (!clues_[read.cell.x < 0])
            suspect_ = clue_at(walk(), read.cell, line_before(walk().trace(), walk().position()));
    }

    /// Reading there is harmless until the fill takes the cell.
    void on_write(const Event& write, bool) override {
        if (!write.fills()) return;
        const Visit* visit = walk().visit();
        last_taken_ =
            visit != nullptr && visit->cell() != write.cell ? std::optional(write.cell) : std::nullopt;
        if (suspect_ && (write.cell == suspect_->cell ||
                         (write.cell == walk().wrapped(suspect_->cell) && is_far(write.cell))))
            accuse(*suspect_);
        suspect_.reset();
    }

    /// A fill that also crosses the opposite edge wraps on purpose.
    void on_move(const Visit& from, const Event& move) override {
        // The wrapping may be a library's, and then the trace has only the cell on the far side.
        const bool follows_wrap =
            last_taken_ == walk().wrapped(move.cell) && last_taken_ != move.cell && is_far(*last_taken_);
        if (follows_wrap && !clues_[move.cell.x < 0]) accuse(clue_at(walk(), move.cell, move.site));
        last_taken_.reset();
        const Point step = move.cell - from.cell();
        on_purpose_[0] = on_purpose_[0] ||
                         (std::abs(step.y) > 1 && (step.y - 1) % std::max(1, walk().board().height) == 0);
        on_purpose_[1] =
            on_purpose_[1] || (std::abs(step.x) > 1 && (step.x - 1) % std::max(1, walk().board().width) == 0);
    }

    /// So does one that has a bound of its own somewhere below 0.
    void on_visit_end(const Visit& visit, const Event& last) override {
        if (visit.read_own || visit.wrote || visit.probed != 0 || last.outcome == Outcome::Unfinished) return;
        const Size board = walk().board();
        on_purpose_[0] =
            on_purpose_[0] || (visit.y < -1 && visit.y >= -board.height && board.contains({visit.x, 0}));
        on_purpose_[1] =
            on_purpose_[1] || (visit.x < -1 && visit.x >= -board.width && board.contains({0, visit.y}));
    }

    std::optional<Clue> conclude() const override {
        // A memo table may keep a spare row at its end, to stand for -1.
        if (walk().habits().tabulates && (walk().habits().ways & (way_of({1, 0}) | way_of({0, 1}))) == 0)
            return std::nullopt;
        std::optional<Clue> first;
        for (const std::size_t axis : {0U, 1U}) {
            if (clues_[axis] && !on_purpose_[axis] && (!first || clues_[axis]->step < first->step))
                first = clues_[axis];
        }
        return first;
    }

private:
    /// On a narrow board, the far side is also a true neighbour.
    bool is_far(Point at) const {
        const Visit* visit = walk().visit();
        return visit != nullptr && (!walk().board().contains(visit->cell()) || !is_near(at - visit->cell()));
    }

    void accuse(Clue clue) {
        clue.step = walk().position().steps;
        clue.message = fmt::format(
            "The fill stepped off the {} edge to {}. Python counts a negative index from the end, so it took "
            "{} "
            "on the far side. Test that both indexes are at least 0 before using them.",
            clue.cell.x < 0 ? "left" : "top", walk().header().name_of(clue.cell),
            walk().header().name_of(walk().wrapped(clue.cell)));
        clues_[clue.cell.x < 0] = std::move(clue);
    }

    std::optional<Clue> suspect_;
    std::optional<Point> last_taken_;
    std::array<std::optional<Clue>, 2> clues_;  // Across the top edge, and across the left.
    std::array<bool, 2> on_purpose_{};
};

}  // namespace

std::unique_ptr<Detector> negative_wrap(const Walk& walk) {
    return is_written_in(walk.header(), "python") ? std::make_unique<NegativeWrap>(walk) : nullptr;
}

}  // namespace fillscope::findings
