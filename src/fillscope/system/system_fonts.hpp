// The fonts that the program does not carry.
#pragma once

#include <span>
#include <string>

namespace fillscope {

/// The bytes of fonts that between them have Chinese, Japanese and Korean, read when first asked for. Empty
/// if there are none, or while they are on their way. One may be a collection; use its first font.
std::span<const std::string> cjk_fonts();

}  // namespace fillscope
