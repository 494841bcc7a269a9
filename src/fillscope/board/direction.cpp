#include "fillscope/board/direction.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/names.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

using DirectionWords = Names<std::size_t, direction::reading_order.size()>;
constexpr DirectionWords direction_names{"up-left", "up",        "up-right", "left",
                                         "right",   "down-left", "down",     "down-right"};
constexpr DirectionWords direction_arrows{"↖", "↑", "↗", "←", "→", "↙", "↓", "↘"};

std::string_view word_for_step(const DirectionWords& words, Point step) {
    for (std::size_t index = 0; index < DirectionWords::size(); ++index) {
        if (direction::reading_order[index] == step) return words[index];
    }
    return {};
}

}  // namespace

Order block_order(int neighbours) {
    Order order(direction::sides.begin(), direction::sides.end());
    if (neighbours == 8) order.insert(order.end(), direction::corners.begin(), direction::corners.end());
    return order;
}

std::string_view direction_name(Point step) {
    return word_for_step(direction_names, step);
}

std::string_view direction_arrow(Point step) {
    return word_for_step(direction_arrows, step);
}

Order parse_order(std::string_view text) {
    Order order;
    for (const std::string_view part : split(text, ',')) {
        const auto index = direction_names.find(lowercase(trimmed(part)));
        if (!index) {
            throw InputError(
                fmt::format("\"{}\" is not a direction; choose from {}", part, direction_names.listed()));
        }
        const Point step = direction::reading_order[*index];
        if (std::ranges::count(order, step) > 0) {
            throw InputError(fmt::format("the direction \"{}\" comes twice", trimmed(part)));
        }
        order.push_back(step);
    }
    return order;
}

std::string order_text(const Order& order) {
    std::string text;
    for (const Point step : order) text.append(text.empty() ? "" : ",").append(direction_name(step));
    return text;
}

}  // namespace fillscope
