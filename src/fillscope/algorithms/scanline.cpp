// scanline: fills a whole horizontal run at a time, and keeps one pending cell for each run beside it.
#include <algorithm>

#include "fillscope/algorithms/loops.hpp"

namespace fillscope::scanline {

using loops::matches;

constexpr std::array places{
    function_place("fill"),
    Place{"push_start", "{cell} is the first pending cell."},
    Place{"take", "Take {cell} from the pending cells, and find the ends of its run."},
    Place{"mark", "{cell} is in this run of {kind}: mark it 1."},
    Place{"push", "A run starts at {cell}, in the next row: add that one cell to the pending cells."},
    Place{"done", "No cell is pending, so the fill is complete."},
};

void fill(BlockField& field, Point start, SiteId from) {
    Recorder& recorder = field.recorder;
    const SiteId take_site = recorder.site("take");
    const SiteId mark_site = recorder.site("mark");
    const SiteId push_site = recorder.site("push");
    const int reach = std::ranges::any_of(recorder.neighbours(), is_diagonal, &Neighbour::step) ? 1 : 0;
    loops::limit_endless_loop(field);
    const Call call = recorder.call(0, start, from);

    recorder.push(start, recorder.site("push_start"));
    std::vector<Point> pending{start};
    while (!pending.empty() && recorder.running()) {
        const Point at = pending.back();
        pending.pop_back();
        recorder.pop(at, take_site);
        if (!matches(field, at)) continue;

        int left = at.x;
        int right = at.x;
        while (matches(field, {left - 1, at.y})) --left;
        while (matches(field, {right + 1, at.y})) ++right;
        for (int x = left; x <= right; ++x)
            recorder.write(marks_layer, {x, at.y}, mark::same, mark_site, Outcome::Filled);

        for (const int y : {at.y + 1, at.y - 1}) {
            bool in_run = false;
            for (int x = left - reach; x <= right + reach; ++x) {
                const bool found = matches(field, {x, y});
                if (found && !in_run) {
                    recorder.push({x, y}, push_site);
                    pending.push_back({x, y});
                }
                in_run = found;
            }
        }
    }
    call.end(Outcome::Filled, recorder.site("done"));
}

constexpr Part part{places, R"(
def fill(x, y): @fill
    pending = [(x, y)] @push_start
    while pending: @done
        x, y = pending.pop() @take
        if not matches(x, y): continue
        left = right = x
        while matches(left - 1, y): left -= 1
        while matches(right + 1, y): right += 1
        for i in range(left, right + 1): marks[y][i] = 1 @mark
        for j in (y + 1, y - 1):
            in_run = False
            for i in range({first}, {end}):
                found = matches(i, j)
                if found and not in_run: pending.append((i, j)) @push
                in_run = found
)",
                    R"(
function fill(x, y) { @fill
  const pending = [[x, y]]; @push_start
  while (pending.length > 0) { @done
    [x, y] = pending.pop(); @take
    if (!matches(x, y)) continue;
    let left = x, right = x;
    while (matches(left - 1, y)) left--;
    while (matches(right + 1, y)) right++;
    for (let i = left; i <= right; i++) marks[y][i] = 1; @mark
    for (const j of [y + 1, y - 1]) {
      let in_run = false;
      for (let i = {first}; i < {end}; i++) {
        const found = matches(i, j);
        if (found && !in_run) pending.push([i, j]); @push
        in_run = found;
      }
    }
  }
}
)",
                    R"(
void fill(int x, int y) { @fill
    Cells pending{{x, y}}; @push_start
    while (!pending.empty()) { @done
        tie(x, y) = pending.back(); @take
        pending.pop_back();
        if (!matches(x, y)) continue;
        int left = x, right = x;
        while (matches(left - 1, y)) left--;
        while (matches(right + 1, y)) right++;
        for (int i = left; i <= right; i++) marks[y][i] = 1; @mark
        for (int j : {y + 1, y - 1}) {
            bool in_run = false;
            for (int i = {first}; i < {end}; i++) {
                bool found = matches(i, j);
                if (found && !in_run) pending.push_back({i, j}); @push
                in_run = found;
            }
        }
    }
}
)"};

Script script(const FillOptions& options) {
    const bool corners = options.neighbours == 8;
    return with_erasing(
        {{loops::part(), part},
         {{"{first}", corners ? "left - 1" : "left"}, {"{end}", corners ? "right + 2" : "right + 1"}}},
        "fill", options);
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    return fill_one_group(recorder, board, options, fill);
}

Algorithm algorithm() {
    return {.name = "scanline", .title = "Scanline", .has_order = false, .script = script, .run = run};
}

}  // namespace fillscope::scanline
