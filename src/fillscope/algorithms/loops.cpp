#include "fillscope/algorithms/loops.hpp"

#include <algorithm>

namespace fillscope::loops {

bool matches(const BlockField& field, Point at) {
    Recorder& recorder = field.recorder;
    const BlockMarks<part> marks(recorder);
    if (!field.inside(at)) {
        if (!field.guards.bounds) recorder.fail_outside(at, part.site("seen"));
        recorder.skip(marks_layer, at, Outcome::Outside, part.site("outside"));
        return false;
    }
    if (field.guards.visited && marks[at] != mark::unvisited) {
        recorder.skip(marks_layer, at, Outcome::Seen, part.site("seen"));
        return false;
    }
    if (field.guards.match && field.cells[at] != field.kind) {
        marks.set(at, mark::different);
        return false;
    }
    return recorder.running();
}

void limit_endless_loop(const BlockField& field) {
    if (field.guards.visited) return;
    const std::size_t enough_to_see_it = 10'000 + 50 * field.cells.size().area();
    field.recorder.limit_events(static_cast<EventIndex>(std::min<std::size_t>(enough_to_see_it, max_events)));
}

}  // namespace fillscope::loops
