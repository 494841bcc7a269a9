#include "fillscope/replay/fill_map.hpp"

#include <algorithm>

namespace fillscope {

FillMap::FillMap(const Trace& trace)
    : is_loop_(trace.peak_pending() > 0), latest_(trace.largest_size(), none) {}

void FillMap::observe_other(const Event& event, const Position& after) {
    const bool begins_round = (event.kind == EventKind::Phase && event.value == major_phase) ||
                              (event.kind == EventKind::Reset && event.subject == 0);
    if (begins_round && rounds_.back().fills > 0) rounds_.push_back({after.event, size(), 0});
    if (!latest_.contains(event.cell)) return;

    const std::uint32_t last = latest_[event.cell];
    const bool filled_this_round =
        last != none && last >= rounds_.back().first_fill && !is_freed(last, after.event);
    if (event.frees() && filled_this_round) {
        freeings_.push_back(after.event);
        freed_at_[last] = after.event;
    }
    if (event.fills() && !filled_this_round) add_fill(event.cell, after);
    if (event.kind == EventKind::Push && filled_this_round) fills_[last].until = never;
    if (event.kind == EventKind::Pop && filled_this_round) fills_[last].until = after.event;
}

void FillMap::add_fill(Point cell, const Position& after) {
    if (latest_[cell] != none) {
        earlier_.resize(size(), none);
        earlier_.push_back(latest_[cell]);
    }
    latest_[cell] = size();
    const bool waits = !is_loop_ && after.depth > 0;
    if (waits) {
        waiting_.push_back(size());
        waiting_depth_ = after.depth;
    }
    fills_.push_back({after.event, waits ? never : after.event, after.depth});
    ++rounds_.back().fills;
}

void FillMap::end_waiting(const Position& after) {
    while (!waiting_.empty() && fills_[waiting_.back()].depth > after.depth) {
        fills_[waiting_.back()].until = after.event;
        waiting_.pop_back();
    }
    waiting_depth_ = waiting_.empty() ? 0 : fills_[waiting_.back()].depth;
}

void FillMap::finish() {
    waiting_ = std::vector<std::uint32_t>();
    fills_.shrink_to_fit();
    earlier_.shrink_to_fit();
}

std::uint32_t FillMap::count_by(EventIndex event) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(fills_, event, {}, &Fill::from) -
                                      fills_.begin());
}

std::uint32_t FillMap::standing(EventIndex event, const Round& round) const {
    const auto freed =
        std::ranges::upper_bound(freeings_, event) - std::ranges::upper_bound(freeings_, round.from);
    return count_by(event) - round.first_fill - static_cast<std::uint32_t>(freed);
}

const FillMap::Round& FillMap::round_at(EventIndex event) const {
    return *(std::ranges::upper_bound(rounds_, event, {}, &Round::from) - 1);
}

std::size_t FillMap::bytes() const {
    return latest_.values().size_bytes() + fills_.bytes() + earlier_.capacity() * sizeof(std::uint32_t) +
           rounds_.capacity() * sizeof(Round);
}

}  // namespace fillscope
