// The cells that a loop has pushed and not yet popped, at any place in its trace.
#pragma once

#include <deque>

#include "fillscope/replay/fill_map.hpp"

namespace fillscope {

class PendingIndex {
public:
    static constexpr std::uint32_t none = FillMap::none;

    struct Entry {
        Point cell;
        EventIndex from = 0;          ///< Just after its push.
        EventIndex until = never;     ///< Just after its pop.
        std::uint32_t parent = none;  ///< The entry that was being worked on when it was pushed.
    };

    /// Takes every push and pop in order.
    void observe(EventKind kind, Point cell, EventIndex now);
    void finish();

    /// Whether the oldest cell goes first, rather than the newest.
    bool is_queue() const { return oldest_taken_ > newest_taken_; }
    const Entry& operator[](std::uint32_t index) const { return entries_[index]; }
    /// Up to `count` of the entries that are pending at `event`; the next to go is first.
    std::vector<Entry> pending_at(EventIndex event, std::size_t count) const;
    /// The entry that was popped last by `event`, or none.
    std::uint32_t current_at(EventIndex event) const;

    std::size_t bytes() const;

private:
    static constexpr std::size_t entries_a_block = 256;

    std::uint32_t take(Point cell);

    GrowingArray<Entry> entries_;
    GrowingArray<std::uint32_t> popped_;
    std::vector<EventIndex> block_until_;
    std::deque<std::uint32_t> live_;
    std::size_t oldest_taken_ = 0;
    std::size_t newest_taken_ = 0;
};

}  // namespace fillscope
