// Every value that a layer ever held, and a grid that moves through them in either direction.
#pragma once

#include <memory>
#include <vector>

#include "fillscope/board/grid.hpp"
#include "fillscope/trace/event.hpp"
#include "fillscope/trace/growing_array.hpp"

namespace fillscope {

/// What a reset gives a layer: `values` if there are any, otherwise `fill` everywhere.
struct Content {
    Size size;
    Value fill = 0;
    std::shared_ptr<const Grid<Value>> values;

    Value operator[](Point at) const { return values ? (*values)[at] : fill; }
};

using ContentId = std::int32_t;
constexpr ContentId no_content = -1;

/// A write as old value XOR new, so that doing and undoing it are the same, in any order.
struct Change {
    std::uint32_t cell;
    Value flip;
};

/// The time from one reset of a layer to the next.
struct Epoch {
    EventIndex from = 0;  ///< Just after the reset.
    std::uint32_t first_change = 0;
    ContentId content = no_content;
};

struct LayerHistory {
    GrowingArray<Change> changes;
    std::vector<Epoch> epochs{Epoch{}};
    GrowingArray<std::uint32_t> changes_before_block;

    const Epoch& epoch_at(EventIndex event) const;
};

/// A layer's values at one moment. It shares its content's grid until the first change.
class LayerState {
public:
    LayerState() = default;
    LayerState(const LayerState& other);
    LayerState& operator=(const LayerState& other) { return *this = LayerState(other); }
    LayerState(LayerState&&) = default;
    LayerState& operator=(LayerState&&) = default;
    ~LayerState() = default;

    Size size() const { return size_; }
    bool contains(Point at) const { return size_.contains(at); }
    Value operator[](Point at) const {
        assert(contains(at));
        return values_[size_.index(at)];
    }
    std::span<const Value> values() const { return {values_, size_.area()}; }
    /// What the cell held at the last reset.
    Value initial(Point at) const { return content_[at]; }
    ContentId content_id() const { return content_id_; }

    void reset(ContentId id, const Content& content);

    [[gnu::always_inline]] void apply(Change change) {
        if (values_ != own_.values().data()) [[unlikely]] {
            own_values();
        }
        own_.values()[change.cell] ^= change.flip;
    }
    void apply(std::span<const Change> changes);

    std::size_t bytes() const { return own_.values().size_bytes(); }

private:
    void own_values();

    Size size_;
    const Value* values_ = nullptr;
    Grid<Value> own_;
    Content content_;
    ContentId content_id_ = no_content;
};

}  // namespace fillscope
