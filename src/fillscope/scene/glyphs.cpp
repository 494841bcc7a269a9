#include "fillscope/scene/glyphs.hpp"

#include <cmath>
#include <numbers>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace {

/// `turns` clockwise from straight up.
Vec2 spoke(Vec2 centre, float turns, float length) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return centre + Vec2{std::sin(angle), -std::cos(angle)} * length;
}

void add_plain_shape(Scene& scene, Glyph glyph, Vec2 centre, float radius, Colour colour) {
    const auto regular = [&](Vec2 middle, int corners, float length) {
        shape::Polygon polygon{{}, colour};
        for (int corner = 0; corner < corners; ++corner) {
            polygon.points.push_back(
                spoke(middle, static_cast<float>(corner) / static_cast<float>(corners), length));
        }
        scene.emplace_back(std::move(polygon));
    };
    if (glyph == Glyph::Circle) scene.emplace_back(shape::Disc{centre, radius, colour});
    if (glyph == Glyph::Square)
        scene.emplace_back(
            shape::Box{Rect::around(centre, 0.9F * radius, 0.9F * radius), colour, radius / 4});
    if (glyph == Glyph::Triangle) regular(centre + Vec2{0, 0.26F * radius}, 3, 1.25F * radius);
    if (glyph == Glyph::Diamond) regular(centre, 4, 1.17F * radius);
    if (glyph != Glyph::Star) return;

    // Five kites that overlap in the middle, because a painter takes only convex polygons.
    const Vec2 middle = centre + Vec2{0, 0.1F * radius};
    for (int arm = 0; arm < 5; ++arm) {
        const float turns = static_cast<float>(arm) / 5;
        scene.emplace_back(shape::Polygon{
            {spoke(middle, turns, 1.25F * radius), spoke(middle, turns + 0.1F, 0.6F * radius),
             spoke(middle, turns + 0.5F, 0.3F * radius), spoke(middle, turns - 0.1F, 0.6F * radius)},
            colour});
    }
}

void add_symbol(Scene& scene, const BlockLook& look, std::string_view symbol, Vec2 centre, float cell,
                const Palette& palette) {
    const bool plain = look.colour.a == 0;
    if (!plain)
        scene.emplace_back(
            shape::Box{Rect::around(centre, 0.3F * cell, 0.3F * cell), look.colour, 0.12F * cell});
    std::string_view rest = symbol;
    const char32_t first = rest.empty() ? U' ' : take_character(rest);
    const bool is_emoji = first >= 0x1F000 || first == U'⬛' || first == U'⬜';
    if (is_emoji) {
        // No font here has emoji, so each gets a shape of its own.
        constexpr std::array shapes{Glyph::Circle, Glyph::Triangle, Glyph::Square, Glyph::Diamond,
                                    Glyph::Star};
        if (!plain)
            add_plain_shape(scene, shapes[first % shapes.size()], centre, 0.13F * cell, text_on(look.colour));
        return;
    }
    const std::string shown = printable(shortened(symbol, cell > 44 ? 6 : 3));
    const float fitting =
        0.56F * cell / (mono_advance * static_cast<float>(std::max(1, display_width(shown))));
    const float size = std::min(0.42F * cell, fitting);
    if (size >= 6)
        scene.emplace_back(shape::Text{centre, shown, size, plain ? palette.soft_text : text_on(look.colour),
                                       Font::Mono, Align::Centre});
}

}  // namespace

void add_block(Scene& scene, const BlockLook& look, std::string_view symbol, Vec2 centre, float cell,
               const Palette& palette) {
    switch (look.glyph) {
        case Glyph::None: return;
        case Glyph::Symbol: return add_symbol(scene, look, symbol, centre, cell, palette);
        case Glyph::Blob:
            scene.emplace_back(shape::Disc{centre, 0.38F * cell, look.colour});
            return add_plain_shape(scene, look.emblem, centre, 0.12F * cell,
                                   mix(look.colour, text_on(look.colour), 0.6F));
        case Glyph::Garbage:
            scene.emplace_back(shape::Disc{centre, 0.3F * cell, look.colour, 0.08F * cell});
            return;
        case Glyph::Solid:
        case Glyph::Pixel:
            scene.emplace_back(
                shape::Box{Rect::around(centre, 0.38F * cell, 0.38F * cell), look.colour, 0.06F * cell});
            return;
        default: return add_plain_shape(scene, look.glyph, centre, 0.255F * cell, look.colour);
    }
}

void add_flag(Scene& scene, Vec2 centre, float cell) {
    const auto at = [&](float x, float y) { return centre + Vec2{x, y} * cell; };
    scene.emplace_back(
        shape::Polygon{{at(-0.12F, -0.28F), at(0.27F, -0.11F), at(-0.12F, 0.06F)}, mine_palette().flag});
    scene.emplace_back(
        shape::Line{{at(-0.13F, -0.26F), at(-0.13F, 0.27F)}, mine_palette().pole, 0.06F * cell});
}

void add_mine(Scene& scene, Vec2 centre, float cell) {
    for (int spike = 0; spike < 4; ++spike) {
        const float turns = static_cast<float>(spike) / 8;
        scene.emplace_back(
            shape::Line{{spoke(centre, turns, 0.27F * cell), spoke(centre, turns + 0.5F, 0.27F * cell)},
                        mine_palette().mine,
                        0.055F * cell});
    }
    scene.emplace_back(shape::Disc{centre, 0.19F * cell, mine_palette().mine});
    scene.emplace_back(shape::Disc{centre - Vec2{0.06F, 0.06F} * cell, 0.05F * cell, mine_palette().open});
}

void add_cross(Scene& scene, Vec2 centre, float reach, Colour colour) {
    for (const Vec2 arm : {Vec2{reach, reach}, Vec2{reach, -reach}}) {
        scene.emplace_back(shape::Line{{centre - arm, centre + arm}, colour, std::max(1.5F, reach / 4)});
    }
}

void add_arrowhead(Scene& scene, Vec2 from, Vec2 tip, float size, Colour colour) {
    const Vec2 way = tip - from;
    const float length = std::hypot(way.x, way.y);
    if (length < 1) return;
    const Vec2 along = way * (size / length);
    const Vec2 across{-along.y * 0.6F, along.x * 0.6F};
    scene.emplace_back(shape::Polygon{{tip, tip - along + across, tip - along - across}, colour});
}

}  // namespace fillscope
