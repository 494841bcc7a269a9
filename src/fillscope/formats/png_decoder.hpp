// Decodes a PNG within a fixed allowance of memory. The only part that knows stb_image.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "fillscope/board/point.hpp"

namespace fillscope::formats {

struct DecodedImage {
    struct Free {
        void operator()(std::uint8_t* pixels) const;
    };

    Size size;
    std::unique_ptr<std::uint8_t[], Free> rgba;  ///< Null if it could not be decoded,
    std::string_view fault;                      ///< and then this says why.
};

DecodedImage decode_png(std::string_view bytes);

}  // namespace fillscope::formats
