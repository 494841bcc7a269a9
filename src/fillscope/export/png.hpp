// Pixels as the bytes of a PNG file.
#pragma once

#include <string>

#include "fillscope/scene/shapes.hpp"

namespace fillscope {

std::string png_of(const Grid<Colour>& pixels);

}  // namespace fillscope
