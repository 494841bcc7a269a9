#include "fillscope/scene/palette.hpp"

#include <charconv>
#include <map>

#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

constexpr auto hex = Colour::hex;

enum Hue : std::size_t { green, blue, orange, gray, yellow, red, purple };

// clang-format off
constexpr Palette dark_palette{
    .window = hex(0x0e1017), .panel = hex(0x171a26), .control = hex(0x262b40), .control_hover = hex(0x343b57),
    .border = hex(0x3a415e), .shade = hex(0x05060a).faded(0.66F),
    .text = hex(0xe6e9f2), .soft_text = hex(0x969eb8), .faint_text = hex(0x6a7290),
    .accent = hex(0xffb454), .on_accent = hex(0x1c1405), .accent_text = hex(0xffb454), .back = hex(0x6fd3f7),
    .repeat = hex(0xc59cff), .good = hex(0x5fd68a), .bad = hex(0xf7687c), .selection = hex(0xffffff),
    .tile = hex(0x1e2232), .same_tile = hex(0x1f4d45), .different_tile = hex(0x4a2839),
    .filled = hex(0x35a088), .seen = hex(0x77819f), .different = hex(0xd8608a), .outside = hex(0xa08cf0),
    .heat_low = hex(0x1d3f7a), .heat_high = hex(0xc0507e),
    .hues = {hex(0x55c97a), hex(0x5b9cf5), hex(0xf78f45), hex(0xaab1c4), hex(0xf2d857), hex(0xf25f66), hex(0xb884f2)},
    .keyword = hex(0xc5a3ff), .literal = hex(0x8fdcc0), .comment = hex(0x7d86a5),
};

constexpr Palette light_palette{
    .window = hex(0xe4e7ef), .panel = hex(0xffffff), .control = hex(0xe2e6f0), .control_hover = hex(0xcfd6e6),
    .border = hex(0xb9c1d4), .shade = hex(0x2a3045).faded(0.45F),
    .text = hex(0x161a28), .soft_text = hex(0x505873), .faint_text = hex(0x7b839c),
    .accent = hex(0xf59412), .on_accent = hex(0x1c1405), .accent_text = hex(0xa85400), .back = hex(0x0878b8),
    .repeat = hex(0x8440d6), .good = hex(0x14793e), .bad = hex(0xc92444), .selection = hex(0x161a28),
    .tile = hex(0xedf0f6), .same_tile = hex(0xb4ead2), .different_tile = hex(0xf9cfda),
    .filled = hex(0x1c9a7c), .seen = hex(0x7b839c), .different = hex(0xd23f74), .outside = hex(0x7458d8),
    .heat_low = hex(0xcfe2ff), .heat_high = hex(0xf58db4),
    .hues = {hex(0x1c9e4f), hex(0x2a73e0), hex(0xe8650c), hex(0x6b7388), hex(0xd4a900), hex(0xdc3540), hex(0x8e4bd6)},
    .keyword = hex(0x7434c8), .literal = hex(0x0b7657), .comment = hex(0x69718a),
};

constexpr MinePalette minefield_palette{
    .closed = hex(0xb4c8ee).faded(0.42F), .open = hex(0x161d36).faded(0.74F), .exploded = hex(0xd92f48),
    .flag = hex(0xff5c6c), .pole = hex(0xf4f6fb), .mine = hex(0xf4f6fb),
    .numbers = {hex(0xa9dcff), hex(0xa6f0bd), hex(0xffa9b1), hex(0xd3b8ff), hex(0xffcf8a), hex(0x8ff0ea), hex(0xffffff), hex(0xc8cede)},
};
// clang-format on

/// Blue against orange, and hues after Okabe and Ito's set.
constexpr Palette made_colour_safe(Palette palette, Theme theme) {
    const bool dark = theme == Theme::Dark;
    palette.same_tile = hex(dark ? 0x1b4a80 : 0xb5d8fa);
    palette.different_tile = hex(dark ? 0x57421a : 0xf7dfa3);
    palette.filled = palette.good = hex(dark ? 0x56b4e9 : 0x0072b2);
    palette.different = palette.bad = hex(dark ? 0xf0762b : 0xc25200);
    palette.outside = hex(dark ? 0xe8e8e8 : 0x30343f);
    palette.heat_high = hex(dark ? 0x9a8420 : 0xe6c040);
    palette.hues = {hex(0x00b585),      hex(dark ? 0x56b4e9 : 0x0072b2), hex(0xe69f00),
                    palette.hues[gray], hex(dark ? 0xf0e442 : 0xb8ab00), hex(0xd55e00),
                    hex(0xcc79a7)};
    return palette;
}

