// How a typed row comes apart into cells.
#pragma once

#include <span>

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

struct Splitting {
    enum class By {
        Symbols,       ///< Each symbol is a cell, and spaces around the row are not.
        ExactSymbols,  ///< Each symbol is a cell, and so is every space.
        Spaces,
        Separator,
    };
    By by = By::Symbols;
    char separator = ',';

    bool is_by_symbol() const { return by == By::Symbols || by == By::ExactSymbols; }
};

using Cells = std::vector<std::string_view>;

/// Stops one cell past the widest board. `cells` is reused from row to row.
void split_row(std::string_view row, Splitting splitting, Cells& cells);
Cells cells_of(std::string_view row, Splitting splitting);

/// The splitting that suits these rows, some of which may be blank.
Splitting choose_splitting(std::span<const Line> rows);

/// Up to 64 of the rows that are not blank, evenly spread, so that guessing costs little on a large board.
std::vector<std::string_view> sample_of(std::span<const Line> rows);

bool has_inner_space(std::string_view row);

}  // namespace fillscope::formats
