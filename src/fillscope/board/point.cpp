#include "fillscope/board/point.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

Size checked_size(long long width, long long height) {
    if (width < 1 || height < 1 || width > max_side || height > max_side) {
        throw InputError(
            fmt::format("a board cannot be {}×{}: each side is from 1 to {}", width, height, max_side));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::string to_text(Point at) {
    return fmt::format("({}, {})", at.x, at.y);
}

std::string to_text(Size size) {
    return fmt::format("{}×{}", size.width, size.height);
}

Point parse_point(std::string_view text) {
    std::string_view inner = trimmed(text);
    if (inner.starts_with('(') && inner.ends_with(')')) inner = inner.substr(1, inner.size() - 2);
    const auto parts = split(inner, ',');
    const auto x = parse_integer(parts.front());
    const auto y = parse_integer(parts.back());
    const auto fits = [](std::int64_t number) { return number >= -1'000'000'000 && number <= 1'000'000'000; };
    if (parts.size() != 2 || !x || !y || !fits(*x) || !fits(*y)) {
        throw InputError(fmt::format("\"{}\" is not a cell; write the column and the row, like 3,4", text));
    }
    return {static_cast<int>(*x), static_cast<int>(*y)};
}

Size parse_size(std::string_view text) {
    const std::string plain = replaced(lowercase(text), "×", "x");
    const auto parts = split(plain, 'x');
    const auto width = parse_integer(parts.front());
    const auto height = parse_integer(parts.back());
    if (parts.size() != 2 || !width || !height) {
        throw InputError(
            fmt::format("\"{}\" is not a size; write the width and the height, like 16x12", text));
    }
    return checked_size(*width, *height);
}

}  // namespace fillscope
