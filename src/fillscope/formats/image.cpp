// An image, for the paint bucket: each colour is a type, and a transparent pixel is empty.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/image_decoders.hpp"

namespace fillscope::formats::image {

int distance(Pixel a, Pixel b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// Undoes a JPEG's noise: each pixel takes the nearest of the commonest colours that are far apart.
void merge_near_colours(std::span<Pixel> pixels) {
    // So far apart, there are at most 6×6×6 colours, which a board has room for.
    constexpr int noise = 48;
    struct Shade {
        std::size_t count = 0;
        Pixel colour;
    };
    std::vector<Shade> shades(1 << 15);
    const auto shade_of = [&](Pixel pixel) -> Shade& {
        return shades[static_cast<std::size_t>(pixel.red / 8 << 10 | pixel.green / 8 << 5 | pixel.blue / 8)];
    };
    for (const Pixel pixel : pixels) shade_of(pixel) = {shade_of(pixel).count + 1, pixel};

    std::vector<Shade> used;
    std::ranges::copy_if(shades, std::back_inserter(used),
                         [](const Shade& shade) { return shade.count > 0; });
    std::ranges::stable_sort(used, std::greater(), &Shade::count);
    std::vector<Pixel> kept;
    for (const Shade& shade : used) {
        const auto away = [&](Pixel other) { return distance(shade.colour, other); };
        if (kept.empty() || away(std::ranges::min(kept, {}, away)) > noise) kept.push_back(shade.colour);
        shade_of(shade.colour).colour = std::ranges::min(kept, {}, away);
    }
    for (Pixel& pixel : pixels) pixel = shade_of(pixel).colour;
}

/// One character for each colour, so that an image prints as plain rows.
std::string symbol_number(std::size_t number) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    constexpr char32_t accented_letters = 0x100;
    if (number < plain.size()) return {plain[number]};
    return to_utf8(accented_letters + static_cast<char32_t>(number - plain.size()));
}

Block add_colour(Board& board, std::uint32_t colour, const FileContent& content) {
    if (board.types.size() > max_block_types) {
        content.refuse(
            fmt::format("the image has more than {} colours; reduce them, or save it without smoothing",
                        max_block_types));
    }
    const std::string style = fmt::format("#{:06x}", colour);
    return add_type(board, {symbol_number(board.types.size() - 1), style, style});
}

Board board_of(const Grid<Pixel>& pixels, const FileContent& content) {
    Board board{.cells = Grid<Block>(pixels.size())};
    std::unordered_map<std::uint32_t, Block> blocks;
    std::ranges::transform(pixels.values(), board.cells.values().begin(), [&](Pixel pixel) {
        if (pixel.alpha == 0) return empty_block;
        const auto colour = static_cast<std::uint32_t>(pixel.red << 16 | pixel.green << 8 | pixel.blue);
        Block& block = blocks[colour];
        if (block == empty_block) block = add_colour(board, colour, content);
        return block;
    });
    return board;
}

Board read_other(FileContent& content) {
    Grid<Pixel> pixels = decode_other_image(content);
    if (content.bytes().starts_with(jpeg_signature)) {
        merge_near_colours(pixels.values());
        content.note("a JPEG blurs its colours, so those that are close were read as one");
    }
    return board_of(pixels, content);
}

Claim claim_other(FileContent& content) {
    const std::string_view start = content.bytes().substr(0, 256);
    const bool has_signature =
        std::ranges::any_of(std::array<std::string_view, 5>{"BM", "GIF8", jpeg_signature, "P5", "P6"},
                            [&](std::string_view signature) { return start.starts_with(signature); });
    // A typed row may begin with the same letters. A PGM's pixels may look like text, but not its header.
    const bool has_pgm_header = start.starts_with('P') && holds(start, " ") && holds(start, "\n255\n");
    const bool is_image = has_signature && (has_control_bytes(content.text()) || has_pgm_header ||
                                            is_whole_pnm(content.bytes()));
    return is_image ? Claim::Yes : Claim::No;
}

Format png_format() {
    return {
        "png", "a PNG image",
        [](FileContent& content) { return content.bytes().starts_with("\x89PNG") ? Claim::Yes : Claim::No; },
        [](FileContent& content) { return board_of(decode_png(content), content); }};
}

Format other_format() {
    return {"image", "a BMP, GIF, JPEG, PGM or PPM image", claim_other, read_other};
}

}  // namespace fillscope::formats::image
