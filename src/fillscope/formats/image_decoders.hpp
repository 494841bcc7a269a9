// Turns an image file into pixels. Its size is checked before any of it is decoded.
#pragma once

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

struct Pixel {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
};

Grid<Pixel> decode_png(const FileContent& content);
/// BMP, GIF, JPEG, PGM or PPM.
Grid<Pixel> decode_other_image(const FileContent& content);

}  // namespace fillscope::formats
