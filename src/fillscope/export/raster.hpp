// Paints a scene into pixels, with smooth edges.
#pragma once

#include "fillscope/export/typesetter.hpp"

namespace fillscope {

/// Every pixel is opaque.
Grid<Colour> rasterise(const Scene& scene, Size size, Typesetter& typesetter);

}  // namespace fillscope
