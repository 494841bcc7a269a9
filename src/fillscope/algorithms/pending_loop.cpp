// stack and queue: one loop over pending cells. Taking the newest goes deep; taking the oldest goes wide.
#include <deque>

#include "fillscope/algorithms/loops.hpp"

namespace fillscope::pending_loop {

enum class Take { Newest, Oldest };

constexpr std::array places{
    function_place("fill"),
    Place{"mark_start", "{cell} starts the {kind} group: mark it 1."},
    Place{"push_start", "{cell} is the first pending cell."},
    Place{"take", "Take {cell} from the pending cells, and try its neighbours."},
    Place{"mark", "{cell} joins the {kind} group: mark it 1 now, so that it is added only once."},
    Place{"push", "Add {cell} to the pending cells; its neighbours are tried later."},
    Place{"done", "No cell is pending, so the fill is complete."},
};

template <Take take>
void fill(BlockField& field, Point start, SiteId from) {
    Recorder& recorder = field.recorder;
    const SiteId take_site = recorder.site("take");
    const SiteId mark_site = recorder.site("mark");
    const SiteId push_site = recorder.site("push");
    loops::limit_endless_loop(field);
    const Call call = recorder.call(0, start, from);

    recorder.write(marks_layer, start, mark::same, recorder.site("mark_start"), Outcome::Filled);
    recorder.push(start, recorder.site("push_start"));
    std::deque<Point> pending{start};
    while (!pending.empty() && recorder.running()) {
        const Point at = take == Take::Newest ? pending.back() : pending.front();
        take == Take::Newest ? pending.pop_back() : pending.pop_front();
        recorder.pop(at, take_site);

        for (const Neighbour& neighbour : recorder.neighbours()) {
            const Point next = at + neighbour.step;
            if (!loops::matches(field, next)) continue;
            recorder.write(marks_layer, next, mark::same, mark_site, Outcome::Filled);
            recorder.push(next, push_site);
            pending.push_back(next);
        }
    }
    call.end(Outcome::Filled, recorder.site("done"));
}

constexpr Part part{places, R"(
def fill(x, y): @fill
    marks[y][x] = 1 @mark_start
    pending = deque([(x, y)]) @push_start
    while pending: @done
        x, y = pending.{python_take}() @take
        for dx, dy in [{steps}]:
            if matches(x + dx, y + dy):
                marks[y + dy][x + dx] = 1 @mark
                pending.append((x + dx, y + dy)) @push
)",
                    R"(
function fill(x, y) { @fill
  marks[y][x] = 1; @mark_start
  const pending = [[x, y]]; @push_start
  while (pending.length > 0) { @done
    [x, y] = pending.{javascript_take}(); @take
    for (const [dx, dy] of [{steps}])
      if (matches(x + dx, y + dy)) {
        marks[y + dy][x + dx] = 1; @mark
        pending.push([x + dx, y + dy]); @push
      }
  }
}
)",
                    R"(
void fill(int x, int y) { @fill
    marks[y][x] = 1; @mark_start
    deque<Cell> pending{{x, y}}; @push_start
    while (!pending.empty()) { @done
        tie(x, y) = pending.{cpp_take}(); @take
        pending.pop_{cpp_take}();
        for (auto [dx, dy] : Cells{{steps}})
            if (matches(x + dx, y + dy)) {
                marks[y + dy][x + dx] = 1; @mark
                pending.push_back({x + dx, y + dy}); @push
            }
    }
}
)"};

template <Take take>
Script script(const FillOptions& options) {
    constexpr bool newest = take == Take::Newest;
    return with_erasing({{loops::part(), part},
                         {{"{python_take}", newest ? "pop" : "popleft"},
                          {"{javascript_take}", newest ? "pop" : "shift"},
                          {"{cpp_take}", newest ? "back" : "front"}}},
                        "fill", options);
}

template <Take take>
FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    return fill_one_group(recorder, board, options, fill<take>);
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
