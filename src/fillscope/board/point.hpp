// Places and sizes on a board. x is the column and y the row, both from 0 at the top left.
#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace fillscope {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(const Size&, const Size&) = default;

    constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    constexpr bool contains(Point at) const {
        return static_cast<unsigned>(at.x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(at.y) < static_cast<unsigned>(height);
    }
    /// Where `at` comes in reading order.
    constexpr std::size_t index(Point at) const {
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(at.x);
    }
    constexpr Point point(std::size_t index) const {
        const auto columns = static_cast<std::size_t>(width);
        return {static_cast<int>(index % columns), static_cast<int>(index / columns)};
    }
};

/// Every point of a size in reading order: `for (Point at : Points{size})`.
struct Points {
    Size size;

    struct Iterator {
        Point at;
        int width;

        Point operator*() const { return at; }
        bool operator!=(const Iterator& other) const { return at.y != other.at.y; }
        void operator++() {
            if (++at.x == width) at = {0, at.y + 1};
        }
    };

    Iterator begin() const { return {{0, 0}, size.width}; }
    Iterator end() const { return {{0, size.width == 0 ? 0 : size.height}, size.width}; }
};

constexpr int max_side = 4096;

/// Throws InputError unless each side is from 1 to max_side.
Size checked_size(long long width, long long height);

/// "(3, 4)" and "10×10".
std::string to_text(Point at);
std::string to_text(Size size);

/// Read "3,4" and "10x10", or throw InputError.
Point parse_point(std::string_view text);
Size parse_size(std::string_view text);

}  // namespace fillscope
