#include "fillscope/board/puyo.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fillscope/base/error.hpp"

namespace fillscope {
namespace {

int chain_power(int link) {
    return link <= 3 ? 8 * (link - 1) : 32 * (std::min(link, 100) - 3);
}

int colour_bonus(int colours) {
    constexpr std::array bonuses{0, 0, 3, 6, 12, 24};
    return bonuses[static_cast<std::size_t>(std::min(colours, 5))];
}

int group_bonus(int size) {
    if (size <= 4) return 0;
    return size <= 10 ? size - 3 : 10;
}

}  // namespace

std::int64_t link_score(int link, std::span<const int> group_sizes, int colours) {
    std::int64_t popped = 0;
    std::int64_t bonus = chain_power(link) + colour_bonus(colours);
    for (const int size : group_sizes) {
        popped += size;
        bonus += group_bonus(size);
    }
    return 10 * popped * std::clamp<std::int64_t>(bonus, 1, 999);
}

void drop_block(Board& board, int column, Block block) {
    const Point top{column, 0};
    if (!board.cells.contains(top)) throw InputError(fmt::format("there is no column {}", column));
    if (board.cells[top] != empty_block) throw InputError(fmt::format("column {} is full", column));
    board.cells[top] = block;
}

}  // namespace fillscope
