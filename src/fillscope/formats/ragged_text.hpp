// What lines of unequal length are, when they are not a board with a slip in it.
#pragma once

#include "fillscope/formats/row_splitting.hpp"

namespace fillscope::formats {

bool is_ragged(std::span<const Line> lines, Splitting splitting);
/// A drawing whose floor is spaces, saved without those at the ends of its rows.
bool is_trimmed_drawing(std::span<const Line> lines, Splitting splitting);
/// Sentences or code.
bool is_prose(std::span<const Line> lines, Splitting splitting);

}  // namespace fillscope::formats
