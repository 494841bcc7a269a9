#include "fillscope/capture/translate/takings.hpp"

#include <algorithm>

namespace fillscope::capture {

Takings::Takings(const LayerLayout& layout, const Fill& fill, EventSink& sink)
    : sink_(sink),
      visits_have_cells_(fill.has_cells()),
      has_worklist_(fill.worklist.has_value()),
      has_unread_marks_(layout.has_unread_marks) {
    for (const Family& family : layout.families) {
        for (std::size_t field = 0; family.is_marks && field < family.layer_count(); ++field)
            marks_.push_back(static_cast<LayerId>(family.first_layer + field));
    }
}

void Takings::change_board(Size size) {
    cells_ = Grid<Taking>(size);
    callers_marks_.clear();
}

void Takings::start_run() {
    ++run_;
    run_is_new_ = true;
}

void Takings::begin_visit(Point cell, bool is_seed, SiteId site) {
    visits_.push_back({.cell = cell, .serial = ++serials_, .site = site, .is_seed = is_seed});
    if (std::exchange(run_is_new_, false) && starting_site_ == no_site) take_callers_marks(cell, site);
}

/// A caller may mark the start and hand the fill only its neighbours.
void Takings::take_callers_marks(Point first_cell, SiteId site) {
    constexpr int lines_apart = 12;
    const LayerState& board = sink_.layer(0);
    if (callers_marks_.empty() || !is_marked(callers_marks_.back().cell)) return;
    const Event last = callers_marks_.back();
    const int lines = sink_.header().line(site) - sink_.header().line(last.site);
    const Point step = last.cell - first_cell;
    if (lines < 0 || lines > lines_apart || std::max(std::abs(step.x), std::abs(step.y)) != 1) return;
    // A line that has marked other cells too may be laying walls.
    const bool is_alike = board.contains(first_cell) && board.initial(last.cell) == board.initial(first_cell);
    if (!is_alike && std::ranges::count(callers_marks_, last.site, &Event::site) > 1) return;
    starting_site_ = last.site;
    if (std::ranges::count(callers_marks_, last.site, &Event::site) > 1)
        starting_value_ = board.initial(first_cell);
    for (const Event& mark : std::exchange(callers_marks_, {})) {
        if (marks_a_start(mark) && !cells_[mark.cell].stands && is_marked(mark.cell))
            take_without_write(mark.cell, mark.site);
    }
}

Outcome Takings::outcome_between_visits(const Family& family, const Event& write) {
    const LayerState& board = sink_.layer(0);
    if (!family.is_marks || !family.is_tested ||
        write.value == sink_.layer(write.subject).initial(write.cell) || !board.contains(write.cell))
        return Outcome::None;
    if (starting_site_ == no_site) callers_marks_.push_back(write);
    return marks_a_start(write) ? Outcome::Filled : Outcome::None;
}

bool Takings::marks_a_start(const Event& write) const {
    return starting_site_ != no_site && write.site == starting_site_ &&
           (!starting_value_ || sink_.layer(0).initial(write.cell) == *starting_value_);
}

bool Takings::is_marked(Point at, std::optional<LayerId> except) const {
    return std::ranges::any_of(marks_, [&](LayerId id) {
        const LayerState& layer = sink_.layer(id);
        return id != except && layer.contains(at) && layer[at] != layer.initial(at);
    });
}

void Takings::take_without_write(Point cell, SiteId site) {
    cells_[cell] = {.run = run_, .stands = true, .is_without_write = true};
    sink_.add({.kind = EventKind::Take, .site = site, .cell = cell});
}

/// A cell that was marked for the fill, as a caller marks the start, counts once the fill spreads from it.
void Takings::reach(Point cell, bool moves, SiteId site) {
    if (visits_.empty() || cell == visits_.back().cell) return;
    Visit& visit = visits_.back();
    visit.moves = visit.moves || moves;
    visit.site = site;
    if (!std::exchange(visit.probes, true) && awaits_taking(visit.cell) &&
        (has_unread_marks_ || visit.wrote_idly || is_marked(visit.cell)))
        take_without_write(visit.cell, visit.site);
}

void Takings::read_mark(Point cell, bool is_plain_board) {
    if (visits_.empty() || cell != visits_.back().cell) return;
    visits_.back().tests_own_mark = true;
    visits_.back().tests_own_value = visits_.back().tests_own_value || is_plain_board;
}

/// So does one that the fill spread from and never marked, if it marks others, and a marked start with
/// nowhere to go.
Outcome Takings::end_visit(bool is_finished) {
    const Visit visit = visits_.back();
    visits_.pop_back();
    has_written_since_visit_ = false;
    const bool is_lone_start = visit.is_seed && !visit.tests_own_mark && cells_.contains(visit.cell) &&
                               !cells_[visit.cell].stands && is_marked(visit.cell);
    // One that looks at its own cell and leaves it, as a solver does at a clue, only passes through.
    const bool passes = visit.tests_own_value && !(visit.is_seed && has_worklist_);
    const bool has_spread = !passes && (visit.moves || (visit.is_seed && visit.probes));
    if (is_finished && (has_spread || is_lone_start) && !marks_.empty() && awaits_taking(visit.cell))
        take_without_write(visit.cell, visit.site);
    const bool took_own = cells_.contains(visit.cell) && cells_[visit.cell].visit == visit.serial;
    return visit.probes && !visit.moves && !took_own && cells_.contains(visit.cell) &&
                   cells_[visit.cell].run == run_
               ? Outcome::Done
               : Outcome::None;
}

/// A visit's first write to a cell takes it, and one that undoes that gives it back.
Outcome Takings::outcome_of_write(const Family& family, const Event& write, bool in_run, Origin origin) {
    const Point at = write.cell;
    const bool is_by_fill = visits_have_cells_ ? !visits_.empty() : in_run;
    const bool is_array = !family.is_set && family.shape != Shape::Keyed;
    // A slice or a whole row is written with no subscript for the census to see, so any array may be the
    // marks.
    const bool takes = is_by_fill && origin != Origin::FarSite && (family.is_marks || is_array) &&
                       !family.is_tally &&
                       (family.is_tested || !visits_have_cells_ || at == visits_.back().cell);
    const LayerState& state = sink_.layer(write.subject);
    if (!cells_.contains(at) || !state.contains(at)) return takes ? Outcome::Filled : Outcome::None;

    Taking& taking = cells_[at];
    const bool stands = taking.stands && taking.run == run_;
    const std::uint32_t visit = visits_.empty() ? 0 : visits_.back().serial;
    const bool has_own_write = write.subject == taking.layer && !taking.is_without_write;
    if (!visits_have_cells_ && write.value == state[at]) return Outcome::None;
    const bool undoes =
        write.value != state[at] && write.value == (has_own_write ? taking.before : state.initial(at));
    const bool is_first_since_visit = !std::exchange(has_written_since_visit_, true);
    const bool may_free = origin == Origin::Copy ? false
                          : taking.is_without_write
                              ? is_by_fill || is_first_since_visit
                              : is_by_fill && (taking.first_visit == visit || family.is_set);
    if (stands && undoes && may_free) {
        if (is_marked(at, write.subject)) return Outcome::None;
        taking.stands = false;
        return Outcome::Freed;
    }
    if (!is_by_fill) return outcome_between_visits(family, write);
    const bool is_unmarking = write.value == state.initial(at) && write.value != state[at] && !is_array;
    // A line that changes cells takes one that it leaves as it was only if the fill goes on from there.
    if (write.value != state[at]) changing_ = {run_, write.site};
    const bool is_idle = !stands && !visits_.empty() && at == visits_.back().cell &&
                         write.value == state[at] && changing_ == std::pair(run_, write.site);
    if (takes && is_idle) visits_.back().wrote_idly = true;
    if (!takes || is_unmarking || is_idle || (stands && taking.visit == visit)) return Outcome::None;
    if (!stands)
        taking = {
            .run = run_, .first_visit = visit, .before = state[at], .layer = write.subject, .stands = true};
    taking.visit = visit;
    return Outcome::Filled;
}

}  // namespace fillscope::capture
