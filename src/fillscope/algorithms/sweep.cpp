// sweep: the recursive fill from every cell, to find every group.
#include "fillscope/algorithms/sweep.hpp"

#include "fillscope/board/cell_set.hpp"

namespace fillscope::sweep {

constexpr std::array places{
    Place{"start", "{cell} is in no group yet. Every mark is -1 again, and {call} begins."}};
constexpr std::array erase_places{
    Place{"erase", "The block at {cell} is in a large enough group, so it goes."}};

void for_each_group(BlockField& field, const std::function<bool(Value)>& can_start,
                    const std::function<void(std::span<const Point>)>& found) {
    Recorder& recorder = field.recorder;
    const SiteId start_site = recorder.site("start");
    const TextId phase_name = recorder.intern("group");
    CellSet in_a_group(field.cells.size());

    for (const Point at : Points{field.cells.size()}) {
        if (!field.inside(at) || !can_start(field.cells[at]) || in_a_group.contains(at)) continue;
        recorder.phase(phase_name, at, minor_phase);
        field.begin_group(at);
        connected::visit(field, at, start_site);
        if (!recorder.running()) return;

        const std::vector<Point> group = field.group();
        for (const Point member : group) in_a_group.insert(member);
        found(group);
    }
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    BlockField field(recorder, board, options);
    std::vector<Group> groups;
    std::vector<Point> to_erase;
    int count = 0;
    const auto can_start = [&](Value value) { return options.fill_empty || value != empty_block; };
    for_each_group(field, can_start, [&](std::span<const Point> group) {
        groups.push_back({group.front(), static_cast<int>(group.size())});
        count += groups.back().size;
        if (options.erase && groups.back().size >= options.min_group)
            to_erase.insert(to_erase.end(), group.begin(), group.end());
    });
    if (options.erase) {
        field.erase(to_erase, recorder.site("erase"));
        count = static_cast<int>(recorder.changes_since_reset(cells_layer).size());
    }
    return {.count = count, .groups = std::move(groups)};
}

Part part() {
    return {places, R"(
def sweep():
    for x, y in every_cell():
        if can_start(x, y) and not in_a_group(x, y):
            begin_group(x, y)  # every mark is -1
            visit(x, y) @start
            groups.append(marked(1))
)",
            R"(
function sweep() {
  for (const [x, y] of every_cell())
    if (can_start(x, y) && !in_a_group(x, y)) {
      begin_group(x, y); // every mark is -1
      visit(x, y); @start
      groups.push(marked(1));
    }
}
)",
            R"(
void sweep() {
    for (auto [x, y] : every_cell())
        if (can_start(x, y) && !in_a_group(x, y)) {
            begin_group(x, y);  // every mark is -1
            visit(x, y); @start
            groups.push_back(marked(1));
        }
}
)"};
}

constexpr Part erase_part{erase_places, R"(
def erase_groups():
    for group in groups:
        if len(group) >= {min_group}:
            for x, y in group: cells[y][x] = EMPTY @erase
)",
                          R"(
function erase_groups() {
  for (const group of groups)
    if (group.length >= {min_group})
      for (const [x, y] of group) cells[y][x] = EMPTY; @erase
}
)",
                          R"(
void erase_groups() {
    for (auto& group : groups)
        if (group.size() >= {min_group})
            for (auto [x, y] : group) cells[y][x] = EMPTY; @erase
}
)"};

Script script(const FillOptions& options) {
    Script script{{connected::part(), part()}, {{"{min_group}", std::to_string(options.min_group)}}};
    if (options.erase) script.parts.push_back(erase_part);
    return script;
}

Algorithm algorithm() {
    return {
        .name = "sweep", .title = "Sweep every group", .start = Start::Sweep, .script = script, .run = run};
}

}  // namespace fillscope::sweep
