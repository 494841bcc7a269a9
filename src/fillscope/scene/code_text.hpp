// Source code laid out in columns: coloured, and with long lines wrapped. The window, its editor and slides
// all draw this.
#pragma once

#include <functional>

#include "fillscope/scene/palette.hpp"

namespace fillscope {

class CodeText {
public:
    /// A line, or a part of one.
    struct Row {
        int line = 0;                  ///< From 1.
        std::size_t from = 0, to = 0;  ///< Bytes of the line.
        int indent = 0;                ///< Blank columns before a part that carries on.
    };

    /// `columns` gives each line's room. With a language that it does not know, nothing is coloured.
    CodeText(std::vector<std::string> lines, std::string_view language,
             const std::function<int(int line)>& columns);

    const std::vector<Row>& rows() const { return rows_; }
    const std::string& line(int number) const { return lines_[static_cast<std::size_t>(number - 1)]; }
    /// The row that has that byte, or the end of the line. A line that is not there is the nearest.
    std::size_t row_of(int line, std::size_t byte = 0) const;
    int column_of(const Row& row, std::size_t byte) const;
    /// The gap between characters that is nearest to a column.
    std::size_t byte_at(const Row& row, float column) const;
    /// The name under a column, with the names before it that dots join: "self.grid". Empty in a string or a
    /// comment.
    std::string name_at(const Row& row, float column) const;

    /// `at` is the middle of the row's left edge. `ink` takes the place of the colours.
    void add_row(Scene& scene, const Row& row, Vec2 at, float size, float advance, const Palette& palette,
                 std::optional<Colour> ink = {}) const;

private:
    enum class Syntax : std::uint8_t { Plain, Keyword, Literal, Comment };

    void colour(std::string_view language);
    void wrap(int number, int columns);

    std::vector<std::string> lines_;
    /// For each byte of each line.
    std::vector<std::vector<Syntax>> syntax_;
    std::vector<Row> rows_;
};

/// The largest type, down to `smallest`, in which few of the lines would wrap in `width`.
float code_size_for(const std::vector<std::string>& lines, float width, float smallest, float largest);

/// Users' text in the fixed-width font, from the left of `row`, and cut to fit it. Returns the width drawn.
float add_cut_text(Scene& scene, const Rect& row, std::string_view text, float size, Colour colour,
                   Align align = Align::Left);

}  // namespace fillscope
