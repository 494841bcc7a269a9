#include "fillscope/formats/typed_cells.hpp"

#include <algorithm>
#include <array>

#include "fillscope/base/text.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/formats/heading.hpp"

namespace fillscope::formats {

namespace {

void refuse_other_kinds(const FileContent& content) {
    const std::string_view start = trimmed(content.text().substr(0, 200));
    if (start.starts_with('{') && holds(start, "\"fillscope\""))
        content.refuse("this is a trace, not a board");
    if (holds(content.text(), {"\0", 1})) {
        content.refuse(
            "this file is of an unknown kind: it is not text, a PNG, BMP, GIF, JPEG or PGM image, or a whole "
            "MBF "
            "file");
    }
    const std::string_view tag = start.substr(0, start.find_first_of("> \r\n"));
    const bool opens_tag = tag.starts_with('<') && has_word(tag);
    if (opens_tag && (holds(content.text(), "</") || holds(content.text(), "/>")) &&
        !list::is_in(content.text()))
        content.refuse(
            "this is XML or HTML, which is not a board format; save its grid as CSV or plain rows");
}

}  // namespace

Board& typed_cells(FileContent& content) {
    if (!content.cells) {
        refuse_other_kinds(content);
        content.cells = list::is_in(content.text()) ? list::read_cells(content) : grid::read_cells(content);
    }
    return *content.cells;
}

std::optional<std::string> used_symbols(const Board& board) {
    std::array<bool, max_block_types + 1> used{};
    for (const Block block : board.cells.values()) used[block] = true;
    std::string symbols;
    for (std::size_t block = 1; block < board.types.size(); ++block) {
        if (!used[block]) continue;
        if (board.types[block].symbol.size() != 1) return std::nullopt;
        symbols += board.types[block].symbol;
    }
    return symbols;
}

Board minefield_of(const Board& typed, std::string_view mines) {
    std::vector<Block> blocks;
    blocks.reserve(typed.types.size());
    for (const BlockType& type : typed.types)
        blocks.push_back(type.symbol.size() == 1 && holds(mines, type.symbol) ? mine_block : empty_block);
    Board field = blank_minefield(typed.size());
    std::ranges::transform(typed.cells.values(), field.cells.values().begin(),
                           [&](Block block) { return blocks[block]; });
    return field;
}

std::optional<Point> first_wrong_number(const Board& typed, const Board& field, std::string_view zero) {
    const Grid<std::int8_t> numbers = mine_numbers(field);
    for (const Point at : typed.cells.points()) {
        const std::string& symbol = typed.types[typed.cells[at]].symbol;
        if (symbol == zero ? numbers[at] != 0 : is_digit(symbol[0]) && numbers[at] != symbol[0] - '0')
            return at;
    }
    return std::nullopt;
}

}  // namespace fillscope::formats
