// Boards that each show something.
#pragma once

#include <span>
#include <string_view>

#include "fillscope/board/board.hpp"

namespace fillscope {

struct Exhibit {
    std::string_view name;
    std::string_view point;  ///< What to watch for.
    std::string_view rows;   ///< One letter a cell, with a space between rows.
    Point start;
    std::string_view algorithm = "connected";

    Board board() const;
};

std::span<const Exhibit> gallery();
/// The board that the window opens on.
const Exhibit& opening_example();

}  // namespace fillscope
