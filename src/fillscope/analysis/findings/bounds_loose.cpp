// bounds-loose: the fill gets off the board, and then fails, writes there or never comes back.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/analysis/findings/source.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::findings {
namespace {

class BoundsLoose : public Detector {
public:
    explicit BoundsLoose(const Walk& walk) : Detector(walk, Writes | Runs) {}

    void on_write(const Event& write, bool) override {
        // A set may note a cell before the bounds are tested, which does no harm.
        if (clue_ || !write.fills() || walk().board().contains(write.cell)) return;
        const LayerRole role = walk().header().layers[write.subject].role;
        if (role == LayerRole::Visited || (role == LayerRole::Data && walk().header().has_frames)) return;
        clue_ = clue_for(write.cell, walk().position(), "and wrote there");
    }

    void on_stuck() override {
        constexpr std::size_t runaway_calls = 20;
        const std::deque<Visit>& stack = walk().stack();
        const auto is_inside = [&](const Visit& visit) { return walk().board().contains(visit.cell()); };
        const auto outside = std::find_if(stack.rbegin(), stack.rend(), is_inside).base();
        if (clue_ || static_cast<std::size_t>(stack.end() - outside) < runaway_calls) return;
        if (std::abs(stack.back().x - outside->x) + std::abs(stack.back().y - outside->y) < 4) return;
        Position after = walk().trace().before_call(walk().position(), call_depth_of(walk(), outside));
        walk().trace().read(after);
        clue_ = clue_for(outside->cell(), after, "and kept going");
        clue_->site = first_line_of_call(walk().trace(), after);
    }

    std::optional<Clue> conclude() const override { return clue_ ? clue_ : fatal_access(); }

private:
    Clue clue_for(Point cell, const Position& after, std::string_view what) const {
        const SiteId site = guard_site(walk().header(), "bounds", line_before(walk().trace(), after));
        if (!walk().header().note(edgeless_note).empty()) {
            return {after.steps, cell, site,
                    fmt::format("The fill went to {}, beyond all that its sets held, {}. Nothing walls it "
                                "in, so give it bounds, and test them before touching a cell.",
                                walk().header().name_of(cell), what)};
        }
        const Size board = walk().board();
        const Point first = walk().header().naming.origin;
        // In words, since the numbers of one small board are not what belongs in the code.
        const std::string test =
            first == Point{}
                ? fmt::format(
                      "each index is at least 0, and less than the grid's size that way (here {} and {})",
                      counted(board.height, "row"), counted(board.width, "column"))
                : fmt::format("its column is from {} to {} and its row from {} to {}", first.x,
                              first.x + board.width - 1, first.y, first.y + board.height - 1);
        return {after.steps, cell, site,
                fmt::format("The fill went to {}, which {}, {}. Before touching a cell, test that {}.",
                            walk().header().name_of(cell),
                            board.contains(cell) ? "the grid does not have" : "is outside the board", what,
                            test)};
    }

    /// Whether the error that ended the program is the kind that a missing cell causes.
    bool ending_fits(const Event& read) const {
        const Header& header = walk().header();
        const auto mentions = [&](std::string_view word) {
            return header.ending_message.find(word) != std::string::npos;
        };
        if (is_written_in(header, "javascript"))
            return mentions("undefined") && (!header.has_frames || fails_on_value_read(header, read.site));
        if (is_compiled_program(header))
            return mentions("out of range") || mentions("OutOfBounds") || mentions("out_of_range");
        if (!is_written_in(header, "python")) return true;
        return (mentions("IndexError") || mentions("KeyError")) &&
               header.line(header.ending_site) == header.line(read.site);
    }

    /// The last thing that the fill did, if that was to touch a cell off the board.
    std::optional<Clue> fatal_access() const {
        constexpr int farthest_back = 1 << 20;
        const Ending ending = walk().header().ending;
        // JavaScript reads undefined there, and fails on using it.
        constexpr int most_lines_after = 2;
        if (ending != Ending::Exception && (ending != Ending::Crashed || walk().header().cut_short))
            return std::nullopt;
        int lines = 0;
        Position at = walk().trace().end();
        for (int look = 0; look < farthest_back && at.event > 0; ++look) {
            const Position after = at;
            const Event event = walk().trace().read_back(at);
            if (event.outcome == Outcome::Unfinished) lines = 0;
            if (event.kind == EventKind::Line) ++lines;
            if (!has_cell(event.kind) || event.outcome == Outcome::Unfinished) continue;
            const bool is_outside = event.outcome == Outcome::Outside || !walk().board().contains(event.cell);
            const bool has_no_reads =
                !walk().habits().reads && (event.kind == EventKind::Call || event.kind == EventKind::Pop);
            if (!is_outside || (event.kind != EventKind::Read && !has_no_reads) || !ending_fits(event) ||
                lines > most_lines_after)
                break;
            return clue_for(event.cell, after,
                            is_compiled_program(walk().header()) ? "and the program failed there"
                                                                 : "and the program failed on reading it");
        }
        return std::nullopt;
    }

    std::optional<Clue> clue_;
};

}  // namespace

std::unique_ptr<Detector> bounds_loose(const Walk& walk) {
    return std::make_unique<BoundsLoose>(walk);
}

}  // namespace fillscope::findings
