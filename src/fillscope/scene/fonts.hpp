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

/// A system font with Chinese, Japanese and Korean, read when first asked for. Empty if there is none,
/// or while it is on its way. It may be a collection; use its first font.
std::string_view cjk_font_bytes();

}  // namespace fillscope
