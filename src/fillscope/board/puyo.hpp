// Puyo Puyo Tsu's scoring, and dropping a block.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "fillscope/board/board.hpp"

namespace fillscope {

/// The score of link number `link`, from 1, in which groups of these sizes pop, in so many colours.
std::int64_t link_score(int link, std::span<const int> group_sizes, int colours);

/// Puts `block` at the top of a column, from where a chain lets it fall. Throws InputError if that is taken.
void drop_block(Board& board, int column, Block block);

}  // namespace fillscope
