// A picture as a short list of shapes, in pixels. The window, PNG and SVG each only paint it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "fillscope/board/grid.hpp"

namespace fillscope {

struct Vec2 {
    float x = 0;
    float y = 0;

    friend bool operator==(const Vec2&, const Vec2&) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline Vec2 to_vec(Point at) {
    return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    friend bool operator==(const Rect&, const Rect&) = default;

    static Rect around(Vec2 centre, float half_width, float half_height) {
        return {centre.x - half_width, centre.y - half_height, centre.x + half_width, centre.y + half_height};
    }
    float width() const { return right - left; }
    float height() const { return bottom - top; }
    Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool contains(Vec2 at) const { return at.x >= left && at.x < right && at.y >= top && at.y < bottom; }
    Rect inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
    Rect inset(float by) const { return inset(by, by); }

    /// Each of these cuts a strip off one side and returns it.
    Rect take_left(float size) { return {std::exchange(left, left + size), top, left, bottom}; }
    Rect take_top(float size) { return {left, std::exchange(top, top + size), right, top}; }
    Rect take_right(float size) { return {right -= size, top, right + size, bottom}; }
    Rect take_bottom(float size) { return {left, bottom -= size, right, bottom + size}; }
};

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    friend bool operator==(const Colour&, const Colour&) = default;

    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb), 255};
    }
    constexpr Colour faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * opacity)};
    }
};

/// `amount` of the way from `from` to `to`.
inline Colour mix(Colour from, Colour to, float amount) {
    const int weight = static_cast<int>(amount * 256);
    const auto between = [weight](int a, int b) {
        return static_cast<std::uint8_t>((a * (256 - weight) + b * weight) >> 8);
    };
    return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a)};
}

enum class Font { Sans, Bold, Mono };
enum class Align { Left, Centre, Right };

namespace shape {

/// Filled, or with `stroke` above 0 an outline of that width, centred on the edge.
struct Box {
    Rect rect;
    Colour colour;
    float radius = 0;
    float stroke = 0;

    friend bool operator==(const Box&, const Box&) = default;
};

struct Disc {
    Vec2 centre;
    float radius = 0;
    Colour colour;
    float stroke = 0;

    friend bool operator==(const Disc&, const Disc&) = default;
};

/// Convex, and clockwise on screen.
struct Polygon {
    std::vector<Vec2> points;
    Colour colour;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// With round joins and ends.
struct Line {
    std::vector<Vec2> points;
    Colour colour;
    float width = 1;

    friend bool operator==(const Line&, const Line&) = default;
};

/// One line of printable text. `at.y` is midway between the font's ascent and descent; `size` is its em.
struct Text {
    Vec2 at;
    std::string text;
    float size = 14;
    Colour colour;
    Font font = Font::Sans;
    Align align = Align::Left;

    friend bool operator==(const Text&, const Text&) = default;
};

struct Gradient {
    Rect rect;
    Colour top;
    Colour bottom;

    friend bool operator==(const Gradient&, const Gradient&) = default;
};

/// Pixels stretched over a rectangle without smoothing: a board whose cells are too small for shapes.
struct Picture {
    Rect rect;
    std::shared_ptr<const Grid<Colour>> pixels;

    friend bool operator==(const Picture& a, const Picture& b) {
        return a.rect == b.rect && *a.pixels == *b.pixels;
    }
};

}  // namespace shape

using Shape = std::variant<shape::Box, shape::Disc, shape::Polygon, shape::Line, shape::Text, shape::Gradient,
                           shape::Picture>;
/// Painted first to last.
using Scene = std::vector<Shape>;

}  // namespace fillscope
