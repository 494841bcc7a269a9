// Decides when the fill takes a cell, and when it gives one back.
#pragma once

#include "fillscope/capture/infer/layout.hpp"
#include "fillscope/capture/translate/event_sink.hpp"

namespace fillscope::capture {

class Takings {
public:
    Takings(const LayerLayout& layout, const Fill& fill, EventSink& sink);

    void change_board(Size size);
    void start_run();
    void begin_visit(Point cell, bool is_seed, SiteId site);
    /// The visit reads a cell, or with `moves`, calls or pushes it.
    void reach(Point cell, bool moves, SiteId site);
    void read_mark(Point cell, bool is_plain_board);
    /// Returns Done for a visit that was not turned away, and otherwise None.
    Outcome end_visit(bool is_finished);

    enum class Origin { Subscript, FarSite, Copy };
    /// For a write that is about to be made. `in_run` matters only if visits have no cells.
    Outcome outcome_of_write(const Family& family, const Event& write, bool in_run, Origin origin);

private:
    struct Taking {
        std::uint32_t run = 0, first_visit = 0, visit = 0;
        Value before = 0;
        LayerId layer = 0;
        bool stands = false;
        bool is_without_write = false;
    };
    struct Visit {
        Point cell;
        std::uint32_t serial;
        SiteId site = no_site;
        bool is_seed = false, probes = false, moves = false;
        bool tests_own_mark = false, tests_own_value = false, wrote_idly = false;
    };

    bool is_marked(Point at, std::optional<LayerId> except = std::nullopt) const;
    bool awaits_taking(Point at) const { return cells_.contains(at) && cells_[at].run != run_; }
    void take_without_write(Point cell, SiteId site);
    bool marks_a_start(const Event& write) const;
    void take_callers_marks(Point first_cell, SiteId site);
    Outcome outcome_between_visits(const Family& family, const Event& write);

    EventSink& sink_;
    bool visits_have_cells_, has_worklist_, has_unread_marks_;
    std::vector<LayerId> marks_;
    Grid<Taking> cells_;
    std::vector<Visit> visits_;
    std::uint32_t run_ = 0, serials_ = 0;
    bool has_written_since_visit_ = false;
    std::pair<std::uint32_t, SiteId> changing_;  // The run and site of the last write that changed a cell.
    /// Marks made between runs, until some site is known to mark a start that the fill is never given.
    std::vector<Event> callers_marks_;
    SiteId starting_site_ = no_site;
    std::optional<Value> starting_value_;
    bool run_is_new_ = false;
};

}  // namespace fillscope::capture
