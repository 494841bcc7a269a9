#include "fillscope/analysis/cell_visits.hpp"

#include "fillscope/analysis/findings/walk.hpp"
#include "fillscope/analysis/guard.hpp"

namespace fillscope {
namespace {

class VisitWatch : public findings::Detector {
public:
    VisitWatch(const findings::Walk& walk, Point cell, CellVisits& visits)
        : Detector(walk, findings::Moves | findings::Reads | findings::Writes | findings::Visits),
          cell_(cell),
          visits_(visits) {}

    void on_move(const findings::Visit& from, const Event& move) override {
        count_reads();
        visits_.touched.insert(move.cell);
        // Now, since the visit may never end.
        if (is_at_a_cell(from)) pass(from);
    }

    /// What a visit reads before it writes its own cell, such as the mines around it, is no try at a move.
    void on_write(const Event& write, bool /*changes_value*/) override {
        // The start in a set of visited cells is written only when that set is first seen.
        if (walk().header().layers[write.subject].role == LayerRole::Visited) return;
        const findings::Visit* visit = walk().visit();
        if (visit != nullptr && !visit->moved && write.cell == visit->cell() && !write.frees())
            std::erase_if(reads_, [](const Reading& each) { return each.cell != each.reader; });
    }

    void on_read(const Event& read) override {
        const findings::Visit* visit = walk().visit();
        if (visit != nullptr && (visit->is_turn || !walk().trace().is_loop())) {
            reads_.push_back({read.cell, visit->cell(), walk().position()});
            if (reads_.size() == most_waiting) count_reads();
        } else if (read.cell == cell_ && walk().header().sites[read.site].kind != SiteKind::Plain) {
            // A sweep's test counts if nothing else came to the cell, and printing it does not.
            keep(swept_, walk().position());
        }
    }

    void on_visit_end(const findings::Visit& visit, const Event& last) override {
        count_reads();
        last_reader_.reset();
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
        count_reads();
        if (!visits_.answer && walk().habits().goal == cell_) visits_.answer = left_loop_;
        const Attempts& best = called_.count > 0 ? called_ : read_.count > 0 ? read_ : swept_;
        visits_.attempts = best.places;
        visits_.attempt_count = best.count;
    }

private:
    static constexpr std::size_t most_kept = 8, most_waiting = 1024;

    struct Reading {
        Point cell, reader;
        Position after;
    };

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

    static void keep(Attempts& attempts, const Position& place) {
        if (attempts.count++ < most_kept) attempts.places.push_back(place);
    }

    void count_reads() {
        for (const Reading& read : reads_) {
            visits_.touched.insert(read.cell);
            if (read.cell != cell_) continue;
            if (std::exchange(last_reader_, read.reader) == read.reader && read_.count > 0) {
                read_.replace_last(read.after);
            } else {
                keep(read_, read.after);
            }
        }
        reads_.clear();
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

    Point cell_;
    CellVisits& visits_;
    Attempts called_, read_, swept_;
    std::vector<Reading> reads_;  // Not yet known to be tries.
    std::optional<Point> last_reader_;
    std::optional<Position> left_loop_;
};

}  // namespace

CellVisits visits_to(const Trace& trace, Point cell, Progress* progress) {
    CellVisits visits{.touched = CellSet(trace.largest_size()), .passed = CellSet(trace.largest_size())};
    if (!trace.header().calls_have_cells) return visits;
    findings::Walk walk(trace);
    VisitWatch watch(walk, cell, visits);
    walk.subscribe(watch);
    Progress unwatched;
    walk.run(progress != nullptr ? *progress : unwatched);
    watch.finish();
    return visits;
}

}  // namespace fillscope
