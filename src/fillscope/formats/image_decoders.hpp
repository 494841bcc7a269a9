// Turns an image file into pixels. Its size is checked before any of it is decoded.
#pragma once

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

struct Pixel {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
};

constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";

/// Whether it has the header of a PGM or PPM, and room for that many pixels.
bool is_whole_pnm(std::string_view bytes);

Grid<Pixel> decode_png(const FileContent& content);
/// BMP, GIF, JPEG, PGM or PPM.
Grid<Pixel> decode_other_image(const FileContent& content);

}  // namespace fillscope::formats
