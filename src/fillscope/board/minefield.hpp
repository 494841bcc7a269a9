// Minesweeper's rules: numbers, the state of a game, and the sky that follows its progress.
#pragma once

#include <cstdint>
#include <string_view>

#include "fillscope/base/names.hpp"
#include "fillscope/board/board.hpp"

namespace fillscope {

constexpr int mine_number = -1;

/// For each cell, how many of its neighbours are mines; mine_number on a mine.
Grid<std::int8_t> mine_numbers(const Board& field);
int count_mines(const Board& field);

enum class GameStatus { Playing, Won, Lost };
constexpr Names<GameStatus, 3> game_status_names{"playing", "won", "lost"};

struct GameTally {
    int safe = 0;
    int opened_safe = 0;
    int opened_mines = 0;

    GameStatus status() const;
    /// Opened safe cells out of all safe cells, rounded down.
    int percent() const;
};

/// Colours are 0xRRGGBB. The middle one stands three quarters of the way down.
struct Sky {
    int from_percent;
    std::string_view name;
    std::uint32_t top, middle, bottom;
};

const Sky& sky_for(const GameTally& tally);

}  // namespace fillscope
