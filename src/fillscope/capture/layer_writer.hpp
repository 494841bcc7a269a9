// Keeps the trace's layers in step with the program's grids: resets, reads and writes.
#pragma once

#include "fillscope/capture/event_sink.hpp"
#include "fillscope/capture/layout.hpp"

namespace fillscope::capture {

class LayerWriter {
public:
    LayerWriter(const Layout& layout, const Fill& fill, Follower& follower, EventSink& sink);

    /// Adds the events for the follower's record. Returns whether it touched the board.
    bool follow();
    /// Shows the board of the run that is beginning if it will never be touched, and returns whether it did.
    bool show_untouched_board();
    /// Where one of the fill's cells is on the board.
    Point point_of(Pair cell) const;

private:
    /// The grid that a family's layers show at present.
    struct Binding {
        SurfaceId id = 0;
        Surface surface;
        Size size;
        /// Rows, or cells that are objects, which the grid holds in several places.
        std::unordered_map<ObjectId, std::vector<int>> shared_rows;
        std::unordered_map<ObjectId, std::vector<Point>> shared_cells;

        ObjectId object() const { return static_cast<ObjectId>(id / shape_count); }
    };

    const Heap& heap() const { return follower_.playback().heap(); }
    const Family& family_of(const Binding& grid) const { return layout_.families[grid.surface.family]; }
    const Surface& run_board() const;
    Point point_of(const Binding& grid, Pair at) const;
    Value value_in(const Binding& grid, std::size_t layer, CellValue cell);

    Binding* binding_for(const Access& access);
    void bind(Binding& grid, SurfaceId id, const Surface& surface);
    void reset_layers(const Binding& grid);
    void find_sharing(Binding& grid);

    void read(const Binding& grid, const Access& access, const Record& record);
    void write(const Binding& grid, const Access& access, const Record& record);
    void write_cell(const Binding& grid, Point at, CellValue value, SiteId site);
    void add_write(LayerId layer, Point at, Value value, SiteId site, bool may_take);
    void echo(const Binding& grid, Pair at, ObjectId changed);
    Pair wrapped(const Access& access, const Record& record) const;
    CellValue pixel_at(const Binding& grid, int index);

    bool follow_rows(const Record& record);
    void rewrite_row(Binding& grid, int index, Word row, const Record& record);

    const Layout& layout_;
    const Fill& fill_;
    Follower& follower_;
    EventSink& sink_;
    std::vector<Binding> bindings_;
    Grid<std::uint32_t> taken_in_;  // The visit that last took each cell.
    std::vector<Event> last_writes_;
    std::size_t idle_reads_ = 0;
};

}  // namespace fillscope::capture
