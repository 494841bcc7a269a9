#include "fillscope/replay/fill_map.hpp"

#include <algorithm>
#include <utility>

namespace fillscope {
namespace {

bool begins_round(const Event& event) {
    return (event.kind == EventKind::Phase && event.value == major_phase) ||
           (event.kind == EventKind::Reset && event.subject == 0);
}

}  // namespace

FillMap::FillMap(const Trace& trace) : is_loop_(trace.is_loop()), latest_(trace.largest_size(), none) {}

bool FillMap::needs(const Event& event) {
    return event.kind == EventKind::Return || event.kind == EventKind::Push || event.kind == EventKind::Pop ||
           event.fills() || event.frees() || begins_round(event);
}

void FillMap::observe_other(const Event& event, Point cell, EventIndex now) {
    if (begins_round(event) && rounds_.back().fills > 0) rounds_.push_back({now, size(), 0});
    if (!latest_.contains(cell) || !stands_in_this_round(latest_[cell])) return;

    const std::uint32_t last = latest_[cell];
    if (event.frees()) {
        freeings_.push_back(now);
        freed_at_[last] = now;
    }
    if (event.kind == EventKind::Push) fills_[last].until = never;
    if (event.kind == EventKind::Pop) fills_[last].until = now;
}

[[gnu::flatten]] void FillMap::fill(Point cell, EventIndex now, int depth) {
    if (!latest_.contains(cell)) return;
    std::uint32_t& latest = latest_[cell];
    if (latest != none) {
        if (stands_in_this_round(latest)) return;
        earlier_.resize(size(), none);
        earlier_.push_back(latest);
    }
    latest = size();
    const bool waits = !is_loop_ && depth > 0;
    if (waits) waiting_depth_ = depth;
    fills_.push_back({now, waits ? std::exchange(waiting_, latest) : now, depth});
    ++rounds_.back().fills;
}

void FillMap::end_waiting(EventIndex now, int depth) {
    while (waiting_depth_ > depth) {
        waiting_ = std::exchange(fills_[waiting_].until, now);
        waiting_depth_ = waiting_ == none ? 0 : fills_[waiting_].depth;
    }
}

void FillMap::finish() {
    end_waiting(never, 0);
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
