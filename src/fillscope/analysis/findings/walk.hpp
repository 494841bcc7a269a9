// One pass over a trace that follows visits and runs, keeps the facts that findings share, and tells the
// detectors.
#pragma once

#include <deque>

#include "fillscope/analysis/findings/detector.hpp"
#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::findings {

/// How the fill has moved so far, over all runs.
struct Habits {
    Ways ways = 0;     ///< Those it has probed.
    Ways skipped = 0;  ///< Those in which a spreading visit left an untaken cell of the board unprobed.
    std::array<Ways, 8> before{};  ///< For each way, those that some visit probed before it.
    bool goes_on = false;          ///< A visit has spread and ended, and its run has then probed again.
    bool jumps = false;            ///< It called or pushed a cell that is no neighbour.
    bool spans = false;            ///< A visit took cells that it did not go to, as a scanline does.
    bool tabulates = false;        ///< A visit took its cell only after its calls, as a memo does.
    bool reads = false;            ///< The trace has reads; one from C++ may not.
    /// Where a run came to an end with cells untried: a visit returned true or a loop broke off.
    std::optional<Point> goal;
    bool is_search = false;  ///< It has a goal, or is a loop that answers true.

    /// Whether it goes from neighbour to neighbour, so that what it leaves out means something.
    bool is_plain() const { return !jumps && !spans && !tabulates; }
};

class Walk {
public:
    explicit Walk(const Trace& trace);

    void subscribe(Detector& detector);
    void run(Progress& progress);

    const Trace& trace() const { return trace_; }
    const Header& header() const { return trace_.header(); }
    /// Just after the present event.
    const Position& position() const { return at_; }
    const Habits& habits() const { return habits_; }
    /// The open visits, outermost first.
    const std::deque<Visit>& stack() const { return stack_; }
    const Visit* visit() const { return top_; }
    /// Whether the present visit is its run's first.
    bool at_root() const { return stack_.size() == 1; }

    /// Whether it is the first turn of its run's loop.
    bool is_first_turn() const { return turns_ == 1; }
    /// Whether a loop's own line has run since the last pop.
    bool has_looped_since_pop() const;

    Size board() const { return board_; }
    bool is_inside(Point at) const { return board_.contains(at) && at.y >= hidden_rows_; }
    /// The cell that Python means by an index below 0.
    Point wrapped(Point at) const {
        return {at.x < 0 ? at.x + board_.width : at.x, at.y < 0 ? at.y + board_.height : at.y};
    }
    /// In this run.
    bool is_taken(Point at) const { return board_.contains(at) && stamps_[at] == (run_number_ << 1 | 1); }
    /// Whether two cells of the board began with the same value in every layer.
    bool began_alike(Point one, Point other) const;
    /// The straight ways in which `visit` has left an untaken cell of the board unprobed.
    Ways skipped_by(const Visit& visit) const;
    /// Whether the visit belongs to the fill and looked at a neighbour.
    bool spreads(const Visit& visit) const {
        return visit.probed != 0 && !visit.hosts_loop && is_taken(visit.cell());
    }

private:
    void follow(const Event& event);
    void call(const Event& event);
    void leave(const Event& event);
    void pop(const Event& event);
    void move(const Event& event);
    void probe(Point to);
    void read(const Event& event);
    void write(const Event& event);
    void take(Point at, bool is_written);
    void reset(const Event& event);

    void begin_visit(const Event& event);
    void end_visit(const Event& last);
    void end_turn(const Event& last);
    void end_run();
    void note_leftover(Point from, Point at, bool refused);
    void get_stuck();

    const Trace& trace_;
    std::vector<Detector*> on_moves_, on_reads_, on_writes_, on_visits_, on_runs_;
    Position at_;
    std::deque<Visit> stack_;
    Visit* top_ = nullptr;
    Habits habits_;
    Run run_;
    Size board_;
    int hidden_rows_;
    /// For each cell, twice the number of the run that last wrote it, plus 1 if that run took it.
    Grid<std::uint32_t> stamps_;
    std::uint32_t run_number_ = 1;
    std::uint32_t first_run_on_board_ = 1;
    std::array<const Content*, max_layers> contents_{};
    std::array<std::size_t, max_layers> changes_{};
    std::vector<bool> is_true_;  // By text.
    std::size_t prune_at_;
    std::optional<Point> taken_ahead_;  // A cell that the present visit took and has yet to go to.
    Point last_move_;
    bool has_spread_ = false;  // A spreading visit of this run has ended.
    bool was_stuck_ = false;
    std::optional<Point> first_success_;  // Of this run, unless it has probed since.
    bool went_on_after_success_ = false;
    std::optional<Point> last_turn_;  // If it went no farther.
    std::size_t turns_ = 0;
    int pending_before_run_ = 0;
};

}  // namespace fillscope::findings
