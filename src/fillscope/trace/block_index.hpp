// Finds any place in the events without reading from the start. It keeps the position at every 256th
// event, and a tree of depth ranges over those blocks, which is all that reading a stack takes.
#pragma once

#include <optional>
#include <vector>

#include "fillscope/trace/packed_events.hpp"

namespace fillscope {

class BlockIndex {
public:
    /// Sums up the events since the last block as a new one.
    void add_block(PackedEvents& events);
    /// Call once, after the last block.
    void build_tree();

    const Position& end() const { return end_; }
    std::size_t blocks() const { return blocks_.size(); }
    const Position& start_of(std::size_t block) const { return blocks_[block].start; }
    const Position& end_of(std::size_t block) const {
        return block + 1 < blocks() ? start_of(block + 1) : end_;
    }
    const Bounds& bounds_of(std::size_t block) const { return blocks_[block].bounds; }
    const Extent& extent_of(std::size_t block) const { return tree_[leaves_ + block]; }
    const Extent& whole() const { return tree_[1]; }

    Position position(const PackedEvents& events, EventIndex event) const;
    /// Just after the event that is step number `step`, from 1.
    Position after_step(const PackedEvents& events, Step step) const;
    /// The last position up to `from` at `depth` or shallower.
    Position last_within(const PackedEvents& events, Position from, int depth) const;
    /// The first position from `from` on at `depth` or shallower.
    std::optional<Position> first_within(const PackedEvents& events, Position from, int depth) const;
    /// Over the positions from `from` to `to`, both included.
    Extent extent(const PackedEvents& events, Position from, EventIndex to) const;

    std::size_t bytes() const { return blocks_.bytes() + tree_.capacity() * sizeof(Extent); }

private:
    struct Summary {
        Position start;
        Bounds bounds;
    };

    enum class Side { Before, After };
    std::optional<std::size_t> nearest_block_within(std::size_t block, Side side, int depth) const;

    GrowingArray<Summary> blocks_;
    /// While building, each block's extent; afterwards a binary tree with its root at 1 and those as leaves.
    std::vector<Extent> tree_;
    std::size_t leaves_ = 0;
    Position end_;
};

}  // namespace fillscope
