// The cells that a loop has pushed and not yet popped, at any place in its trace.
#pragma once

#include <deque>

#include "fillscope/replay/fill_map.hpp"

namespace fillscope {

class PendingIndex {
public:
    static constexpr std::uint32_t none = FillMap::none;
    /// The parent of a cell that is added between turns: a new start, or one of a frontier that is copied.
    static constexpr std::uint32_t unknown = none - 1;

    struct Entry {
        Point cell;
        EventIndex from = 0;          ///< Just after its push.
        EventIndex until = never;     ///< Just after its pop.
        std::uint32_t parent = none;  ///< The entry that was being worked on when it was pushed.
    };

    explicit PendingIndex(const Header& header)
        : shows_rests_(header.has_frames), is_built_in_(header.is_built_in()) {}
    static bool needs(const Event& event) {
        return event.kind == EventKind::Push || event.kind == EventKind::Pop ||
               event.kind == EventKind::Return || event.kind == EventKind::Rest ||
               event.kind == EventKind::Phase;
    }
    /// Takes, in order, at least the events that it needs.
    void observe(const Event& event, const Position& after) {
        if (event.kind == EventKind::Push) return push(after.cell, after.event);
        if (event.kind == EventKind::Pop) return pop(after.cell, after.event, after.depth);
        if (parent_ == none) return;
        // Others' phases prove no end: a program's may say only that its frontier ran dry.
        const bool ends_fill = after.depth < loop_depth_ || (event.kind == EventKind::Phase && is_built_in_);
        const bool ends_turn = event.kind == (shows_rests_ ? EventKind::Rest : EventKind::Phase);
        if (ends_fill || ends_turn) rest(after.event, ends_fill);
    }
    void finish();

    /// Whether the oldest cell goes first, rather than the newest.
    bool is_queue() const { return oldest_taken_ > newest_taken_; }
    const Entry& operator[](std::uint32_t index) const { return entries_[index]; }
    /// Up to `count` of the entries that are pending at `event`; the next to go is first.
    std::vector<Entry> pending_at(EventIndex event, std::size_t count) const;
    /// The entry that the loop is working on at `event`, or none.
    std::uint32_t current_at(EventIndex event) const;

    std::size_t bytes() const;

private:
    static constexpr std::size_t entries_a_block = 256;

    void push(Point cell, EventIndex now);
    void pop(Point cell, EventIndex now, int depth);
    void rest(EventIndex now, bool ends_fill);
    std::uint32_t take(Point cell);

    GrowingArray<Entry> entries_;
    GrowingArray<std::uint32_t> popped_;
    GrowingArray<EventIndex> rests_;  // Where a turn ended with no pop.
    std::vector<EventIndex> block_until_;
    std::deque<std::uint32_t> live_;
    std::size_t oldest_taken_ = 0;
    std::size_t newest_taken_ = 0;
    std::uint32_t parent_ = none;  // Of the next push.
    int loop_depth_ = 0;
    bool shows_rests_, is_built_in_;
};

}  // namespace fillscope
