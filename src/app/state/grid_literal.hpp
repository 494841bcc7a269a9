// A grid as a program or a call spells it out, so that painting a cell can rewrite it in the same style.
#pragma once

#include <string>
#include <vector>

#include "fillscope/board/grid.hpp"

namespace fillscope::app {

constexpr int largest_painted_side = 40;

struct GridLiteral {
    /// Its bytes in the text.
    std::size_t from = 0, to = 0;
    /// As they are written: 1, "1" or True, or one character where a row is a string.
    Grid<std::string> cells;
    std::string opening, row_opening, cell_gap = ", ", row_closing, row_gap = ", ", closing;

    std::string text() const;
    bool has_string_rows() const { return cell_gap.empty(); }
    /// A cell without its quotes.
    std::string symbol_of(const std::string& cell) const;
};

/// Every list of equal rows, where a row is a list of plain values, a string, or list("…").
std::vector<GridLiteral> grid_literals(std::string_view text);

}  // namespace fillscope::app
