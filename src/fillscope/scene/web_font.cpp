// A page cannot read the system's fonts, so the site has one.
#include "fillscope/scene/fonts.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope {

std::string_view cjk_font_bytes() {
    static std::string bytes;
    if (bytes.empty()) bytes = page::call("cjkFont");
    return bytes;
}

}  // namespace fillscope
