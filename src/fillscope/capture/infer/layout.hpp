// Lays the fill's grids out as the layers of a trace.
#pragma once

#include "fillscope/capture/infer/grids.hpp"
#include "fillscope/capture/run/request.hpp"

namespace fillscope::capture {

/// The layers that a kin of grids takes turns in.
struct Family {
    std::string name;
    Shape shape = Shape::Nested;
    bool is_set = false;     ///< Its cells are 1 for a member and 0 otherwise.
    bool is_marks = false;   ///< Writing to it takes a cell for the fill.
    bool is_tested = false;  ///< If not, a set only takes the visit's own cell: the rest may be a perimeter.
    bool has_states = false;
    bool is_tally = false;  ///< Its cells are written again and again, while another family is the marks.
    /// Where the fill goes over the whole grid, as it does to lay mines. A write there takes nothing.
    std::vector<RawSiteId> far_sites;
    /// Its layers: one, or one for each attribute of cells that are objects.
    LayerId first_layer = 0;
    std::vector<Datum> fields;

    std::size_t layer_count() const { return std::max<std::size_t>(1, fields.size()); }
};

/// The first family is the board.
constexpr std::size_t board_family = 0;

/// A later board in the same array.
struct Reloading {
    std::size_t first_run = 0, ready_time = 0;
    Size size;
};

struct Surface {
    std::size_t family = board_family;
    Fit fit;
    Size size;  ///< Of a board, if a run ever used it.
    std::size_t first_run = 0;
    /// It can be shown before its first run once this time has passed and it has this length.
    std::size_t ready_time = 0;
    int length = 0;
};

struct LayerLayout {
    std::vector<Layer> layers;
    std::vector<Family> families;
    std::unordered_map<SurfaceId, Surface> surfaces;
    std::unordered_map<SurfaceId, std::vector<Reloading>> reloadings;
    std::vector<Run> runs;
    std::vector<SurfaceId> boards;  ///< Of each run.
    /// Where a sweep reads its board. Another grid that is read there takes over, though no run may start on
    /// it.
    std::set<RawSiteId> sweeping_sites;
    bool x_first = false;  ///< Of the fill's own coordinates.
    Point origin;          ///< The fill's coordinates for the top left cell.
    bool has_states = false;
    bool is_edgeless = false;
    /// It keeps marks, under keys that cannot be read as cells. So a cell is taken when it is spread from.
    bool has_unread_marks = false;

    /// Whether the board's own first index is its column.
    bool is_column_first() const { return x_first != surfaces.at(boards.front()).fit.swapped; }
    Point point_of(Pair cell) const {
        return (x_first ? Point{cell.a, cell.b} : Point{cell.b, cell.a}) - origin;
    }
};

/// `ran_away` says that the program was stopped or overflowed.
LayerLayout lay_out(const RawLog& log, const Fill& fill, const Census& census, const std::vector<Kin>& kins,
                    std::optional<Axes> axes, bool ran_away);

/// "cave (7×5, row first), with seen".
std::string describe(const LayerLayout& layout);

}  // namespace fillscope::capture
