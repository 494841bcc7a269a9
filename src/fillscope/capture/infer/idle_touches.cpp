#include "fillscope/capture/infer/idle_touches.hpp"

#include <algorithm>
#include <set>

namespace fillscope::capture {
namespace {

/// A visit that prints the whole grid goes over it in order, from a corner.
void drop_sweeps(Sample& sample) {
    constexpr std::size_t fewest_cells = 14;
    std::map<RawSiteId, std::vector<Pair>> reads;
    for (const Touch& touch : sample.touches) {
        if (touch.access.shape == Shape::Nested && !touch.access.writes)
            reads[touch.access.site].push_back(touch.access.at);
    }
    std::erase_if(sample.touches, [&](const Touch& touch) {
        const std::vector<Pair>& cells = reads[touch.access.site];
        return cells.size() >= fewest_cells && cells[0].reach() <= 1 &&
               std::ranges::is_sorted(std::span(cells).first(fewest_cells)) &&
               cells[fewest_cells - 1].b + cells[fewest_cells - 1].a > 2;
    });
}

/// Lists that one visit subscripts at one place are the rows of a grid, and none is a flat grid by itself.
void drop_rows(Sample& sample) {
    std::map<RawSiteId, std::set<ObjectId>> rows;
    for (const Touch& touch : sample.touches) {
        if (touch.access.is_twin) rows[touch.access.site].insert(touch.access.grid);
    }
    std::erase_if(sample.touches, [&](const Touch& touch) {
        return touch.access.is_twin && rows[touch.access.site].size() > 1;
    });
}

}  // namespace

void drop_idle_touches(Sample& sample) {
    drop_sweeps(sample);
    drop_rows(sample);
}

}  // namespace fillscope::capture
