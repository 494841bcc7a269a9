// Loops that look at their queue's first item, and pop it only after the work.
#include <fmt/core.h>

#include <algorithm>

#include "capture/recording.hpp"

namespace fillscope::test {
namespace {

/// Each pop, push, read and write, with its cell.
std::string cell_events_of(const std::string& before_work, const std::string& cell,
                           const std::string& after_work, const std::string& bound) {
    const Trace trace = recorded("a.py", fmt::format(R"(
land = [[1, 1, 0, 0, 1], [1, 1, 0, 0, 0], [0, 0, 0, 1, 1]]
def sink(row, column):
    queue = [(row, column)]
    land[row][column] = 2
    while queue:
        {0}
        for down, across in (0, 1), (0, -1), (1, 0), (-1, 0):
            r, c = {1}[0] + down, {1}[1] + across
            if 0 <= r < 3 and 0 <= c < {3} and land[r][c] == 1:
                land[r][c] = 2
                queue.append((r, c))
        {2}
sink(0, 0)
sink(2, 3)
sink(0, 4)
)",
                                                     before_work, cell, after_work, bound));
    std::string text;
    for (const EventKind kind : {EventKind::Pop, EventKind::Push, EventKind::Read, EventKind::Write}) {
        REQUIRE_FALSE(events_of(trace, kind).empty());
        for (const Event& event : events_of(trace, kind))
            text += fmt::format("{},{} ", event.cell.x, event.cell.y);
        text += '\n';
    }
    return text;
}

TEST_CASE("a queue that is popped after the work reads as one that is popped before it") {
    const std::string bound = GENERATE("5", "6");  // With 6, it fails before a pop.
    const std::string usual = cell_events_of("here = queue.pop(0)", "here", "pass", bound);
    CHECK(cell_events_of("here = queue[0]", "here", "queue.pop(0)", bound) == usual);
    CHECK(cell_events_of("pass", "queue[0]", "del queue[0]", bound) == usual);
    // A look at the next turn's item takes nothing.
    CHECK(cell_events_of("here = queue.pop(0)\n        print(queue and queue[0])", "here", "pass", bound) ==
          usual);
}

TEST_CASE("a marker that is popped late leaves the cells to their own pop") {
    const Trace trace = recorded("a.py", R"(
land = [[2, 1, 1, 0], [1, 0, 1, 1], [1, 1, 1, 1]]
queue = [(0, 0), None]
while len(queue) > 1:
    if queue[0] is None:
        queue.append(None)
        queue.pop(0)
    r, c = queue.pop(0)
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= a < 3 and 0 <= b < 4 and land[a][b] == 1:
            land[a][b] = 2
            queue.append((a, b))
)");
    const std::vector<Event> pops = events_of(trace, EventKind::Pop);
    REQUIRE(pops.size() == 10);
    CHECK(trace.header().line(pops.back().site) == 8);
}

TEST_CASE("a turn lasts until its late pop, however often it looks at its cell") {
    const Trace trace = recorded("a.py", R"(
land = [[1, 1, 1, 0], [1, 0, 1, 1], [1, 0, 0, 1]]
queue = [(0, 0)]
while queue:
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        a = queue[0][0] + down
        b = queue[0][1] + across
        if 0 <= a < 3 and 0 <= b < 4 and land[a][b] == 1:
            queue.append((a, b))
    land[queue[0][0]][queue[0][1]] = 2
    del queue[0]
)");
    CHECK(events_of(trace, EventKind::Pop).size() == 8);
    CHECK(std::ranges::count(events_of(trace, EventKind::Write), Outcome::Filled, &Event::outcome) == 8);
}

}  // namespace
}  // namespace fillscope::test
