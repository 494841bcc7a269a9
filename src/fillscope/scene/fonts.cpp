#include "fillscope/scene/fonts.hpp"

#include <array>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/resources.hpp"

namespace fillscope {

Resources embedded_fonts();

namespace {

std::string read_cjk_font() {
    constexpr std::array candidates{
        "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
        "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
        "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    };
    for (const char* path : candidates) {
        try {
            return read_file(path, std::size_t{64} << 20);
        } catch (const InputError&) {
            continue;
        }
    }
    return "";
}

}  // namespace

std::string_view font_bytes(Font font) {
    // The build embeds them in the order of the enum.
    return embedded_fonts()[static_cast<std::size_t>(font)].bytes;
}

std::string_view cjk_font_bytes() {
    static const std::string bytes = read_cjk_font();
    return bytes;
}

}  // namespace fillscope
