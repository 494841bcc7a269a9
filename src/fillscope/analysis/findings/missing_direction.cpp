// missing-direction: one of the neighbours is never tried.
#include <fmt/core.h>

#include <bit>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class MissingDirection : public Detector {
public:
    explicit MissingDirection(const Walk& walk) : Detector(walk, Runs | (is_declared(walk) ? 0U : Writes)) {}

    void on_write(const Event& write, bool) override {
        if (!write.fills()) return;
        if (mark_ && *mark_ != write.value) marks_vary_ = true;
        mark_ = write.value;
    }

    void on_run_end(const Run& run) override {
        mark_.reset();
        if (!run.is_complete || run.unmarks) return;
        for (const Leftover& leftover : run.leftovers) {
            if (leftover.refused) continue;
            auto& first = first_by_way_[static_cast<std::size_t>(std::countr_zero(leftover.way))];
            if (!first) first = leftover;
        }
    }

    std::optional<Clue> conclude() const override {
        const Ways missing = is_declared(walk()) ? missing_from_order() : missing_in_practice();
        if (missing == 0 || walk().trace().steps() == 0) return std::nullopt;
        std::string names;
        const Leftover* first = nullptr;
        for (std::size_t way = 0; way < way_names.size(); ++way) {
            if ((missing >> way & 1) == 0) continue;
            names.append(names.empty() ? "" : " or ").append(way_names[way]);
            if (first == nullptr && first_by_way_[way]) first = &*first_by_way_[way];
        }
        const std::string advice =
            "If it should, look for a neighbour that is left out, or is listed twice with a wrong sign.";
        if (first != nullptr) {
            return Clue{
                first->after.steps, first->cell, last_move_before(first->after),
                fmt::format(
                    "The fill never goes {}, so it left out {}, which looks like the cells it took. {}",
                    names, walk().header().name_of(first->cell), advice)};
        }
        // Without a cell that was left out, only a list of the neighbours can show this.
        if (!is_declared(walk())) return std::nullopt;
        const Position start = walk().trace().after_step(1);
        return Clue{1, start.cell, first_line_of_call(walk().trace(), start),
                    fmt::format("The fill never goes {}. {}", names, advice)};
    }

private:
    static bool is_declared(const Walk& walk) { return !walk.header().order.empty(); }

    Ways missing_from_order() const {
        Ways ways = 0;
        for (const Point step : walk().header().order) ways |= way_of(step);
        const bool wants_corners = (ways & slanting) != 0 || walk().header().layer_with(LayerRole::Mines);
        return static_cast<Ways>((wants_corners ? straight | slanting : straight) & ~ways);
    }

    Ways missing_in_practice() const {
        const Habits& habits = walk().habits();
        // A search that stops early may simply not have needed the other ways.
        const bool is_thorough = (habits.skipped & habits.ways) == 0 && habits.goes_on;
        if (!is_thorough || !habits.is_plain() || habits.is_search) return 0;
        const auto missing = static_cast<Ways>(~habits.ways);
        // Six neighbours are a board of hexagons.
        if ((habits.ways & slanting) != 0) return std::popcount(missing) == 1 ? missing : 0;
        // Two ways and a different number in each cell are a table of paths, not a fill.
        const int count = std::popcount<Ways>(missing & straight);
        const bool is_corner = (habits.ways & sideways) != 0 && (habits.ways & upright) != 0;
        return count == 1 || (count == 2 && is_corner && !marks_vary_) ? missing & straight : 0;
    }

    /// The last of the calls or pushes that list the neighbours.
    SiteId last_move_before(Position at) const {
        const Trace& trace = walk().trace();
        const Event last = trace.read_back(at);
        if (last.kind != EventKind::Return) return last.site;
        for (const int depth = at.depth; at.event > 0;) {
            const Event event = trace.read_back(at);
            if (at.depth < depth) break;
            if (at.depth == depth && (event.kind == EventKind::Call || event.kind == EventKind::Line))
                return event.site;
        }
        return last.site;
    }

    std::array<std::optional<Leftover>, 8> first_by_way_;
    std::optional<Value> mark_;
    bool marks_vary_ = false;
};

}  // namespace

std::unique_ptr<Detector> missing_direction(const Walk& walk) {
    return std::make_unique<MissingDirection>(walk);
}

}  // namespace fillscope::findings
