// Boards on which to try a function that has no driver: one for each well-known problem, and others by the
// cells that its source quotes.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fillscope::capture {

struct SampleBoard {
    /// Parts of the names of the functions that it suits, in lower case and without underscores.
    std::string_view names;
    /// Cells whose being quoted in the source shows that it suits.
    std::string_view literals;
    std::string_view rows;  ///< Parted by spaces.
    bool is_text;           ///< Otherwise each cell is a digit, or - for -1 and I for the largest int.
    std::string_view start = "1,1";
    std::string_view goal = "3,4";
};

/// Null unless `name` is that of a well-known problem.
const SampleBoard* board_named(std::string_view name);

/// `type` is the grid's declared type, in lower case.
SampleBoard board_for(std::string_view name, std::string_view type, std::span<const std::string> source);

std::string board_json(const SampleBoard& board, bool rows_are_strings);

/// Whether `text` holds one of the words in `parts`.
bool holds_one_of(std::string_view text, std::string_view parts);

}  // namespace fillscope::capture
