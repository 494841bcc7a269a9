// The events that pass a filter, counted once so that the nth of millions is found at once. Breakpoints,
// the event list and a cell's history are all selections.
#pragma once

#include <optional>
#include <vector>

#include "fillscope/base/progress.hpp"
#include "fillscope/replay/changes.hpp"

namespace fillscope {

/// A set of an enum's values.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) toggle(member);
    }
    static constexpr EnumSet all() {
        EnumSet set{};
        set.bits_ = ~0U;
        return set;
    }

    friend bool operator==(const EnumSet&, const EnumSet&) = default;

    constexpr bool contains(Enum member) const { return (bits_ >> static_cast<unsigned>(member) & 1U) != 0; }
    constexpr void toggle(Enum member) { bits_ ^= 1U << static_cast<unsigned>(member); }

private:
    unsigned bits_ = 0;
};

struct EventFilter {
    EnumSet<EventKind> kinds = EnumSet<EventKind>::all();
    std::optional<Outcome> outcome;
    std::optional<Point> cell;
    /// The depth after the event.
    std::optional<int> depth;
    /// A line of listing number `listing`. A call is on the line that makes it and on its function's first.
    std::optional<int> line;
    std::size_t listing = 0;
    /// The steps that first show a change to it.
    std::optional<Watched> changed;

    friend bool operator==(const EventFilter&, const EventFilter&) = default;
};

class Selection {
public:
    /// `trace` must outlive it. With `progress`, it can be cancelled.
    Selection(const Trace& trace, const EventFilter& filter, Progress* progress = nullptr);

    std::uint32_t size() const { return before_block_.back(); }
    /// How many come before `event`.
    std::uint32_t count_before(EventIndex event) const;
    /// The position just after number `index`, from 0.
    Position after(std::uint32_t index) const;

private:
    bool may_hold(std::size_t block) const;
    bool passes(const Event& event, const Position& after) const;
    std::uint32_t count_in_block(std::size_t block, EventIndex end) const;

    const Trace* trace_;
    EventFilter filter_;
    std::vector<EventIndex> after_changes_;
    std::vector<std::uint32_t> before_block_;
};

}  // namespace fillscope