struct NamedLook {
    Glyph glyph;
    Hue hue;
    Glyph emblem = Glyph::None;
};

const std::map<std::string_view, NamedLook>& named_looks() {
    static const std::map<std::string_view, NamedLook> looks{
        {"empty", {Glyph::None, gray}},
        {"green", {Glyph::Circle, green}},
        {"blue", {Glyph::Square, blue}},
        {"orange", {Glyph::Star, orange}},
        {"gray", {Glyph::Triangle, gray}},
        {"yellow", {Glyph::Diamond, yellow}},
        {"puyo-red", {Glyph::Blob, red, Glyph::Triangle}},
        {"puyo-green", {Glyph::Blob, green, Glyph::Circle}},
        {"puyo-blue", {Glyph::Blob, blue, Glyph::Square}},
        {"puyo-yellow", {Glyph::Blob, yellow, Glyph::Diamond}},
        {"puyo-purple", {Glyph::Blob, purple, Glyph::Star}},
        {"garbage", {Glyph::Garbage, gray}},
        {"iron", {Glyph::Blob, gray}},
        {"wall", {Glyph::Solid, gray}},
    };
    return looks;
}

/// A symbol keeps one hue wherever it is, and one that names a colour gets that colour.
Colour symbol_colour(const Palette& palette, std::string_view symbol) {
    const std::map<std::string_view, Hue> named{
        {"green", green},   {"blue", blue},   {"orange", orange}, {"yellow", yellow}, {"red", red},
        {"purple", purple}, {"g", green},     {"b", blue},        {"y", yellow},      {"r", red},
        {"~", blue},        {"#", gray},      {"1", blue},        {"2", orange},      {"🟩", green},
        {"🟢", green},    {"🟦", blue},   {"🔵", blue},        {"🟧", orange},   {"🟠", orange},
        {"🟨", yellow},   {"🟡", yellow}, {"🟥", red},      {"🔴", red},         {"🟪", purple},
        {"🟣", purple},   {"black", gray},  {"⬛", gray}};
    const std::string lower = lowercase(symbol);
    if (const auto found = named.find(lower); found != named.end()) return palette.hues[found->second];
    for (const char* plain : {"", " ", ".", "0", "false", "none", "null", "white", "⬜"}) {
        if (lower == plain) return {};
    }
    constexpr std::array cycle{purple, red, yellow, blue, orange, green};
    std::size_t sum = 0;
    for (const char byte : symbol) sum += static_cast<unsigned char>(byte);
    return palette.hues[cycle[sum % cycle.size()]];
}

}  // namespace

Colour Palette::of(Outcome outcome) const {
    switch (outcome) {
        case Outcome::Filled:
        case Outcome::Blank: return filled;
        case Outcome::Done: return mix(filled, hues[blue], 0.55F);
        case Outcome::Different:
        case Outcome::Number:
        case Outcome::Flag: return different;
        case Outcome::Outside: return outside;
        case Outcome::Mine:
        case Outcome::Unfinished: return bad;
        case Outcome::None:
        case Outcome::Freed:
        case Outcome::Paused:
        case Outcome::Seen: break;
    }
    return seen;
}

const Palette& palette_for(Theme theme, bool colour_safe) {
    static constexpr std::array palettes{dark_palette, light_palette,
                                         made_colour_safe(dark_palette, Theme::Dark),
                                         made_colour_safe(light_palette, Theme::Light)};
    return palettes[static_cast<std::size_t>(theme) + (colour_safe ? 2 : 0)];
}

const MinePalette& mine_palette() {
    return minefield_palette;
}

Ink ink_on(const Sky& sky) {
    if (sky.from_percent >= 90) return {hex(0x061021), hex(0x061021).faded(0.85F)};
    return {hex(0xf2f5fc), hex(0xf2f5fc).faded(sky.from_percent >= 70 ? 0.85F : 0.62F)};
}

Colour text_on(Colour background) {
    return 2 * background.r + 5 * background.g + background.b > 8 * 135 ? hex(0x10131c) : hex(0xffffff);
}

BlockLook block_look(const Palette& palette, std::string_view style, std::string_view symbol) {
    if (const auto named = named_looks().find(style); named != named_looks().end()) {
        return {named->second.glyph, palette.hues[named->second.hue], named->second.emblem};
    }
    std::uint32_t rgb = 0;
    if (style.size() == 7 && style.front() == '#' &&
        std::from_chars(&style[1], style.data() + 7, rgb, 16).ec == std::errc()) {
        return {Glyph::Pixel, hex(rgb)};
    }
    return {Glyph::Symbol, symbol_colour(palette, symbol)};
}

}  // namespace fillscope
