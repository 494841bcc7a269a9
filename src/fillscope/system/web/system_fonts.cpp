// A page cannot read the system's fonts, so the site has one.
#include "fillscope/system/system_fonts.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope {

std::span<const std::string> cjk_fonts() {
    static std::string bytes;
    if (bytes.empty()) bytes = page::call("cjkFont");
    return {&bytes, bytes.empty() ? 0U : 1U};
}

}  // namespace fillscope
