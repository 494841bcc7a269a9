#include "ui/platform/desktop_keys.hpp"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <map>

#include "app/shortcuts.hpp"
#include "ui/platform/input.hpp"

namespace fillscope::ui {
namespace {

char printed_on(int key, int scancode = 0) {
    const char* printed = glfwGetKeyName(key, scancode);
    return printed != nullptr ? printed[0] : '\0';
}

bool layout_has(char letter) {
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        if (printed_on(key) == letter) return true;
    }
    return false;
}

/// A letter is the one that the layout prints, or its place on a US keyboard if the layout lacks it. A digit
/// goes by its place, since some layouts need Shift for it.
std::string plain_name(int key, char printed) {
    static const std::map<int, std::string> named{{GLFW_KEY_SPACE, "Space"},
                                                  {GLFW_KEY_ENTER, "Enter"},
                                                  {GLFW_KEY_KP_ENTER, "Enter"},
                                                  {GLFW_KEY_ESCAPE, "Esc"},
                                                  {GLFW_KEY_TAB, "Tab"},
                                                  {GLFW_KEY_LEFT, "←"},
                                                  {GLFW_KEY_RIGHT, "→"},
                                                  {GLFW_KEY_UP, "↑"},
                                                  {GLFW_KEY_DOWN, "↓"},
                                                  {GLFW_KEY_HOME, "Home"},
                                                  {GLFW_KEY_END, "End"},
                                                  {GLFW_KEY_PAGE_UP, "PgUp"},
                                                  {GLFW_KEY_F1, "F1"},
                                                  {GLFW_KEY_F2, "F2"},
                                                  {GLFW_KEY_F5, "F5"},
                                                  {GLFW_KEY_PAGE_DOWN, "PgDn"},
                                                  {GLFW_KEY_BACKSPACE, "Backspace"},
                                                  {GLFW_KEY_DELETE, "Delete"}};
    if (const auto found = named.find(key); found != named.end()) return found->second;
    if (printed >= 'a' && printed <= 'z') return {static_cast<char>(printed - 'a' + 'A')};
    const bool stands_in =
        key >= GLFW_KEY_A && key <= GLFW_KEY_Z && !layout_has(static_cast<char>(key - 'A' + 'a'));
    return stands_in || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) ? std::string{static_cast<char>(key)} : "";
}

}  // namespace

std::string key_name(int key, int scancode, int modifiers) {
    if ((modifiers & GLFW_MOD_ALT) != 0) return "";
    const std::string control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 ? "Ctrl+" : "";
    const char printed = printed_on(key, scancode);
    const std::string plain = plain_name(key, printed);
    std::string name = control + ((modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "") + plain;
    const std::string punctuation = typed_key_name(static_cast<unsigned char>(printed));
    if (!plain.empty() && (punctuation.empty() || app::shortcut_for_key(name) != nullptr)) return name;
    // Without Ctrl, punctuation arrives as a typed character instead.
    return control.empty() || punctuation.empty() ? "" : control + punctuation;
}

}  // namespace fillscope::ui
