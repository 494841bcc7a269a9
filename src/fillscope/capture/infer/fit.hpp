// How a surface's indexes relate to the fill's cells, and how many of the logged subscripts that explains.
// This one measure chooses the fill, its cell, its grids and their shape.
#pragma once

#include "fillscope/capture/log/playback.hpp"

namespace fillscope::capture {

struct Fit {
    bool swapped = false;
    int shift = 0;       ///< Added to both of the fill's coordinates: -1 if they count from 1, 1 for padding.
    int row_length = 0;  ///< Of a flat grid, or of the grid that a flat index goes over. 0 if nothing tells.
    int stride = 1;      ///< The values that a flat grid keeps for each cell.
    int unit = 1;        ///< How far a flat index goes from one cell to the next.

    /// The fill's coordinates for a subscript.
    Pair cell_at(Shape shape, Pair at) const;
    /// The row and column of a flat index.
    Pair cell_at_index(int index) const;
};

/// One subscript during a visit, or with `is_move`, a call or push.
struct Observation {
    Pair cell;                   ///< The visit's.
    std::optional<Pair> target;  ///< Where the visit went next.
    Pair at;
    Pair extent;
    RawSiteId site = no_raw_site;
    bool is_move = false;
};

struct Agreement {
    Fit fit;
    /// A subscript scores 3 at the visit's cell, 2 at the cell that it then goes to, and 1 at a neighbour.
    int score = 0;
    int exact = 0;
    /// A site is local if it keeps to the visit's surroundings, unlike one that prints the whole grid.
    int explained = 0, at_local_sites = 0, in_all = 0;
    std::vector<RawSiteId> far_sites;
    bool is_ambiguous = false;  ///< Another row length does as well.

    bool holds() const { return exact > 0 || explained > 0; }
};

/// The observations are of surfaces with one shape and, if that is flat, one length. They are sorted here.
Agreement best_fit(std::span<Observation> observations, Shape shape, bool cell_is_index);

/// Surfaces with the same key can be fitted together.
inline int fitting_key(Shape shape, Pair extent, bool cell_is_index) {
    return shape == Shape::Flat || cell_is_index ? extent.b : 0;
}

}  // namespace fillscope::capture
