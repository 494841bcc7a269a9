// Tells what stands above a typed board, such as a title or a size line, from its first row.
//
// A line is dropped only on evidence that it is not a row. Otherwise it stays, so that a ragged board is
// refused and never trimmed.
#pragma once

#include <span>

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

/// Three letters in a row that are not all the same; two will do in Chinese or Japanese.
bool has_word(std::string_view text);
/// Whether it has a word, or opens with Sokoban's ";". A row with a wall like "SXXXX" has none.
bool is_wording(std::string_view line);
/// The one or two numbers of a line like "16 30", "16,30" or "16x30"; none for any other line.
std::vector<std::int64_t> size_numbers(std::string_view line);

/// "# like this" or "// like this": a mark, a space and words. A row of walls is none.
bool is_comment(std::string_view line);

struct Heading {
    std::size_t lines = 0;
    /// A size line, which the caller checks against the board.
    std::optional<Line> size_line;
};

/// `lines` has no comments. Notes each guess that the user might not expect.
Heading find_heading(std::span<const Line> lines, FileContent& content);

/// Refuses the board unless the line gives its size, rows first or columns first.
void check_size_line(const Line& line, Size size, const FileContent& content);

}  // namespace fillscope::formats
