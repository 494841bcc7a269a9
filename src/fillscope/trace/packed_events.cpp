#include "fillscope/trace/packed_events.hpp"

#include <algorithm>

namespace fillscope {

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
    while (effects_.size() < forms_.size()) {
        const Event& form = forms_[static_cast<FormId>(effects_.size())];
        Position after;
        count(after, form.kind, 1);
        const auto lane = [](auto number) { return static_cast<std::int16_t>(number); };
        effects_.push_back({Effect{lane(form.cell.x), lane(form.cell.y), lane(after.depth),
                                   lane(after.pending), lane(after.steps), lane(after.calls), 1}});
    }
    if (rare_.size() > start.rare_events) return summarise_one_by_one(start);

    // A form moves at most 32 cells, so 256 of them stay within a lane's 16 bits.
    Effect sum{};
    Effect low{};
    Effect high{};
    for (const FormId* word = words_.begin() + start.event; word != words_.end(); ++word) {
        sum += effects_[*word].lanes;
        low = sum < low ? sum : low;
        high = sum > high ? sum : high;
    }
    const Position lowest = moved(start, low);
    const Position highest = moved(start, high);
    return {moved(start, sum), {lowest.depth, highest.depth, highest.pending}, {lowest.cell, highest.cell}};
}

}  // namespace fillscope
