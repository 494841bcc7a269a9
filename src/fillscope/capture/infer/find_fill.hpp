// Finds what could be the fill: functions that call each other about cells, and loops that feed the
// worklist that they take cells from.
#pragma once

#include "fillscope/capture/infer/election.hpp"

namespace fillscope::capture {

struct Fill {
    /// For a loop, the one function that it is in. What is given no cell has empty slots.
    std::map<RawFunctionId, Slots> functions;
    std::optional<Worklist> worklist;
    Spread spread = Spread::Nowhere;
    /// About how many times it came to a cell.
    double weight = 0;
    double closeness = 0;      ///< See Election.
    double to_neighbours = 0;  ///< Likewise.
    bool is_flat = false;
    bool has_third_axis = false;

    bool has_cells() const { return !functions.empty() && !functions.begin()->second.empty(); }
    bool uses_index() const { return !functions.empty() && functions.begin()->second.is_index(); }
    /// The flat reading of a nested subscript counts only for a fill on a flat grid.
    bool passes_over(const Access& access) const {
        return access.shape == Shape::Flat && access.is_twin && !is_flat;
    }
};

/// The likeliest first, and last the recursions that are given no cell. With `wanted`, only those that a
/// function of that name belongs to.
std::vector<Fill> find_fills(const RawLog& log, const std::vector<Cycle>& cycles, std::string_view wanted,
                             Stage stage);

/// A cycle as a fill with no cells. Callbacks and wrappers that only pass the call along are left out.
Fill plain_recursion(const RawLog& log, const Cycle& cycle);

/// "fill", "open_cell and open_around", or "the loop on line 12".
std::string name_of(const Fill& fill, const RawLog& log);

}  // namespace fillscope::capture
