// Our points and colours as ImGui's.
#pragma once

#include <imgui_shim.hpp>

#include "fillscope/scene/shapes.hpp"

namespace fillscope::ui {

inline ImVec2 to_imgui(Vec2 at) {
    return {at.x, at.y};
}

inline ImU32 to_imgui(Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

}  // namespace fillscope::ui
