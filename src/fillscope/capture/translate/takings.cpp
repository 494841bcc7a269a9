#include "fillscope/capture/translate/takings.hpp"

#include <algorithm>

namespace fillscope::capture {

Takings::Takings(const Layout& layout, bool visits_have_cells, EventSink& sink)
    : sink_(sink), visits_have_cells_(visits_have_cells) {
    for (const Family& family : layout.families) {
        for (std::size_t field = 0; family.is_marks && field < family.layer_count(); ++field)
            marks_.push_back(static_cast<LayerId>(family.first_layer + field));
    }
}

void Takings::start_run() {
    ++run_;
    run_frees_ = false;
}

void Takings::begin_visit(Point cell, bool is_seed) {
    visits_.push_back({.cell = cell, .serial = ++serials_, .is_seed = is_seed});
}

bool Takings::is_marked(Point at, std::optional<LayerId> except) const {
    return std::ranges::any_of(marks_, [&](LayerId id) {
        const LayerState& layer = sink_.layer(id);
        return id != except && layer.contains(at) && layer[at] != layer.initial(at);
    });
}

void Takings::take_without_write(const Visit& visit) {
    cells_[visit.cell] = {.run = run_, .stands = true, .is_without_write = true};
    sink_.add({.kind = EventKind::Take, .site = visit.site, .cell = visit.cell});
}

/// A cell that was marked for the fill, as a caller marks the start, counts once the fill spreads from it.
void Takings::reach(Point cell, bool moves, SiteId site) {
    if (visits_.empty() || cell == visits_.back().cell) return;
    Visit& visit = visits_.back();
    visit.moves = visit.moves || moves;
    visit.site = site;
    if (!std::exchange(visit.probes, true) && awaits_taking(visit.cell) && is_marked(visit.cell))
        take_without_write(visit);
}

/// So does one that the fill spread from and never marked, if it marks others.
Outcome Takings::end_visit(bool is_finished) {
    const Visit visit = visits_.back();
    visits_.pop_back();
    const bool has_spread = visit.moves || (visit.is_seed && visit.probes);
    if (is_finished && has_spread && !marks_.empty() && awaits_taking(visit.cell)) take_without_write(visit);
    const bool took_own = cells_.contains(visit.cell) && cells_[visit.cell].visit == visit.serial;
    return visit.probes && !visit.moves && !took_own && cells_.contains(visit.cell) &&
                   cells_[visit.cell].run == run_
               ? Outcome::Done
               : Outcome::None;
}

/// A visit's first write to a cell takes it, and one that leaves the cell as it was before gives it back.
Outcome Takings::outcome_of_write(const Family& family, LayerId layer, Point at, Value value, bool in_run) {
    const bool is_by_fill = visits_have_cells_ ? !visits_.empty() : in_run;
    // A slice or a whole row is written with no subscript for the census to see.
    const bool may_mark = family.is_marks || (!family.is_set && family.shape != Shape::Keyed);
    const bool takes =
        is_by_fill && may_mark && (family.is_tested || !visits_have_cells_ || at == visits_.back().cell);
    const LayerState& state = sink_.layer(layer);
    if (!cells_.contains(at) || !state.contains(at)) return takes ? Outcome::Filled : Outcome::None;

    Taking& taking = cells_[at];
    const bool restores = value == state.initial(at) ||
                          (layer == taking.layer && value == taking.before && !taking.is_without_write);
    const bool may_free = is_by_fill || (taking.is_without_write && run_frees_);
    if (taking.stands && taking.run == run_ && may_free && restores && value != state[at]) {
        if (is_marked(at, layer)) return Outcome::None;
        taking.stands = false;
        run_frees_ = true;
        return Outcome::Freed;
    }
    const std::uint32_t visit = visits_.empty() ? 0 : visits_.back().serial;
    const bool is_unmarking =
        value == state.initial(at) && value != state[at] && family.shape == Shape::Keyed;
    if (!takes || is_unmarking || (taking.stands && taking.run == run_ && taking.visit == visit))
        return Outcome::None;
    if (!taking.stands || taking.run != run_)
        taking = {.run = run_, .before = state[at], .layer = layer, .stands = true};
    taking.visit = visit;
    return Outcome::Filled;
}

}  // namespace fillscope::capture
