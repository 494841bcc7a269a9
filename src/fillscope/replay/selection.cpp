#include "fillscope/replay/selection.hpp"

#include <algorithm>

namespace fillscope {

Selection::Selection(const Trace& trace, const EventFilter& filter, Progress* progress)
    : trace_(&trace), filter_(filter), before_block_{0} {
    if (filter.changed) after_changes_ = steps_changing(trace, *filter.changed, progress);
    const std::size_t blocks = trace.index().blocks();
    before_block_.reserve(blocks + 1);
    for (std::size_t block = 0; block < blocks; ++block) {
        if (progress != nullptr && progress->cancelled()) throw Cancelled();
        const EventIndex end = trace.index().end_of(block).event;
        before_block_.push_back(size() + (may_hold(block) ? count_in_block(block, end) : 0));
    }
}

bool Selection::may_hold(std::size_t block) const {
    const Extent& extent = trace_->index().extent_of(block);
    if (filter_.depth && (*filter_.depth < extent.min_depth || *filter_.depth > extent.max_depth))
        return false;
    return !filter_.cell || trace_->index().bounds_of(block).contains(*filter_.cell);
}

inline bool Selection::passes(const Event& event, const Position& after) const {
    if (!filter_.kinds.contains(event.kind)) return false;
    if (filter_.cell && (event.cell != *filter_.cell || !has_cell(event.kind))) return false;
    if (filter_.outcome && event.outcome != *filter_.outcome) return false;
    if (filter_.depth && after.depth != *filter_.depth) return false;
    if (filter_.changed) return std::ranges::binary_search(after_changes_, after.event);
    if (!filter_.line) return true;

    const Header& header = trace_->header();
    const auto is_on_line = [&](SiteId site) { return header.line(site, filter_.listing) == *filter_.line; };
    return is_on_line(event.site) ||
           (opens_call(event.kind) && is_on_line(header.functions[event.subject].entry));
}

std::uint32_t Selection::count_in_block(std::size_t block, EventIndex end) const {
    std::uint32_t count = 0;
    for (Position at = trace_->index().start_of(block); at.event < end;) {
        const Event event = trace_->read(at);
        if (passes(event, at)) ++count;
    }
    return count;
}

std::uint32_t Selection::count_before(EventIndex event) const {
    const std::size_t block = event / block_events;
    return before_block_[block] + count_in_block(block, event);
}

Position Selection::after(std::uint32_t index) const {
    const auto block =
        static_cast<std::size_t>(std::ranges::upper_bound(before_block_, index) - before_block_.begin() - 1);
    Position at = trace_->index().start_of(block);
    for (std::uint32_t passed = before_block_[block]; passed <= index;) {
        const Event event = trace_->read(at);
        if (passes(event, at)) ++passed;
    }
    return at;
}

}  // namespace fillscope
