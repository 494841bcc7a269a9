// sweep: the recursive fill from every cell, to find every group.
#include "fillscope/algorithms/sweep.hpp"

#include "fillscope/board/cell_set.hpp"

namespace fillscope::sweep {

void for_each_group(connected::Fill& field, const std::function<bool(Value)>& can_start,
                    const std::function<void(std::span<const Point>)>& found) {
    Recorder& recorder = field.recorder;
    const TextId phase_name = recorder.intern("group");
    CellSet in_a_group(field.cells.size());

    for (const Point at : Points{field.cells.size()}) {
        if (!field.inside(at) || !can_start(field.cells[at]) || in_a_group.contains(at)) continue;
        recorder.phase(phase_name, at, minor_phase);
        field.begin_group(at);
        recorder.call_from(part.site("start"));
        field.visit(at);
        if (!recorder.running()) return;

        const std::vector<Point> group = field.group();
        for (const Point member : group) in_a_group.insert(member);
        found(group);
    }
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    connected::Fill field(recorder, board, options);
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
        field.erase(to_erase, erase_part.site("erase"));
        count = static_cast<int>(recorder.changes_since_reset(cells_layer).size());
    }
    return {.count = count, .groups = std::move(groups)};
}

Script script(const FillOptions& options) {
    Script script{{connected::part, part}, {{"{min_group}", std::to_string(options.min_group)}}};
    if (options.erase) script.parts.push_back(erase_part);
    return script;
}

Algorithm algorithm() {
    return {
        .name = "sweep", .title = "Sweep every group", .start = Start::Sweep, .script = script, .run = run};
}

}  // namespace fillscope::sweep
