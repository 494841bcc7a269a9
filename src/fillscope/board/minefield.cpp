#include "fillscope/board/minefield.hpp"

#include <algorithm>
#include <array>

#include "fillscope/board/direction.hpp"

namespace fillscope {
namespace {

constexpr Sky plain_sky(int from_percent, std::string_view name, std::uint32_t colour) {
    return {from_percent, name, colour, colour, colour};
}

constexpr std::array skies{
    plain_sky(0, "black", 0x000000),          plain_sky(20, "night", 0x141418),
    plain_sky(30, "silent-night", 0x181620),  plain_sky(40, "deep-night", 0x181621),
    plain_sky(50, "mid-night", 0x12162b),     plain_sky(60, "late-night", 0x0d2246),
    plain_sky(70, "day-break", 0x0c3864),     plain_sky(80, "sunrise", 0x0c5a8c),
    plain_sky(90, "early-morning", 0x498eb6), Sky{100, "morning", 0x498eb6, 0xb7dfc2, 0xffe1b2},
};

}  // namespace

Grid<std::int8_t> mine_numbers(const Board& field) {
    Grid<std::int8_t> numbers(field.size());
    for (const Point at : field.cells.points()) {
        if (field.cells[at] != mine_block) continue;
        numbers[at] = mine_number;
        for (const Point step : direction::reading_order) {
            const Point next = at + step;
            if (numbers.contains(next) && field.cells[next] != mine_block) ++numbers[next];
        }
    }
    return numbers;
}

int count_mines(const Board& field) {
    return static_cast<int>(std::ranges::count(field.cells.values(), mine_block));
}

GameStatus GameTally::status() const {
    if (opened_mines > 0) return GameStatus::Lost;
    return safe > 0 && opened_safe == safe ? GameStatus::Won : GameStatus::Playing;
}

int GameTally::percent() const {
    return safe == 0 ? 0 : static_cast<int>(100LL * opened_safe / safe);
}

const Sky& sky_for(const GameTally& tally) {
    const int percent = tally.status() == GameStatus::Won ? 100 : std::clamp(tally.percent(), 0, 99);
    return *(std::ranges::upper_bound(skies, percent, {}, &Sky::from_percent) - 1);
}

}  // namespace fillscope
