// Names a key press as the table of shortcuts does, on any keyboard layout.
#pragma once

#include <string>

namespace fillscope::ui {

/// From GLFW's key event. Empty if it has no name, or if it will arrive as a typed character.
std::string key_name(int key, int scancode, int modifiers);

}  // namespace fillscope::ui
