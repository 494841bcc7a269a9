// A scene as an SVG document. Its text stays text, so that it can be edited on a slide.
#pragma once

#include <string>

#include "fillscope/export/typesetter.hpp"

namespace fillscope {

/// `gradients` counts those of the document so far, since each needs a name.
std::string svg_element(const Shape& shape, const Typesetter& typesetter, int& gradients);

std::string svg_of(const Scene& scene, Size size, std::string_view title, const Typesetter& typesetter);

}  // namespace fillscope
