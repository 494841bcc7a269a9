// connected: the textbook recursive flood fill.
#include "fillscope/algorithms/connected.hpp"

namespace fillscope::connected {

void Fill::visit(Point at) {
    const Call call(recorder, "visit", at);
    if (!inside(at)) return guards.bounds ? call.end(Outcome::Outside) : call.crash();
    if (guards.visited && marks[at] != mark::unvisited) return call.end(Outcome::Seen);
    if (guards.match && cells[at] != kind) {
        marks.set(at, mark::different);
        return call.end(Outcome::Different);
    }
    marks.set(at, mark::same);
    for (const Point step : order) recorder.recurse([&] { visit(at + step); });
    call.end(Outcome::Filled);
}

Script script(const FillOptions& options) {
    return with_erasing({{part}}, "visit", options);
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    Fill fill(recorder, board, options);
    return fill_one_group(fill, options, part, [&](Point start) { fill.visit(start); });
}

Algorithm algorithm() {
    return {.name = "connected", .title = "Connected blocks", .script = script, .run = run};
}

}  // namespace fillscope::connected
