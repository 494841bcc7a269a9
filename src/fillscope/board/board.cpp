#include "fillscope/board/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

struct KnownType {
    std::string_view symbols;  // Separated by spaces; the first is the usual one.
    std::string_view name;
    std::string_view style;
    Material material = Material::Colour;
};

constexpr std::array<KnownType, 5> standard_types{{
    {"G ●", "green", "green"},
    {"B ■", "blue", "blue"},
    {"O ★", "orange", "orange"},
    {"A ▲", "gray", "gray"},
    {"Y ◆", "yellow", "yellow"},
}};

constexpr std::array<KnownType, 8> puyo_types{{
    {"R r 4", "red", "puyo-red"},
    {"G g 7", "green", "puyo-green"},
    {"B b 5", "blue", "puyo-blue"},
    {"Y y 6", "yellow", "puyo-yellow"},
    {"P p", "purple", "puyo-purple"},
    {"O @", "garbage", "garbage", Material::Garbage},
    {"&", "iron", "iron", Material::Iron},
    {"#", "a wall", "wall", Material::Wall},
}};

std::optional<BlockType> known_type(std::span<const KnownType> table, std::string_view symbol) {
    for (const KnownType& known : table) {
        if (std::ranges::count(split(known.symbols, ' '), symbol) == 0) continue;
        return BlockType{std::string(symbol), std::string(known.name), std::string(known.style),
                         known.material};
    }
    return std::nullopt;
}

/// One character, or one emoji with its modifiers, needs no separator.
bool is_single_symbol(std::string_view symbol) {
    if (symbol.empty()) return false;
    return take_character(symbol) >= 0x2000 ? display_width(symbol) == 0 : symbol.empty();
}

}  // namespace

bool Board::is_blank() const {
    return std::ranges::all_of(cells.values(), [](Block block) { return block == empty_block; });
}

Board blank_blocks(Size size) {
    Board board{.cells = Grid<Block>(size)};
    for (const KnownType& known : standard_types) add_type(board, block_type(known.symbols.substr(0, 1)));
    return board;
}

Board blank_minefield(Size size) {
    Board board{.kind = BoardKind::Mines, .cells = Grid<Block>(size)};
    add_type(board, {"*", "a mine", "mine"});
    return board;
}

BlockType block_type(std::string_view symbol) {
    return known_type(standard_types, symbol).value_or(BlockType{std::string(symbol)});
}

BlockType puyo_type(std::string_view symbol) {
    return known_type(puyo_types, symbol).value_or(block_type(symbol));
}

Block add_type(Board& board, const BlockType& type) {
    const auto known = std::ranges::find(board.types, type.symbol, &BlockType::symbol);
    if (known != board.types.end()) return static_cast<Block>(known - board.types.begin());
    if (board.types.size() > max_block_types) {
        throw InputError(fmt::format("a board has at most {} types of block", max_block_types));
    }
    board.types.push_back(type);
    return static_cast<Block>(board.types.size() - 1);
}

Board as_chain_field(Board board) {
    constexpr int puyo_width = 6;
    constexpr int puyo_visible_rows = 12;
    const bool is_image =
        std::ranges::any_of(board.types, [](const auto& type) { return type.style.starts_with('#'); });
    if (board.hidden_rows || is_image || board.size().width != puyo_width) return board;

    board.hidden_rows = board.size().height == puyo_visible_rows + 1 ? 1 : 0;
    for (BlockType& type : std::span(board.types).subspan(1)) type = puyo_type(type.symbol);
    return board;
}

std::vector<std::string> board_rows(const Board& board) {
    const bool spaced = !std::ranges::all_of(board.types, is_single_symbol, &BlockType::symbol);
    std::vector<std::string> rows(static_cast<std::size_t>(board.size().height));
    for (const Point at : board.cells.points()) {
        std::string& row = rows[static_cast<std::size_t>(at.y)];
        if (spaced && at.x > 0) row += ' ';
        row += board.types[board.cells[at]].symbol;
    }
    return rows;
}

std::string board_text(const Board& board) {
    std::string text;
    for (const std::string& row : board_rows(board)) text.append(row).push_back('\n');
    return text;
}

}  // namespace fillscope
