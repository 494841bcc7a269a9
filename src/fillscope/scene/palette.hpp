// Every colour that fillscope draws with.
#pragma once

#include <array>
#include <string_view>

#include "fillscope/base/names.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/scene/shapes.hpp"
#include "fillscope/trace/header.hpp"

namespace fillscope {

enum class Theme { Dark, Light };
constexpr Names<Theme, 2> theme_names{"dark", "light"};

/// Text drawn straight on the board's background, which may be a sky.
struct Ink {
    Colour strong;
    Colour soft;
};

struct Palette {
    Colour window, panel, control, control_hover, border, shade;
    Colour text, soft_text, faint_text;
    /// Calls and the stack, with the text that goes on it, and that colour made readable as text.
    Colour accent, on_accent, accent_text;
    /// Returns: the way back up.
    Colour back;
    /// A call that has been made before.
    Colour repeat;
    Colour good, bad, selection;

    Colour tile, same_tile, different_tile;
    /// By outcome, in the timeline and in lists.
    Colour filled, seen, different, outside;
    /// The two ends of the scale for visit order and depth.
    Colour heat_low, heat_high;
    /// Green, blue, orange, gray, yellow, red and purple.
    std::array<Colour, 7> hues;
    Colour keyword, literal, comment;

    Ink ink() const { return {text, soft_text}; }
    Colour of(Outcome outcome) const;
};

/// With `colour_safe`, no meaning rests on red against green.
const Palette& palette_for(Theme theme, bool colour_safe = false);

/// A minefield lies on its sky, so it looks the same in every theme.
struct MinePalette {
    Colour closed, open, exploded, flag, pole, mine;
    std::array<Colour, 8> numbers;
};

const MinePalette& mine_palette();
Ink ink_on(const Sky& sky);
/// Black or white, whichever reads better on `background`.
Colour text_on(Colour background);

enum class Glyph { None, Circle, Square, Star, Triangle, Diamond, Blob, Garbage, Solid, Pixel, Symbol };

/// How one value of a cells layer is drawn.
struct BlockLook {
    Glyph glyph = Glyph::None;
    Colour colour;
    /// For a Puyo's blob, the small shape within, so that colour never stands alone.
    Glyph emblem = Glyph::None;
};

/// `style` is a label's, and may be empty.
BlockLook block_look(const Palette& palette, std::string_view style, std::string_view symbol);

}  // namespace fillscope
