// The sky and the text on it, on their way from one stage of the dawn to another.
#pragma once

#include "fillscope/board/minefield.hpp"
#include "fillscope/scene/palette.hpp"

namespace fillscope::app {

struct Dawn {
    std::array<Colour, 3> sky_from{};
    Ink ink_from;
    const Sky* target = nullptr;
    double seconds = 0;

    std::array<Colour, 3> sky() const;
    Ink ink() const;
    bool moving() const { return target != nullptr && seconds < 1; }
};

}  // namespace fillscope::app
