// A PNG image, for the paint bucket: each colour is a type, and a transparent pixel is empty.
#include <fmt/core.h>

#include <unordered_map>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/png_decoder.hpp"

namespace fillscope::formats::png {

constexpr std::string_view signature = "\x89PNG";

/// The size is in the first chunk, so an image that is too large is refused before any of it is decoded.
void check_declared_size(const Content& content) {
    const std::string_view bytes = content.bytes();
    if (!bytes.starts_with(signature) || bytes.size() < 24 || bytes.substr(12, 4) != "IHDR")
        content.refuse("this is not a whole PNG image: its header is missing or damaged");
    const auto number_at = [&](std::size_t at) {
        long long number = 0;
        for (const unsigned char byte : bytes.substr(at, 4)) number = number * 256 + byte;
        return number;
    };
    content.checked(number_at(16), number_at(20));
}

/// One character for each colour, so that an image prints as plain rows.
std::string symbol_number(std::size_t number) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    constexpr char32_t accented_letters = 0x100;
    if (number < plain.size()) return {plain[number]};
    return to_utf8(accented_letters + static_cast<char32_t>(number - plain.size()));
}

Block add_colour(Board& board, std::uint32_t colour, const Content& content) {
    if (board.types.size() > max_block_types) {
        content.refuse(
            fmt::format("the image has more than {} colours; reduce them, or save it without smoothing",
                        max_block_types));
    }
    const std::string style = fmt::format("#{:06x}", colour);
    return add_type(board, {symbol_number(board.types.size() - 1), style, style});
}

Board read(Content& content) {
    check_declared_size(content);
    const DecodedImage image = decode_png(content.bytes());
    if (image.fault == "Out of memory")
        content.refuse("the image unpacks to more than its size allows, or than there is memory for");
    if (!image.rgba) content.refuse(fmt::format("the image is damaged or cut short ({})", image.fault));

    Board board{.cells = Grid<Block>(image.size)};
    std::unordered_map<std::uint32_t, Block> blocks;
    const std::uint8_t* pixel = image.rgba.get();
    for (Block& cell : board.cells.values()) {
        if (pixel[3] != 0) {
            const auto colour = static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
            Block& block = blocks[colour];
            if (block == empty_block) block = add_colour(board, colour, content);
            cell = block;
        }
        pixel += 4;
    }
    return board;
}

Format format() {
    return {"png", "a PNG image",
            [](Content& content) { return content.bytes().starts_with(signature) ? Claim::Yes : Claim::No; },
            read};
}

}  // namespace fillscope::formats::png
