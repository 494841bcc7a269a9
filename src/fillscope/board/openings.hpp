// How hard a minefield is to clear, as players measure it.
#pragma once

#include <cstdint>

#include "fillscope/board/grid.hpp"

namespace fillscope {

struct Effort {
    /// Groups of zeros that touch at a side or corner. One click opens each.
    int openings = 0;
    /// 3BV: the openings, and the numbers that touch no zero.
    int least_clicks = 0;
};

/// `numbers` is as mine_numbers() gives it.
Effort effort_to_clear(const Grid<std::int8_t>& numbers);

}  // namespace fillscope
