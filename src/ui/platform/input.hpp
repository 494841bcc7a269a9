// What the user did since the last frame: at most one press, so that none is lost or misplaced.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/scene/shapes.hpp"

namespace fillscope::ui {

enum Button : std::size_t { left_button, right_button, middle_button };

struct Input {
    /// In pixels of the framebuffer, which is what all drawing and input use.
    Size screen;
    /// 2 on a display whose pixels are half the usual size.
    float density = 1;
    std::function<std::string()> clipboard;

    Vec2 mouse{-1e6F, -1e6F};
    /// Where a finger came down, while it is being drawn up or down the screen.
    std::optional<Vec2> swiped_from;
    Vec2 moved;
    /// In notches, or parts of one.
    Vec2 wheel;
    std::array<bool, 3> down{};
    std::array<bool, 3> pressed{};
    std::array<bool, 3> released{};
    bool shift = false;
    /// As app::Shortcut spells it. Whoever uses the key clears it.
    std::string key;
    /// What was typed before that key, in UTF-8.
    std::string typed;
    std::vector<std::filesystem::path> dropped;
    bool closes = false;
};

/// Empty unless it is punctuation that shortcuts use.
inline std::string typed_key_name(char32_t character) {
    const bool is_used = std::u32string_view(U",.+-=?").find(character) != std::u32string_view::npos;
    return is_used ? std::string{static_cast<char>(character)} : "";
}

}  // namespace fillscope::ui
