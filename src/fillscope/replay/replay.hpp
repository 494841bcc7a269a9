// The layers of a trace at any step. A seek applies only the writes between here and there, and skips
// those that a reset makes moot; it never reads the events on the way.
#pragma once

#include <optional>

#include "fillscope/trace/trace.hpp"

namespace fillscope {

class Replay {
public:
    /// Starts at step 0. `trace` must outlive it.
    explicit Replay(const Trace& trace);

    /// A step past the end is the end.
    void seek(Step step);

    const Trace& trace() const { return *trace_; }
    const Header& header() const { return trace_->header(); }
    Step step() const { return position_.steps; }
    bool at_end() const { return step() == trace_->steps(); }
    const Position& position() const { return position_; }
    /// What this step did; nothing at step 0.
    const std::optional<Event>& event() const { return event_; }

    const LayerState& layer(LayerId id) const { return layers_[id].state; }
    /// The first layer with that role, if it has a size by now.
    const LayerState* layer_with(LayerRole role) const;
    /// The size of the first layer that has one.
    Size board_size() const;
    /// How many cells are not 0 in a layer whose role is Open or Flags.
    int count_set(LayerId id) const { return layers_[id].set_cells; }

    std::size_t bytes() const;

private:
    struct Cursor {
        LayerState state;
        const Epoch* epoch = nullptr;
        std::uint32_t changes = 0;
        int set_cells = 0;
    };

    void move_layer(LayerId id, const Epoch& epoch, std::uint32_t changes);

    const Trace* trace_;
    Position position_;
    std::optional<Event> event_;
    std::vector<Cursor> layers_;
};

/// Whether a layer from layer_with holds something but 0 at a cell, as for an open cell or a flag.
inline bool is_set(const LayerState* layer, Point at) {
    return layer != nullptr && layer->contains(at) && (*layer)[at] != 0;
}

/// The value that the write just before `after` replaced.
Value value_before(const Trace& trace, const Position& after);

}  // namespace fillscope
