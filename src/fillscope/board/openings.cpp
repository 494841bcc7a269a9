#include "fillscope/board/openings.hpp"

#include <queue>

#include "fillscope/board/direction.hpp"

namespace fillscope {
namespace {

void reveal_opening(const Grid<std::int8_t>& numbers, Point start, Grid<std::uint8_t>& revealed) {
    std::queue<Point> zeros({start});
    revealed[start] = 1;
    for (; !zeros.empty(); zeros.pop()) {
        for (const Point step : direction::reading_order) {
            const Point next = zeros.front() + step;
            if (!numbers.contains(next) || revealed[next] != 0) continue;
            revealed[next] = 1;
            if (numbers[next] == 0) zeros.push(next);
        }
    }
}

}  // namespace

Effort effort_to_clear(const Grid<std::int8_t>& numbers) {
    Effort effort;
    Grid<std::uint8_t> revealed(numbers.size());
    for (const Point at : numbers.points()) {
        if (numbers[at] != 0 || revealed[at] != 0) continue;
        ++effort.openings;
        reveal_opening(numbers, at, revealed);
    }
    effort.least_clicks = effort.openings;
    for (const Point at : numbers.points()) {
        if (numbers[at] > 0 && revealed[at] == 0) ++effort.least_clicks;
    }
    return effort;
}

}  // namespace fillscope
