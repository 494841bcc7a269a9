#include "fillscope/formats/image_decoders.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <cstring>
#include <memory>

// A private copy, which cannot clash with one in a program that links fillscope::testing.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNM
#define STBI_ONLY_PSD  // Never read, but newer versions of the PNM reader need its code.
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

namespace fillscope::formats {
namespace {

[[noreturn]] void refuse_damaged(const FileContent& content, const char* cause) {
    content.refuse(fmt::format("the image is damaged or cut short, or is of a kind that is not read ({})",
                               cause != nullptr ? cause : "corrupt"));
}

std::size_t big_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (const unsigned char byte : bytes) number = number << 8 | byte;
    return number;
}

/// How many bytes of a chunk the pixels can use, going by the header at the start of `png`.
std::size_t longest_useful(std::string_view type, std::string_view png) {
    constexpr std::size_t depth_at = 24, colour_type_at = 25;
    const bool has_palette = png.size() > colour_type_at && png[colour_type_at] == 3;
    if (!has_palette || png[depth_at] < 1 || png[depth_at] > 7 || (type != "PLTE" && type != "tRNS"))
        return SIZE_MAX;
    return (type == "PLTE" ? 3U : 1U) << png[depth_at];
}

/// A PNG's signature and the chunks that its pixels need. libspng would unpack the others, however large,
/// and refuse the image for a flaw in them, or for a palette with more colours than its pixels can name.
std::string without_metadata(std::string_view png) {
    std::string kept(png.substr(0, 8));
    for (png.remove_prefix(kept.size()); png.size() >= 8;) {
        const std::size_t length = big_endian(png.substr(0, 4));
        const std::string_view chunk = png.substr(0, length + 12), type = png.substr(4, 4);
        const std::size_t most = longest_useful(type, kept);
        if (length > most) {
            kept.append(3, '\0').append(1, static_cast<char>(most)).append(chunk.substr(4, most + 8));
        } else if (is_upper(static_cast<char32_t>(type[0])) || type == "tRNS") {
            kept += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return kept;
}

/// Whether a JPEG has a Huffman table of more than 256 codes, which stb_image before 2.28 writes past its
/// arrays.
bool has_oversized_table(std::string_view jpeg) {
    for (std::size_t at = jpeg.find('\xFF'); at != jpeg.npos && at + 3 < jpeg.size();
         at = jpeg.find('\xFF', at + 1)) {
        const auto marker = static_cast<unsigned char>(jpeg[at + 1]);
        if (marker == 0xD9) break;
        if (marker <= 1 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD8)) continue;
        const std::size_t end = std::min(jpeg.size(), at + 2 + big_endian(jpeg.substr(at + 2, 2)));
        for (std::size_t table = at + 4; marker == 0xC4 && table < end;) {
            std::size_t codes = 0;
            for (const unsigned char count : jpeg.substr(table + 1, 16)) codes += count;
            if (codes > 256) return true;
            table += 17 + codes;
        }
        at = end - 1;
    }
    return false;
}

std::optional<Size> size_in_header(std::string_view image) {
    Size size;
    const int is_read =
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(image.data()), static_cast<int>(image.size()),
                              &size.width, &size.height, nullptr);
    return is_read != 0 ? std::optional(size) : std::nullopt;
}

/// Feeds stb_image, which would otherwise make up the pixels that a file lacks and not say so.
struct Feed {
    std::string_view rest;
    const char* buffer = nullptr;  ///< stb_image's own, which alone need not be filled.
    bool ran_out = false;

    static int read(void* user, char* to, int wanted) {
        Feed& feed = *static_cast<Feed*>(user);
        if (feed.buffer == nullptr) feed.buffer = to;
        const int given = static_cast<int>(feed.rest.copy(to, static_cast<std::size_t>(wanted)));
        feed.ran_out |= given < (to == feed.buffer ? 1 : wanted);
        skip(user, given);
        return given;
    }
    static void skip(void* user, int count) {
        std::string_view& rest = static_cast<Feed*>(user)->rest;
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(count)));
    }
    static int is_at_end(void* user) { return static_cast<Feed*>(user)->rest.empty() ? 1 : 0; }
};

}  // namespace

Grid<Pixel> decode_png(const FileContent& content) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32),
                                                             spng_ctx_free);
    const auto check = [&](int fault) {
        if (fault != 0) refuse_damaged(content, spng_strerror(fault));
    };
    const std::string bytes = without_metadata(content.bytes());
    check(spng_set_crc_action(png.get(), SPNG_CRC_USE, SPNG_CRC_USE));
    check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    Grid<Pixel> pixels(content.checked(header.width, header.height));
    check(spng_decode_image(png.get(), pixels.values().data(), pixels.values().size_bytes(), SPNG_FMT_RGBA8,
                            SPNG_DECODE_TRNS));
    return pixels;
}

bool is_whole_pnm(std::string_view bytes) {
    const std::size_t pixels = bytes.starts_with('P') ? size_in_header(bytes).value_or(Size{}).area() : 0;
    return pixels > 0 && pixels < bytes.size();
}

Grid<Pixel> decode_other_image(const FileContent& content) {
    if (content.bytes().starts_with(jpeg_signature) && has_oversized_table(content.bytes()))
        refuse_damaged(content, "a table has too many codes");
    const auto* bytes = reinterpret_cast<const stbi_uc*>(content.bytes().data());
    const auto length = static_cast<int>(content.bytes().size());
    const std::optional<Size> declared = size_in_header(content.bytes());
    if (!declared) refuse_damaged(content, "its header cannot be read");
    Size size = *declared;
    // A BMP that runs from the top down has a negative height.
    const Size allowed = content.checked(size.width, std::llabs(size.height));
    if (stbi_is_16_bit_from_memory(bytes, length) != 0)
        content.refuse("the image has 16 bits a colour; save it with 8, or as a PNG");

    Feed feed{content.bytes()};
    constexpr stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::is_at_end};
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (feed.ran_out) refuse_damaged(content, "it ends too soon");
    if (!decoded || size != allowed) refuse_damaged(content, stbi_failure_reason());
    Grid<Pixel> pixels(size);
    std::memcpy(static_cast<void*>(pixels.values().data()), decoded.get(), pixels.values().size_bytes());
    return pixels;
}

}  // namespace fillscope::formats
