// Boards from a seed.
#pragma once

#include <optional>

#include "fillscope/board/board.hpp"
#include "fillscope/board/random.hpp"

namespace fillscope {

enum class Spread {
    Clustered,  ///< Groups worth watching.
    Even,       ///< Each cell drawn alone.
};

/// A board of the first four standard types and empty cells.
Board random_blocks(Size size, Seed seed, Spread spread = Spread::Clustered);

/// The most mines that leave room around every possible first click.
int most_mines(Size size);
/// Throws InputError, naming the largest count that fits, unless `mines` does.
void check_mine_count(Size size, long long mines);
/// Lays mines evenly, never on `safe` or its neighbours.
Board random_minefield(Size size, int mines, Seed seed, std::optional<Point> safe);

/// A short seed that differs from run to run.
Seed fresh_seed();

}  // namespace fillscope
