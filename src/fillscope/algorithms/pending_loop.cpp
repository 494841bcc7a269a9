// stack and queue: one loop over pending cells. Taking the newest goes deep; taking the oldest goes wide.
#include <deque>

#include "fillscope/algorithms/loops.hpp"
#include "fillscope/algorithms/pending_loop_script.hpp"

namespace fillscope::pending_loop {

enum class Take { Newest, Oldest };

template <Take take>
void fill(BlockField& field, Point start) {
    Recorder& recorder = field.recorder;
    const BlockMarks<part> marks(recorder);
    loops::limit_endless_loop(field);
    const CallIn<part> call(recorder, "fill", start);

    recorder.write(marks_layer, start, mark::same, part.site("mark_start"), Outcome::Filled);
    recorder.push(start, part.site("push_start"));
    std::deque<Point> pending{start};
    while (!pending.empty() && recorder.running()) {
        const Point at = take == Take::Newest ? pending.back() : pending.front();
        take == Take::Newest ? pending.pop_back() : pending.pop_front();
        recorder.pop(at, part.site("take"));

        for (const Point step : field.order) {
            const Point next = at + step;
            if (!loops::matches(field, next)) continue;
            marks.set(next, mark::same);
            recorder.push(next, part.site("push"));
            pending.push_back(next);
        }
    }
    call.end(Outcome::Filled);
}

template <Take take>
Script script(const FillOptions& options) {
    constexpr bool newest = take == Take::Newest;
    return with_erasing({{loops::part, part},
                         {{"{python_take}", newest ? "pop" : "popleft"},
                          {"{javascript_take}", newest ? "pop" : "shift"},
                          {"{cpp_take}", newest ? "back" : "front"}}},
                        "fill", options);
}

template <Take take>
FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    BlockField field(recorder, board, options);
    return fill_one_group(field, options, part, [&](Point start) { fill<take>(field, start); });
}

Algorithm stack() {
    return {.name = "stack",
            .title = "Loop with a stack",
            .script = script<Take::Newest>,
            .run = run<Take::Newest>};
}

Algorithm queue() {
    return {.name = "queue",
            .title = "Loop with a queue",
            .script = script<Take::Oldest>,
            .run = run<Take::Oldest>};
}

}  // namespace fillscope::pending_loop
