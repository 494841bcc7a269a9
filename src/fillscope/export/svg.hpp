// A scene as an SVG document. Its text stays text, so that it can be edited on a slide.
#pragma once

#include <string>

#include "fillscope/export/typesetter.hpp"

namespace fillscope {

std::string svg_of(const Scene& scene, Size size, std::string_view title, const Typesetter& typesetter);

}  // namespace fillscope
