// Shapes that break fills, at any size.
#pragma once

#include <span>

#include "fillscope/board/point.hpp"

namespace fillscope::tasks {

/// Whether a cell is part of the shape.
using Pattern = bool (*)(Point at, Size size);

std::span<const Pattern> patterns();

}  // namespace fillscope::tasks
