// Draws on ImGui's list. Text is only ever drawn: it is never a format string or an id.
#pragma once

#include "fillscope/scene/palette.hpp"
#include "ui/platform/backdrop.hpp"
#include "ui/widgets/font_atlas.hpp"
#include "ui/widgets/theme.hpp"

namespace fillscope::ui {

struct TextStyle {
    Colour colour;
    float size = theme::text;  ///< Unscaled.
    Font font = Font::Sans;
    Align align = Align::Left;
};

/// Keeps drawing and clicks within a rectangle while it lives.
class Clip {
public:
    explicit Clip(const Rect& rect);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();
};

class Canvas {
public:
    Canvas(FontAtlas& fonts, Backdrop& backdrop, const Palette& its_palette, float its_scale)
        : palette(its_palette), scale(its_scale), fonts_(fonts), backdrop_(backdrop) {}

    /// Unscaled pixels as whole real ones.
    float px(float unscaled) const;

    void paint(const Scene& scene);
    void box(const Rect& rect, Colour colour, float unscaled_radius = theme::control_radius);
    void outline(const Rect& rect, Colour colour, float unscaled_radius = theme::control_radius,
                 float unscaled_width = 1);
    /// A panel's background, beneath all else. Returns the room inside it.
    Rect panel(const Rect& rect);
    void sky(const Rect& rect, const std::array<Colour, 3>& colours);

    float exact_width_of(std::string_view text, const TextStyle& style);
    /// Rounded up.
    float width_of(std::string_view text, const TextStyle& style);
    /// One line, centred in the height of `rect` and cut with "…" to its width. Returns the width drawn.
    float text(const Rect& rect, std::string_view text, const TextStyle& style);

    float line_height(const TextStyle& style) const { return px(style.size * 1.42F); }
    std::vector<std::string> wrapped(std::string_view text, float width, const TextStyle& style);
    float paragraph_height(std::string_view text, float width, const TextStyle& style);
    /// Lines from the top of `rect`, or with `centred` around its middle, in smaller type if need be.
    void paragraph(Rect rect, std::string_view text, TextStyle style, bool centred = false);

    FontAtlas::Face face(const TextStyle& style, std::string_view text) {
        return fonts_.face(style.font, style.size * scale, text);
    }

    const Palette& palette;
    const float scale;
    /// The theme's sizes, in real pixels.
    const float hair = px(theme::hair), small_gap = px(theme::small_gap), margin = px(theme::margin),
                gap = px(theme::gap), padding = px(theme::padding), row_height = px(theme::row_height),
                control_height = px(theme::control_height);

private:
    /// How many bytes of `text` fit.
    std::size_t fitting(std::string_view text, float width, const TextStyle& style);

    void draw(const shape::Box& box);
    void draw(const shape::Disc& disc);
    void draw(const shape::Polygon& polygon);
    void draw(const shape::Line& line);
    void draw(const shape::Text& text);
    void draw(const shape::Gradient& gradient);
    void draw(const shape::Picture& picture);

    FontAtlas& fonts_;
    Backdrop& backdrop_;
};

}  // namespace fillscope::ui
