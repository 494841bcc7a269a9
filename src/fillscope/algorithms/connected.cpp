// connected: the textbook recursive flood fill.
#include "fillscope/algorithms/connected.hpp"

namespace fillscope::connected {

constexpr std::array places{
    function_place("visit"),
    Place{"outside", "{cell} is outside the board, so this call returns at once. {back}", "bounds"},
    Place{"seen", "{cell} already has a mark, so this call returns at once. {back}", "visited"},
    Place{"match", "", "match"},
    Place{"mark_different", "{cell} is not {kind}: mark it 2, so that no call tests it again.", "match"},
    Place{"different", "{cell} is not {kind}, so the fill stops here. {back}", "match"},
    Place{"mark_same", "{cell} joins the {kind} group: mark it 1, then try its neighbours."},
    Place{"done", "{call} has tried all its neighbours and returns. {back}"},
};

consteval SiteId site(std::string_view tag) {
    return site_in(places, tag);
}

constexpr FunctionId visit_function = 0;

void visit(BlockField& field, Point at, SiteId from) {
    Recorder& recorder = field.recorder;
    const Call call = recorder.call(visit_function, at, from);
    if (!call) return;

    if (!field.inside(at)) {
        if (!field.guards.bounds) recorder.fail_outside(at, site("seen"));
        return call.end(Outcome::Outside, site("outside"));
    }
    if (field.guards.visited && field.marks[at] > 0) return call.end(Outcome::Seen, site("seen"));
    if (field.guards.match && field.cells[at] != field.kind) {
        recorder.write(marks_layer, at, mark::different, site("mark_different"), Outcome::Different);
        return call.end(Outcome::Different, site("different"));
    }
    recorder.write(marks_layer, at, mark::same, site("mark_same"), Outcome::Filled);
    for (const Neighbour& next : recorder.neighbours()) visit(field, at + next.step, next.site);
    call.end(Outcome::Filled, site("done"));
}

Part part() {
    return {places, R"(
def visit(x, y): @visit
    if not inside(x, y): return @outside
    if marks[y][x] > 0: return @seen
    if cells[y][x] != kind: @match
        marks[y][x] = 2 @mark_different
        return @different
    marks[y][x] = 1 @mark_same
    visit({x}, {y})  # {direction} @next
    return @done
)",
            R"(
function visit(x, y) { @visit
  if (!inside(x, y)) return; @outside
  if (marks[y][x] > 0) return; @seen
  if (cells[y][x] !== kind) { @match
    marks[y][x] = 2; @mark_different
    return; @different
  }
  marks[y][x] = 1; @mark_same
  visit({x}, {y}); // {direction} @next
} @done
)",
            R"(
void visit(int x, int y) { @visit
    if (!inside(x, y)) return; @outside
    if (marks[y][x] > 0) return; @seen
    if (cells[y][x] != kind) { @match
        marks[y][x] = 2; @mark_different
        return; @different
    }
    marks[y][x] = 1; @mark_same
    visit({x}, {y});  // {direction} @next
} @done
)"};
}

Algorithm algorithm() {
    return {
        .name = "connected",
        .title = "Connected blocks",
        .script = [](const FillOptions& options) { return with_erasing({{part()}}, "visit", options); },
        .run = [](Recorder& recorder, const Board& board,
                  const FillOptions& options) { return fill_one_group(recorder, board, options, visit); }};
}

}  // namespace fillscope::connected
