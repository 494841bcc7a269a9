// For each cell, when it was filled and how long it then waited on the stack. With it, visit order, depth,
// the stack and any call's subtree are drawn by the pixel, however many cells they cover.
#pragma once

#include <limits>
#include <unordered_map>

#include "fillscope/trace/trace.hpp"

namespace fillscope {

constexpr EventIndex never = std::numeric_limits<EventIndex>::max();

class FillMap {
public:
    struct Fill {
        EventIndex from = 0;       ///< Just after the write.
        EventIndex until = never;  ///< Just after its call returned or, in a loop, its cell was popped.
        int depth = 0;
    };

    /// A stretch in which each cell is counted once: a move, a link of a chain, or one board of a program.
    struct Round {
        EventIndex from = 0;
        std::uint32_t first_fill = 0;
        std::uint32_t fills = 0;
    };

    explicit FillMap(const Trace& trace);
    static bool needs(const Event& event);
    /// Takes, in order, at least the events that it needs.
    [[gnu::always_inline]] void observe(const Event& event, const Position& after) {
        if (event.kind == EventKind::Return) {
            if (waiting_depth_ > after.depth) end_waiting(after.event, after.depth);
        } else if (event.fills()) {
            fill(after.cell, after.event, after.depth);
        } else {
            observe_other(event, after.cell, after.event);
        }
    }
    void finish();

    std::uint32_t size() const { return static_cast<std::uint32_t>(fills_.size()); }
    const Fill& operator[](std::uint32_t index) const { return fills_[index]; }
    /// How many fills have happened by `event`.
    std::uint32_t count_by(EventIndex event) const;
    /// The same, less those that backtracking has given back by then, since the start of `round`.
    std::uint32_t standing(EventIndex event, const Round& round) const;
    /// The same over the whole trace.
    std::uint32_t standing() const { return size() - static_cast<std::uint32_t>(freeings_.size()); }
    bool is_freed(std::uint32_t index, EventIndex event) const {
        if (freed_at_.empty()) return false;
        const auto freed = freed_at_.find(index);
        return freed != freed_at_.end() && freed->second <= event;
    }
    const Round& round_at(EventIndex event) const;

    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    /// The last fill of `cell` that has happened by `event`, or none. Fills are numbered in their order.
    std::uint32_t latest(Point cell, EventIndex event) const {
        std::uint32_t index = latest_.contains(cell) ? latest_[cell] : none;
        while (index != none && fills_[index].from > event)
            index = index < earlier_.size() ? earlier_[index] : none;
        return index;
    }

    std::size_t bytes() const;

private:
    void observe_other(const Event& event, Point cell, EventIndex now);
    bool stands_in_this_round(std::uint32_t index) const {
        return index != none && index >= rounds_.back().first_fill && !is_freed(index, never);
    }
    void fill(Point cell, EventIndex now, int depth);
    void end_waiting(EventIndex now, int depth);

    bool is_loop_;
    Grid<std::uint32_t> latest_;
    GrowingArray<Fill> fills_;
    /// For each fill, the one before it at its cell. It ends with the last fill that has one.
    std::vector<std::uint32_t> earlier_;
    std::vector<Round> rounds_{Round{}};
    /// The fills whose calls are open are a stack. This is its top, and each one's `until` is the one below.
    std::uint32_t waiting_ = none;
    int waiting_depth_ = 0;
    std::vector<EventIndex> freeings_;
    std::unordered_map<std::uint32_t, EventIndex> freed_at_;  // By fill.
};

}  // namespace fillscope
