// ImGui's fonts, at exactly the sizes and with just the characters that have been drawn, so that text is
// sharp at any scale and Japanese costs nothing until it appears.
#pragma once

#include <map>
#include <set>
#include <string_view>

#include "fillscope/scene/shapes.hpp"

struct ImFont;

namespace fillscope::ui {

class FontAtlas {
public:
    struct Face {
        ImFont* font;
        float height;  ///< What ImGui calls its size.
    };

    /// The face to draw `text` in. If it is not loaded yet, a stand-in, and the atlas is stale.
    Face face(Font font, float em, std::string_view text);

    /// A frame drawn with a stale atlas should not be shown.
    bool stale() const { return stale_; }
    /// Call outside a frame. True if the fonts have changed, and must be uploaded.
    bool refresh();

private:
    using Key = std::pair<Font, int>;

    struct Entry {
        ImFont* font = nullptr;
        std::set<char32_t> characters;  ///< Beyond ASCII.
        unsigned last_used = 0;
    };

    void forget_unused_sizes();

    std::map<Key, Entry> entries_{{{Font::Sans, 14}, {}}};
    bool stale_ = true;
    bool awaits_cjk_ = false;
    unsigned uses_ = 0;
};

}  // namespace fillscope::ui
