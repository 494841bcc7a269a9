#include "paint.hpp"

#include <fillscope/testing/record.hpp>  // Added.

namespace {

bool is_inside(const Image& image, int x, int y) {
    return y >= 0 && y < static_cast<int>(image.size()) && x >= 0 && x < static_cast<int>(image[y].size());
}

void paint(Image& image, int x, int y, char from, char to) {
    const fillscope::testing::Call call(x, y);  // Added.
    if (!is_inside(image, x, y) || image[y][x] != from) return;
    fillscope::testing::filled(x, y);  // Added.
    image[y][x] = to;
    paint(image, x + 1, y, from, to);
    paint(image, x - 1, y, from, to);
    paint(image, x, y + 1, from, to);
    paint(image, x, y - 1, from, to);
}

}  // namespace

void paint_bucket(Image& image, int x, int y, char colour) {
    // Take this test out, and see what the last two test cases say.
    if (image[y][x] == colour) return;
    paint(image, x, y, image[y][x], colour);
}
