#include "fillscope/board/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/direction.hpp"

namespace fillscope {
namespace {

/// Each cell in turn may copy a neighbour, which grows specks into patches with ragged edges.
void cluster(Grid<Block>& cells, Random& random) {
    constexpr int rounds = 7;
    for (int round = 0; round < rounds; ++round) {
        for (const Point at : cells.points()) {
            const Point from = at + direction::sides[static_cast<std::size_t>(random.below(4))];
            if (cells.contains(from) && cells[from] != empty_block) cells[at] = cells[from];
        }
    }
    for (Block& block : cells.values()) {
        if (random.chance(9)) block = empty_block;
    }
}

}  // namespace

Board random_blocks(Size size, Seed seed, Spread spread) {
    Board board = blank_blocks(size);
    Random random(seed);
    for (Block& block : board.cells.values()) block = static_cast<Block>(random.below(5));
    if (spread == Spread::Clustered) cluster(board.cells, random);
    return board;
}

int most_mines(Size size) {
    return size.width * size.height - std::min(size.width, 3) * std::min(size.height, 3);
}

void check_mine_count(Size size, long long mines) {
    if (mines < 0) throw InputError("the number of mines cannot be negative");
    if (mines <= most_mines(size)) return;
    throw InputError(
        fmt::format("too many mines: {} cannot fit around a safe first click on {}; at most {} do",
                    with_commas(mines), to_text(size), most_mines(size)));
}

Board random_minefield(Size size, int mines, Seed seed, std::optional<Point> safe) {
    check_mine_count(size, mines);
    const auto is_safe = [&](Point at) {
        return safe && std::abs(at.x - safe->x) <= 1 && std::abs(at.y - safe->y) <= 1;
    };
    int places = 0;
    for (const Point at : Points{size}) places += is_safe(at) ? 0 : 1;

    // Selection sampling: every set of places is equally likely.
    Board board = blank_minefield(size);
    Random random(seed);
    for (const Point at : Points{size}) {
        if (is_safe(at) || random.below(places--) >= mines) continue;
        board.cells[at] = mine_block;
        --mines;
    }
    return board;
}

Seed fresh_seed() {
    return std::random_device()() % 1'000'000;
}

}  // namespace fillscope
