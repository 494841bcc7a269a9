#include "fillscope/algorithms/loops.hpp"

#include <algorithm>

namespace fillscope::loops {

constexpr std::array places{
    Place{"outside", "{cell} is outside the board.", "bounds"},
    Place{"seen", "{cell} already has a mark.", "visited"},
    Place{"match", "", "match"},
    Place{"mark_different", "{cell} is not {kind}: mark it 2, and do not add it.", "match"},
    Place{"different", "", "match"},
};

consteval SiteId site(std::string_view tag) {
    return site_in(places, tag);
}

bool matches(const BlockField& field, Point at) {
    Recorder& recorder = field.recorder;
    if (!field.inside(at)) {
        if (!field.guards.bounds) recorder.fail_outside(at, site("seen"));
        recorder.skip(marks_layer, at, Outcome::Outside, site("outside"));
        return false;
    }
    if (field.guards.visited && field.marks[at] > 0) {
        recorder.skip(marks_layer, at, Outcome::Seen, site("seen"));
        return false;
    }
    if (field.guards.match && field.cells[at] != field.kind) {
        recorder.write(marks_layer, at, mark::different, site("mark_different"), Outcome::Different);
        return false;
    }
    return recorder.running();
}

void limit_endless_loop(const BlockField& field) {
    if (field.guards.visited) return;
    const std::size_t enough_to_see_it = 10'000 + 50 * field.cells.size().area();
    field.recorder.limit_events(static_cast<EventIndex>(std::min<std::size_t>(enough_to_see_it, max_events)));
}

Part part() {
    return {places, R"(
def matches(x, y):
    if not inside(x, y): return False @outside
    if marks[y][x] > 0: return False @seen
    if cells[y][x] != kind: @match
        marks[y][x] = 2 @mark_different
        return False @different
    return True
)",
            R"(
function matches(x, y) {
  if (!inside(x, y)) return false; @outside
  if (marks[y][x] > 0) return false; @seen
  if (cells[y][x] !== kind) { @match
    marks[y][x] = 2; @mark_different
    return false; @different
  }
  return true;
}
)",
            R"(
bool matches(int x, int y) {
    if (!inside(x, y)) return false; @outside
    if (marks[y][x] > 0) return false; @seen
    if (cells[y][x] != kind) { @match
        marks[y][x] = 2; @mark_different
        return false; @different
    }
    return true;
}
)"};
}

}  // namespace fillscope::loops
