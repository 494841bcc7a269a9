// The cells of a text as a board of blocks, before any format gives its symbols a meaning.
#pragma once

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

/// Reads the text, once, as a nested list if it holds one and otherwise as a grid.
Board& typed_cells(FileContent& content);

/// The symbols on a board other than the empty one, run together; nothing if any is longer than one byte.
std::optional<std::string> used_symbols(const Board& board);

/// `typed` as a minefield, with a mine wherever its symbol is one of `mines`.
Board minefield_of(const Board& typed, std::string_view mines);
/// The first cell whose symbol is a digit, or `zero`, that is not its count of neighbouring mines.
std::optional<Point> first_wrong_number(const Board& typed, const Board& field, std::string_view zero);

namespace list {
bool is_in(std::string_view text);
Board read_cells(FileContent& content);
}  // namespace list

namespace grid {
Board read_cells(FileContent& content);
}

}  // namespace fillscope::formats
