#include "fillscope/analysis/cell_visits.hpp"

#include "fillscope/analysis/findings/walk.hpp"
#include "fillscope/analysis/guard.hpp"

namespace fillscope {
namespace {

class VisitWatch : public findings::Detector {
public:
    VisitWatch(const findings::Walk& walk, const Tries& tries, Point cell, CellVisits& visits)
        : Detector(walk, findings::Moves | findings::Reads | findings::Visits),
          tries_(tries),
          cell_(cell),
          visits_(visits) {}

    void on_move(const findings::Visit& from, const Event& move) override {
        visits_.touched.insert(move.cell);
        // Now, since the visit may never end.
        if (is_at_a_cell(from)) pass(from);
    }

    void on_read(const Event& read) override {
        const bool is_fills = is_in_fill(walk());
        const Point cell = read.outcome == Outcome::Outside ? read.cell : walk().wrapped(read.cell);
        const bool is_asked_for = cell == cell_ || read.cell == cell_;
        if (!tries_.includes(walk(), read)) {
            if (is_fills && is_asked_for) visits_.look = walk().position();
            return;
        }
        if (is_fills) visits_.touched.insert(cell);
        if (!is_asked_for) return;
        // A sweep's test counts if nothing else came to the cell.
        Attempts& attempts = is_fills ? read_ : swept_;
        const bool is_same_try =
            is_fills ? std::exchange(last_reader_, walk().visit()->cell()) == walk().visit()->cell()
                     : std::exchange(last_swept_, walk().position().steps) == walk().position().steps;
        if (is_same_try && attempts.count > 0) return attempts.replace_last(walk().position());
        keep(attempts);
    }

    void on_visit_end(const findings::Visit& visit, const Event& last) override {
        last_reader_.reset();
        if (walk().at_root()) ++starts_;
        if (!is_at_a_cell(visit)) return;
        visits_.touched.insert(visit.cell());
        const bool went_on = visit.moved || (visit.probed & (visit.probed - 1)) != 0;
        if (went_on) pass(visit);
        if (visit.cell() != cell_) return;
        const bool breaks_off = visit.is_turn && last.kind == EventKind::Return &&
                                (last.text != no_text || walk().position().pending > 0) && !went_on;
        const bool answers = breaks_off || (!visit.is_turn && last.kind == EventKind::Return &&
                                            returns_something(walk().trace(), walk().position()));
        if (answers && !visits_.answer && (!visit.is_turn || !walk().has_looped_since_pop()))
            visits_.answer = walk().position();
        if (last.kind == EventKind::Rest) left_loop_ = walk().position();
        if (called_.count++ < most_kept) called_.places.push_back(start_of(visit));
    }

    std::optional<findings::Clue> conclude() const override { return std::nullopt; }

    void finish() {
        const std::optional<Point>& goal = walk().habits().goal;
        if (goal && starts_ == 1 && walk().is_inside(*goal)) visits_.goal = goal;
        if (!visits_.answer && goal == cell_) visits_.answer = left_loop_;
        const Attempts& best = called_.count > 0 ? called_ : read_.count > 0 ? read_ : swept_;
        visits_.attempts = best.places;
        visits_.attempt_count = best.count;
    }

private:
    static constexpr std::size_t most_kept = 8;

    struct Attempts {
        std::vector<Position> places;
        std::size_t count = 0;

        void replace_last(const Position& place) {
            if (count <= most_kept) places.back() = place;
        }
    };

    bool is_at_a_cell(const findings::Visit& visit) const {
        return !visit.hosts_loop && (visit.is_turn || !walk().trace().is_loop());
    }

    void pass(const findings::Visit& visit) {
        visits_.passed.insert(visit.cell());
        if (visit.cell() == cell_ && !visits_.passage) visits_.passage = start_of(visit);
    }

    void keep(Attempts& attempts) const {
        if (attempts.count++ < most_kept) attempts.places.push_back(walk().position());
    }

    /// Just after the call or pop of the visit that the present event ends, or moves on from.
    Position start_of(const findings::Visit& visit) const {
        const Trace& trace = walk().trace();
        Position at = walk().position();
        if (visit.is_turn) {
            for (trace.read_back(at); at.event > 0; trace.read_back(at)) {
                const Event event = trace.event_before(at);
                if (event.kind == EventKind::Pop && event.cell == visit.cell()) return at;
            }
            return walk().position();  // The trace ends at its pop.
        }
        trace.read_back(at);
        at = trace.before_call(at, at.depth);
        trace.read(at);
        return at;
    }

    const Tries& tries_;
    Point cell_;
    CellVisits& visits_;
    Attempts called_, read_, swept_;
    std::optional<Point> last_reader_;
    Step last_swept_ = 0;
    std::size_t starts_ = 0;
    std::optional<Position> left_loop_;
};

}  // namespace

CellVisits visits_to(const Trace& trace, const Tries& tries, Point cell, Progress& progress) {
    CellVisits visits{.touched = CellSet(trace.largest_size()), .passed = CellSet(trace.largest_size())};
    if (!trace.header().calls_have_cells) return visits;
    findings::Walk walk(trace);
    VisitWatch watch(walk, tries, cell, visits);
    walk.subscribe(watch);
    walk.run(progress);
    watch.finish();
    return visits;
}

}  // namespace fillscope
