#include "fillscope/replay/pending.hpp"

#include <algorithm>

namespace fillscope {

void PendingIndex::pop(Point cell, EventIndex now, int depth) {
    parent_ = take(cell);
    popped_.push_back(parent_);
    entries_[parent_].until = now;
    loop_depth_ = depth;
}

void PendingIndex::rest(EventIndex now, bool ends_fill) {
    if (parent_ != unknown) rests_.push_back(now);
    parent_ = ends_fill ? none : unknown;
}

void PendingIndex::push(Point cell, EventIndex now) {
    std::uint32_t parent = parent_;
    // Where a turn may end unseen, a push into an empty list starts a new fill unless it is beside the last
    // pop's row.
    if (!shows_rests_ && parent < unknown && live_.empty() && std::abs(entries_[parent].cell.y - cell.y) > 1)
        parent = none;
    live_.push_back(static_cast<std::uint32_t>(entries_.size()));
    entries_.push_back({cell, now, never, parent});
}

std::uint32_t PendingIndex::take(Point cell) {
    const auto holds_cell = [&](std::uint32_t index) { return entries_[index].cell == cell; };
    const bool is_oldest = holds_cell(live_.front());
    const bool is_newest = holds_cell(live_.back());
    if (is_oldest != is_newest) ++(is_oldest ? oldest_taken_ : newest_taken_);

    auto found = is_newest && !(is_oldest && is_queue()) ? live_.end() - 1 : live_.begin();
    if (!is_oldest && !is_newest) {
        // A heap or a set gives its cells in any order. The search is bounded so that no trace can stall it.
        const auto stop = live_.begin() + std::min<std::ptrdiff_t>(1024, std::ssize(live_));
        found = std::find_if(live_.begin(), stop, holds_cell);
        if (found == stop) found = live_.begin();
    }
    const std::uint32_t index = *found;
    live_.erase(found);
    return index;
}

void PendingIndex::finish() {
    live_ = {};
    entries_.shrink_to_fit();
    popped_.shrink_to_fit();
    rests_.shrink_to_fit();
    block_until_.assign(entries_.size() / entries_a_block + 1, 0);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        EventIndex& until = block_until_[index / entries_a_block];
        until = std::max(until, entries_[index].until);
    }
}

std::vector<PendingIndex::Entry> PendingIndex::pending_at(EventIndex event, std::size_t count) const {
    const auto pushed = static_cast<std::size_t>(std::ranges::upper_bound(entries_, event, {}, &Entry::from) -
                                                 entries_.begin());
    const std::size_t blocks = (pushed + entries_a_block - 1) / entries_a_block;
    std::vector<Entry> pending;
    for (std::size_t turn = 0; turn < blocks && pending.size() < count; ++turn) {
        const std::size_t block = is_queue() ? turn : blocks - 1 - turn;
        if (block_until_[block] <= event) continue;
        const auto known = std::ssize(pending);
        for (std::size_t index = block * entries_a_block;
             index < std::min(pushed, (block + 1) * entries_a_block); ++index) {
            if (entries_[index].until > event) pending.push_back(entries_[index]);
        }
        if (!is_queue()) std::reverse(pending.begin() + known, pending.end());
    }
    pending.resize(std::min(pending.size(), count));
    return pending;
}

std::uint32_t PendingIndex::current_at(EventIndex event) const {
    const auto later = std::ranges::upper_bound(
        popped_, event, {}, [this](std::uint32_t index) { return entries_[index].until; });
    if (later == popped_.begin()) return none;
    const auto rest = std::ranges::upper_bound(rests_, entries_[*(later - 1)].until);
    return rest != rests_.end() && *rest <= event ? none : *(later - 1);
}

std::size_t PendingIndex::bytes() const {
    return entries_.bytes() + popped_.bytes() + rests_.bytes() + block_until_.capacity() * sizeof(EventIndex);
}

}  // namespace fillscope
