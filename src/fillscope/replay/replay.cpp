#include "fillscope/replay/replay.hpp"

#include <algorithm>

namespace fillscope {

Replay::Replay(const Trace& trace) : trace_(&trace), layers_(trace.header().layers.size()) {
    seek(0);
}

void Replay::seek(Step step) {
    step = std::min(step, trace_->steps());
    position_ = trace_->at_step(step);
    event_.reset();
    if (step > 0) event_ = trace_->event_before(at_end() ? trace_->after_step(step) : position_);

    const auto changes = trace_->changes_before(position_.event);
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        const auto id = static_cast<LayerId>(layer);
        move_layer(id, trace_->history(id).epoch_at(position_.event), changes[id]);
    }
}

void Replay::move_layer(LayerId id, const Epoch& epoch, std::uint32_t changes) {
    Cursor& cursor = layers_[id];
    const LayerRole role = header().layers[id].role;
    const bool counts = role == LayerRole::Open || role == LayerRole::Flags;
    const Change* log = trace_->history(id).changes.begin();

    const auto move_to = [&](std::uint32_t target) {
        const std::span between(log + std::min(cursor.changes, target),
                                log + std::max(cursor.changes, target));
        cursor.changes = target;
        if (!counts) return cursor.state.apply(between);
        for (const Change change : between) {
            const Value old = cursor.state.values()[change.cell];
            cursor.set_cells += static_cast<int>(old != change.flip) - static_cast<int>(old != 0);
            cursor.state.apply(change);
        }
    };

    if (cursor.epoch != &epoch) {
        if (cursor.epoch != nullptr && cursor.epoch->content == epoch.content) {
            move_to(cursor.epoch->first_change);
        } else {
            cursor.state.reset(epoch.content,
                               epoch.content == no_content ? Content{} : trace_->content(epoch.content));
            const auto is_not_zero = [](Value value) { return value != 0; };
            cursor.set_cells =
                counts ? static_cast<int>(std::ranges::count_if(cursor.state.values(), is_not_zero)) : 0;
        }
        cursor.epoch = &epoch;
        cursor.changes = epoch.first_change;
    }
    move_to(changes);
}

const LayerState* Replay::layer_with(LayerRole role) const {
    const auto id = header().layer_with(role);
    return id && layer(*id).size().area() > 0 ? &layer(*id) : nullptr;
}

Size Replay::board_size() const {
    for (const Cursor& cursor : layers_) {
        if (cursor.state.size().area() > 0) return cursor.state.size();
    }
    return trace_->largest_size();
}

std::size_t Replay::bytes() const {
    std::size_t total = 0;
    for (const Cursor& cursor : layers_) total += cursor.state.bytes();
    return total;
}

Value value_before(const Trace& trace, const Position& after) {
    const Event write = trace.event_before(after);
    return write.value ^
           trace.history(write.subject).changes[trace.changes_before(after.event)[write.subject] - 1].flip;
}

}  // namespace fillscope
