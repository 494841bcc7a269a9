// no-match-check: a built-in fill, with its match guard off, takes a cell that should have stopped it. Anyone
// else's fill may mean to take cells of several types.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/analysis/findings/places.hpp"
#include "fillscope/replay/narration.hpp"

namespace fillscope::findings {
namespace {

class NoMatchCheck : public Detector {
public:
    explicit NoMatchCheck(const Walk& walk)
        : Detector(walk, Writes | Runs),
          mines_(walk.header().layer_with(LayerRole::Mines)),
          layer_(mines_ ? *mines_ : walk.header().layer_with(LayerRole::Cells).value_or(0)) {}

    void on_reset(const Event& reset) override {
        if (reset.subject != layer_) return;
        const Content& content = walk().trace().content(reset.value);
        cells_ = Grid<Value>(content.size);
        for (const Point at : cells_.points()) cells_[at] = content[at];
    }

    void on_write(const Event& write, bool) override {
        if (!cells_.contains(write.cell)) return;
        if (write.subject == layer_) cells_[write.cell] = write.value;
        if (clue_ || !write.fills() || walk().position().depth == 0) return;
        const Trace& trace = walk().trace();
        if (walk().position().event > start_until_) {
            start_ = trace.event_after(trace.before_call(walk().position(), 1)).cell;
            start_until_ = trace.after_return(walk().position(), 1).value_or(trace.end()).event;
        }
        if (!cells_.contains(start_) || cells_[write.cell] == cells_[start_]) return;
        const std::string cell = walk().header().name_of(write.cell);
        clue_ = clue_at(
            walk(), write.cell, guard_site(walk().header(), "match", write.site),
            mines_ ? fmt::format("The fill spread into {}, which is not a blank. Nothing tests that, so it "
                                 "floods the field, mines and all. Stop at a cell that has a number.",
                                 cell)
                   : fmt::format("The fill began on {}, and took {}, which is {}. Nothing tests a cell's "
                                 "type, so it floods all that it can reach. Stop at a cell of another type.",
                                 value_name(trace, layer_, cells_[start_]), cell,
                                 value_name(trace, layer_, cells_[write.cell])));
    }

    std::optional<Clue> conclude() const override { return clue_; }

private:
    std::optional<LayerId> mines_;
    LayerId layer_;
    Grid<Value> cells_;
    /// Of the outermost call, and where that ends.
    Point start_;
    EventIndex start_until_ = 0;
    std::optional<Clue> clue_;
};

}  // namespace

std::unique_ptr<Detector> no_match_check(const Walk& walk) {
    const bool is_off =
        walk.header().is_built_in() && std::ranges::count(walk.header().guards_off, "match") > 0;
    return is_off ? std::make_unique<NoMatchCheck>(walk) : nullptr;
}

}  // namespace fillscope::findings
