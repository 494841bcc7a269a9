#include "fillscope/formats/png_decoder.hpp"

// stb_image's own includes come first, so that the macros below leave them alone.
#include <string.h>

#include <cstdlib>
#include <cstring>

namespace fillscope::formats {
namespace {

/// stb_image inflates for as long as the data goes on, whatever size the image claims, doubling its buffer.
/// The largest image, 8 bytes a pixel and interlaced, needs one doubling.
void* capped_realloc(void* memory, std::size_t bytes) {
    constexpr std::size_t allowance = std::size_t{17} * max_side * max_side;
    return bytes > allowance ? nullptr : std::realloc(memory, bytes);
}

/// For an empty first chunk of data, which is allowed, stb_image copies no bytes to a null pointer.
void copy_if_any(void* to, const void* from, std::size_t bytes) {
    if (bytes > 0) std::memcpy(to, from, bytes);
}

}  // namespace
}  // namespace fillscope::formats

// A private copy with PNG alone, since the shared library's allocations cannot be capped.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS fillscope::max_side
#define STBI_MALLOC(bytes) fillscope::formats::capped_realloc(nullptr, bytes)
#define STBI_REALLOC(memory, bytes) fillscope::formats::capped_realloc(memory, bytes)
#define STBI_FREE(memory) std::free(memory)
#pragma GCC diagnostic ignored "-Wunused-function"
#define memcpy(to, from, bytes) fillscope::formats::copy_if_any(to, from, bytes)
#include <stb_image.h>
#undef memcpy

namespace fillscope::formats {

void DecodedImage::Free::operator()(std::uint8_t* pixels) const {
    stbi_image_free(pixels);
}

DecodedImage decode_png(std::string_view bytes) {
    DecodedImage image;
    int channels = 0;
    image.rgba.reset(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                           static_cast<int>(bytes.size()), &image.size.width,
                                           &image.size.height, &channels, STBI_rgb_alpha));
    if (!image.rgba) image.fault = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "corrupt PNG";
    return image;
}

}  // namespace fillscope::formats
