// The eight steps to a neighbour, and orders of them.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/board/point.hpp"

namespace fillscope {

namespace direction {
constexpr Point right{1, 0}, left{-1, 0}, down{0, 1}, up{0, -1};
constexpr Point up_left{-1, -1}, up_right{1, -1}, down_left{-1, 1}, down_right{1, 1};

inline constexpr std::array sides{right, left, down, up};
inline constexpr std::array corners{up_left, up_right, down_left, down_right};
inline constexpr std::array reading_order{up_left, up, up_right, left, right, down_left, down, down_right};
}  // namespace direction

/// The neighbours that a fill tries, first to last.
using Order = std::vector<Point>;

/// Right, left, down and up; for eight neighbours, then the corners.
Order block_order(int neighbours = 4);

constexpr bool is_diagonal(Point step) {
    return step.x != 0 && step.y != 0;
}

/// "up-left" and "↖". Both are empty for anything but a step to a neighbour.
std::string_view direction_name(Point step);
std::string_view direction_arrow(Point step);

/// Reads "right,left,down,up", or throws InputError.
Order parse_order(std::string_view text);
std::string order_text(const Order& order);

}  // namespace fillscope
