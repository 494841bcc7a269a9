#include "fillscope/scene/fonts.hpp"

#include "fillscope/base/resources.hpp"

namespace fillscope {

Resources embedded_fonts();

std::string_view font_bytes(Font font) {
    // The build embeds them in the order of the enum.
    return embedded_fonts()[static_cast<std::size_t>(font)].bytes;
}

}  // namespace fillscope
