// Decides which of the program's objects are the fill's grids, which one is the board, and which way is up.
#pragma once

#include "fillscope/capture/census.hpp"
#include "fillscope/trace/header.hpp"

namespace fillscope::capture {

/// Grids that play the same part in turn, such as each test's board or each group's fresh set.
struct Family {
    std::string name;
    Shape shape = Shape::Nested;
    bool is_set = false;  ///< Its cells are 1 for a member and 0 otherwise.
    /// Its layers: one, or one for each attribute of cells that are objects.
    LayerId first_layer = 0;
    std::vector<Word> fields;

    std::size_t layer_count() const { return std::max<std::size_t>(1, fields.size()); }
};

/// The first family is the board.
constexpr std::size_t board_family = 0;

struct Surface {
    std::size_t family = board_family;
    bool a_is_x = false;
    int row_length = 0;  ///< Of a flat grid; 0 to take the board's.
    int stride = 1;
    Size size;  ///< Of a board, if the fill ever touched it.
};

struct Layout {
    std::vector<Layer> layers;
    std::vector<Family> families;
    std::unordered_map<SurfaceId, Surface> surfaces;
    std::vector<SurfaceId> boards;  ///< Of each run.
    /// Sites outside the fill, such as a sweep's, where meeting another grid means that it takes over.
    std::set<std::uint32_t> switching_sites;
    bool a_is_x = false;  ///< Of the fill's own coordinates.
    Point origin;         ///< The program's coordinates of the top left cell, if its keys go below 0.
};

/// Nothing if the fill turns out to have no grid. `ran_away` says that the program was stopped or overflowed.
std::optional<Layout> lay_out(const RawLog& log, const Fill& fill, const Census& census, bool ran_away);

/// "cave (7×5, indexed row first), with seen".
std::string describe(const Layout& layout);

}  // namespace fillscope::capture
