// row-wrap: in a flat array, the cell after a row's last is the next row's first.
#include <fmt/core.h>

#include <map>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class RowWrap : public Detector {
public:
    explicit RowWrap(const Walk& walk) : Detector(walk, Moves | Reads | Writes | Visits) {}

    void on_move(const Visit& from, const Event& move) override {
        note_probe(from.cell(), move.cell);
        moves_ |= way_of(move.cell - from.cell());
        if (clue_) return;

        const Point to = folded(move.cell);
        if (!crosses_row_end(from.cell(), to)) return;
        const Clue suspect = clue_at(walk(), to, move.site, message(from.cell(), to));
        if (last_taken_ == to) {
            clue_ = suspect;
        } else {
            suspects_.try_emplace(move.cell, suspect);
        }
    }

    void on_read(const Event& read) override {
        if (walk().visit() != nullptr) note_probe(walk().visit()->cell(), read.cell);
    }

    void on_write(const Event& write, bool) override {
        if (!write.fills() || clue_ || walk().visit() == nullptr) return;
        const bool is_own = folded(walk().visit()->cell()) == write.cell;
        last_taken_ = is_own ? std::nullopt : std::optional(write.cell);
        const auto suspect = suspects_.find(walk().visit()->cell());
        if (is_own && suspect != suspects_.end()) clue_ = suspect->second;
    }

    /// A callee may refuse the step, and its cell be taken later in the proper way.
    void on_visit_end(const Visit& visit, const Event&) override {
        if (!suspects_.empty()) suspects_.erase(visit.cell());
        last_taken_.reset();
    }

    std::optional<Clue> conclude() const override {
        const Habits& habits = walk().habits();
        // A scan in reading order crosses row ends too, but never goes up or down.
        if (habits.spans || (moves_ & upright) == 0 || (habits.ways & sideways) == 0) return std::nullopt;
        // So does a diagonal step on a board that wraps on purpose, but it never skips a row.
        return (habits.ways & slanting) != 0 && !skips_row_ ? std::nullopt : clue_;
    }

private:
    /// Where a flat array puts a cell just past the left or right edge.
    Point folded(Point at) const {
        const int width = walk().board().width;
        return at.x == width ? Point{0, at.y + 1} : at.x == -1 ? Point{width - 1, at.y - 1} : at;
    }

    bool crosses_row_end(Point from, Point to) const {
        const int last = walk().board().width - 1;
        const bool crosses =
            (from.x == last && to == Point{0, from.y + 1}) || (from.x == 0 && to == Point{last, from.y - 1});
        return crosses && last >= 2 && walk().board().contains(to);
    }

    void note_probe(Point from, Point to) {
        const Point step = folded(to) - from;
        const int last = walk().board().width - 1;
        skips_row_ =
            skips_row_ || ((step == Point{-last, 2} || step == Point{last, -2}) && walk().board().height > 3);
    }

    std::string message(Point from, Point to) const {
        return fmt::format(
            "From {} at the {} of a row, the fill stepped to {} at the other side of the board: in a flat "
            "array those "
            "two are next to each other. Test the column before stepping {}.",
            walk().header().name_of(from), to.x == 0 ? "end" : "start", walk().header().name_of(to),
            to.x == 0 ? "right" : "left");
    }

    std::map<Point, Clue> suspects_;
    std::optional<Point> last_taken_;
    std::optional<Clue> clue_;
    Ways moves_ = 0;
    bool skips_row_ = false;
};

}  // namespace

std::unique_ptr<Detector> row_wrap(const Walk& walk) {
    const Header& header = walk.header();
    return !header.is_built_in() && (!header.has_frames || !header.note(flat_note).empty())
               ? std::make_unique<RowWrap>(walk)
               : nullptr;
}

}  // namespace fillscope::findings
