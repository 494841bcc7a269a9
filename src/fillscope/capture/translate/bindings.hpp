// Which of the program's objects each layer shows at present, and bringing a layer in line with its object.
#pragma once

#include "fillscope/capture/translate/takings.hpp"

namespace fillscope::capture {

struct Binding {
    SurfaceId id = 0;
    Surface surface;
    Size size;
    std::size_t run = 0;  ///< The last in which the fill used it.
    /// Of a set or dict: the cells that may be in it.
    std::vector<Point> members;
    /// Rows, or cells that are objects, which the grid holds in several places.
    std::unordered_map<ObjectId, std::vector<int>> shared_rows;
    std::unordered_map<ObjectId, std::vector<Point>> shared_cells;

    ObjectId object() const { return object_of(id); }
};

class Bindings {
public:
    /// With `board_is_shown`, the sink already has the first board's layers.
    Bindings(const LayerLayout& layout, const Follower& follower, EventSink& sink, Takings& takings,
             bool board_is_shown);

    std::span<Binding> all() { return bindings_; }
    bool has_board() const { return bindings_[board_family].id != 0; }
    const Family& family_of(const Binding& grid) const { return layout_.families[grid.surface.family]; }
    /// The present run's, or between runs the last one's.
    SurfaceId run_board() const {
        return layout_.boards[std::clamp<std::size_t>(follower_.runs(), 1, layout_.boards.size()) - 1];
    }

    /// Null unless the surface is shown, or now comes to be.
    Binding* binding_for(const Access& access, bool in_visit);
    /// Unless `even_in_part`, only if the log has described all of it.
    void show_run_board(bool even_in_part);

    Point point_of(const Binding& grid, Pair at) const;
    Value value_in(const Binding& grid, std::size_t field, CellValue cell);
    /// Red, green, blue and alpha as one number, which has room for the colour and for whether it is clear.
    CellValue pixel_at(const Binding& grid, int index) const;

    /// Adds a write for each of the cell's layers, and lists them in `added`. Without that, the cell is being
    /// copied from its object, and only the layers that differ are written.
    void write(Binding& grid, Point at, CellValue value, SiteId site, std::vector<Event>* added = nullptr);
    void write_layer(Binding& grid, std::size_t field, Point at, Value value, SiteId site,
                     std::vector<Event>* added);
    /// Writes wherever the layers differ from the object.
    void catch_up(Binding& grid, SiteId site);
    void find_sharing(Binding& grid);

private:
    const Heap& heap() const { return follower_.playback().heap(); }
    bool is_due(SurfaceId id, const Surface& surface, RawSiteId site) const;
    void show_reloaded_board();
    void bind(SurfaceId id, const Surface& surface);
    Size size_of(SurfaceId id, const Surface& surface) const;
    void reset_layers(Binding& grid);
    void for_each_shown(const Binding& grid, const std::function<void(Point, CellValue)>& visit) const;

    const LayerLayout& layout_;
    const Follower& follower_;
    EventSink& sink_;
    Takings& takings_;
    std::vector<Binding> bindings_;
    bool board_is_shown_;
};

/// A cell as far off the board as a trace allows.
Point within_reach(Point at);

}  // namespace fillscope::capture
