#include "fillscope/trace/block_index.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace fillscope {
namespace {

constexpr Extent no_extent{std::numeric_limits<int>::max(), 0, 0};

}  // namespace

void BlockIndex::add_block(PackedEvents& events) {
    const PackedEvents::Summary summary = events.summarise(end_);
    blocks_.push_back({end_, summary.bounds});
    tree_.push_back(summary.extent);
    end_ = summary.end;
}

void BlockIndex::build_tree() {
    blocks_.shrink_to_fit();
    leaves_ = std::bit_ceil(blocks_.size());
    std::vector<Extent> tree(2 * leaves_, no_extent);
    std::ranges::copy(tree_, tree.begin() + static_cast<std::ptrdiff_t>(leaves_));
    for (std::size_t node = leaves_ - 1; node > 0; --node)
        tree[node] = joined(tree[2 * node], tree[2 * node + 1]);
    tree_ = std::move(tree);
}

Position BlockIndex::position(const PackedEvents& events, EventIndex event) const {
    if (event >= end_.event) return end_;
    Position at = start_of(event / block_events);
    while (at.event < event) events.read(at);
    return at;
}

Position BlockIndex::after_step(const PackedEvents& events, Step step) const {
    const Summary* later = std::ranges::partition_point(
        blocks_, [step](const Summary& block) { return block.start.steps < step; });
    Position at = (later - 1)->start;
    while (at.steps < step) events.read(at);
    return at;
}

std::optional<std::size_t> BlockIndex::nearest_block_within(std::size_t block, Side side, int depth) const {
    const std::size_t toward = side == Side::After ? 1 : 0;
    const auto reaches = [&](std::size_t node) { return tree_[node].min_depth <= depth; };

    std::size_t node = leaves_ + block;
    while (node > 1 && (node % 2 == toward || !reaches(node ^ 1))) node /= 2;
    if (node == 1) return std::nullopt;

    node ^= 1;
    while (node < leaves_) {
        const std::size_t nearer = 2 * node + (1 - toward);
        node = reaches(nearer) ? nearer : nearer ^ 1;
    }
    return node - leaves_;
}

Position BlockIndex::last_within(const PackedEvents& events, Position from, int depth) const {
    while (from.depth > depth && from.event % block_events != 0) events.read_back(from);
    if (from.depth <= depth) return from;

    // The first block starts at depth 0, so some block reaches.
    const std::size_t block =
        nearest_block_within(from.event / block_events, Side::Before, depth).value_or(0);
    from = start_of(block + 1);
    while (from.depth > depth) events.read_back(from);
    return from;
}

std::optional<Position> BlockIndex::first_within(const PackedEvents& events, Position from, int depth) const {
    const std::size_t own_block = from.event / block_events;
    const EventIndex block_end = std::min(end_.event, static_cast<EventIndex>(own_block + 1) * block_events);
    while (from.depth > depth && from.event < block_end) events.read(from);
    if (from.depth <= depth) return from;

    const auto block = nearest_block_within(own_block, Side::After, depth);
    if (!block) return std::nullopt;
    from = start_of(*block);
    while (from.depth > depth) events.read(from);
    return from;
}

Extent BlockIndex::extent(const PackedEvents& events, Position from, EventIndex to) const {
    Extent extent = extent_at(from);
    const auto scan_to = [&](EventIndex stop) {
        while (from.event < stop) {
            events.read(from);
            extent = joined(extent, extent_at(from));
        }
    };
    const EventIndex first = from.event / block_events + 1;
    const EventIndex last = to / block_events;
    if (first < last) {
        scan_to(first * block_events);
        for (std::size_t low = leaves_ + first, high = leaves_ + last; low < high; low /= 2, high /= 2) {
            if (low % 2 == 1) extent = joined(extent, tree_[low++]);
            if (high % 2 == 1) extent = joined(extent, tree_[--high]);
        }
        from = start_of(last);
    }
    scan_to(to);
    return extent;
}

}  // namespace fillscope
