// A board before any fill: blocks of several types, or a minefield.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/board/grid.hpp"

namespace fillscope {

enum class BoardKind { Blocks, Mines };

/// How a block behaves in a Puyo chain. Every other fill treats all types alike.
enum class Material {
    Colour,   ///< Forms groups and scores.
    Garbage,  ///< Goes when a group beside it does.
    Iron,     ///< Falls, and never goes.
    Wall,     ///< Neither falls nor goes.
};

struct BlockType {
    std::string symbol;  ///< As the input spelled it.
    std::string name;    ///< For sentences: "green". May be empty.
    std::string style;   ///< How it is drawn; see Label::style.
    Material material = Material::Colour;

    friend bool operator==(const BlockType&, const BlockType&) = default;
};

/// An index into Board::types.
using Block = std::uint8_t;
constexpr Block empty_block = 0;
constexpr Block mine_block = 1;
constexpr std::size_t max_block_types = 255;

/// One thing that a Minesweeper player does.
struct Move {
    enum class Kind { Open, Flag, Chord };
    Kind kind = Kind::Open;
    Point at;

    friend bool operator==(const Move&, const Move&) = default;
};

struct Board {
    BoardKind kind = BoardKind::Blocks;
    Grid<Block> cells;
    /// The first is always the empty cell, "."; a minefield's only other type is "*".
    std::vector<BlockType> types{{".", "empty", "empty"}};
    /// Set on a Puyo field: how many rows at the top take no part in chains.
    std::optional<int> hidden_rows;
    /// On a minefield from a game in progress: 1 where a cell is open already. Otherwise of no size.
    Grid<std::uint8_t> opened;
    /// On a minefield from a replay: what the player did.
    std::vector<Move> moves;
    /// On a minefield from a game in progress: where its flags stand.
    std::vector<Point> flags;

    friend bool operator==(const Board&, const Board&) = default;

    Size size() const { return cells.size(); }
    bool is_blank() const;
};

/// An empty board that knows the five standard types, as blocks 1 to 5: G, B, O, A and Y.
Board blank_blocks(Size size);
Board blank_minefield(Size size);

/// The type that a symbol stands for: a standard one for G or ● and the like, otherwise one of its own.
BlockType block_type(std::string_view symbol);
/// The same on a Puyo field, where O is garbage.
BlockType puyo_type(std::string_view symbol);
/// The block for `type`, which is added if its symbol is new. Throws InputError past max_block_types.
Block add_type(Board& board, const BlockType& type);

/// `board` as `chain` takes it: a text board six wide becomes a Puyo field, with any 13th row hidden.
Board as_chain_field(Board board);

/// Each row in the board's symbols; where any symbol is a longer word, they are separated by spaces.
std::vector<std::string> board_rows(const Board& board);
/// The rows, each on a line.
std::string board_text(const Board& board);

}  // namespace fillscope
