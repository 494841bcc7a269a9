#include "fillscope/tasks/patterns.hpp"

#include <algorithm>
#include <array>

namespace fillscope::tasks {
namespace {

int from_edge(Point at, Size size) {
    return std::min({at.x, at.y, size.width - 1 - at.x, size.height - 1 - at.y});
}

bool solid(Point /*at*/, Size /*size*/) {
    return true;
}

bool frame(Point at, Size size) {
    return from_edge(at, size) == 0;
}

bool rings(Point at, Size size) {
    return from_edge(at, size) % 2 == 0;
}

/// Rings, each cut open and joined to the next.
bool spiral(Point at, Size size) {
    const int ring = from_edge(at, size);
    return rings(at, size) != (at.x == ring && at.y == ring + 1);
}

bool comb(Point at, Size size) {
    return at.x % 2 == 0 || at.y == size.height - 1;
}

bool snake(Point at, Size size) {
    return at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? size.width - 1 : 0);
}

bool chequers(Point at, Size /*size*/) {
    return (at.x + at.y) % 2 == 0;
}

bool diagonals(Point at, Size size) {
    return at.x == at.y || at.x == size.width - 1 - at.y;
}

bool dots(Point at, Size /*size*/) {
    return at.x % 2 == 1 && at.y % 2 == 1;
}

template <Pattern pattern>
bool on_its_side(Point at, Size size) {
    return pattern({at.y, at.x}, {size.height, size.width});
}

}  // namespace

std::span<const Pattern> patterns() {
    static constexpr std::array<Pattern, 11> all{
        solid,    frame,     rings, spiral, comb, on_its_side<comb>, snake, on_its_side<snake>,
        chequers, diagonals, dots};
    return all;
}

}  // namespace fillscope::tasks
