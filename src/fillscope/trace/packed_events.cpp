#include "fillscope/trace/packed_events.hpp"

#include <algorithm>

namespace fillscope {
namespace {

enum Lane { x_lane, y_lane, depth_lane, pending_lane, steps_lane, calls_lane };

}  // namespace

PackedEvents::Summary PackedEvents::summarise_one_by_one(const Position& start) const {
    Summary summary{start, extent_at(start), {start.cell, start.cell}};
    Position& at = summary.end;
    Bounds& bounds = summary.bounds;
    while (at.event < size()) {
        read(at);
        summary.extent = joined(summary.extent, extent_at(at));
        bounds.low = {std::min(bounds.low.x, at.cell.x), std::min(bounds.low.y, at.cell.y)};
        bounds.high = {std::max(bounds.high.x, at.cell.x), std::max(bounds.high.y, at.cell.y)};
    }
    return summary;
}

PackedEvents::Summary PackedEvents::summarise(const Position& start) {
    if (rare_.size() > start.rare_events) return summarise_one_by_one(start);
    while (effects_.size() < forms_.size()) {
        const Event& form = forms_[static_cast<FormId>(effects_.size())];
        Position moved;
        count(moved, form.kind, 1);
        const auto lane = [](auto number) { return static_cast<std::int16_t>(number); };
        effects_.push_back({Effect{lane(form.cell.x), lane(form.cell.y), lane(moved.depth),
                                   lane(moved.pending), lane(moved.steps), lane(moved.calls)}});
    }

    // A form moves at most 32 cells, so 256 of them stay within a lane's 16 bits.
    Effect sum{};
    Effect low{};
    Effect high{};
    for (const FormId* word = words_.begin() + start.event; word != words_.end(); ++word) {
        sum += effects_[*word].lanes;
        low = sum < low ? sum : low;
        high = sum > high ? sum : high;
    }
    const auto cell_at = [&](Effect lanes) { return start.cell + Point{lanes[x_lane], lanes[y_lane]}; };
    return {
        {size(), start.steps + static_cast<Step>(sum[steps_lane]),
         start.calls + static_cast<std::uint32_t>(sum[calls_lane]), start.depth + sum[depth_lane],
         start.pending + sum[pending_lane], start.rare_events, cell_at(sum)},
        {start.depth + low[depth_lane], start.depth + high[depth_lane], start.pending + high[pending_lane]},
        {cell_at(low), cell_at(high)}};
}

}  // namespace fillscope
