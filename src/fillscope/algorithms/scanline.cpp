// scanline: fills a whole horizontal run at a time, and keeps one pending cell for each run beside it.
#include <algorithm>

#include "fillscope/algorithms/loops.hpp"
#include "fillscope/algorithms/scanline_script.hpp"

namespace fillscope::scanline {

using loops::matches;

void fill(BlockField& field, Point start) {
    Recorder& recorder = field.recorder;
    const BlockMarks<part> marks(recorder);
    const int reach = std::ranges::any_of(recorder.header().order, is_diagonal) ? 1 : 0;
    loops::limit_endless_loop(field);
    const CallIn<part> call(recorder, "fill", start);

    recorder.push(start, part.site("push_start"));
    std::vector<Point> pending{start};
    while (!pending.empty() && recorder.running()) {
        const Point at = pending.back();
        pending.pop_back();
        recorder.pop(at, part.site("take"));
        if (!matches(field, at)) continue;

        int left = at.x;
        int right = at.x;
        while (matches(field, {left - 1, at.y})) --left;
        while (matches(field, {right + 1, at.y})) ++right;
        for (int x = left; x <= right; ++x) marks.set({x, at.y}, mark::same);

        for (const int y : {at.y + 1, at.y - 1}) {
            bool in_run = false;
            for (int x = left - reach; x <= right + reach; ++x) {
                const bool found = matches(field, {x, y});
                if (found && !in_run) {
                    recorder.push({x, y}, part.site("push"));
                    pending.push_back({x, y});
                }
                in_run = found;
            }
        }
    }
    call.end(Outcome::Filled);
}

Script script(const FillOptions& options) {
    const bool corners = options.neighbours == 8;
    return with_erasing(
        {{loops::part, part},
         {{"{first}", corners ? "left - 1" : "left"}, {"{end}", corners ? "right + 2" : "right + 1"}}},
        "fill", options);
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    BlockField field(recorder, board, options);
    return fill_one_group(field, options, part, [&](Point start) { fill(field, start); });
}

Algorithm algorithm() {
    return {.name = "scanline", .title = "Scanline", .has_order = false, .script = script, .run = run};
}

}  // namespace fillscope::scanline
