// The fonts: three that are built in, and one of the system's for what those lack.
#pragma once

#include <string>
#include <string_view>

#include "fillscope/scene/shapes.hpp"

namespace fillscope {

std::string_view font_bytes(Font font);

/// From the font's ascent to its descent, in ems.
constexpr float font_height(Font font) {
    return font == Font::Mono ? 1.32F : 1.21F;
}
constexpr float mono_advance = 0.6F;

}  // namespace fillscope
