#include "fillscope/trace/layer_history.hpp"

#include <algorithm>

namespace fillscope {

const Epoch& LayerHistory::epoch_at(EventIndex event) const {
    return *(std::ranges::upper_bound(epochs, event, {}, &Epoch::from) - 1);
}

LayerState::LayerState(const LayerState& other)
    : size_(other.size_),
      values_(other.values_),
      own_(other.own_),
      content_(other.content_),
      content_id_(other.content_id_) {
    if (other.values_ == other.own_.values().data()) values_ = own_.values().data();
}

void LayerState::reset(ContentId id, const Content& content) {
    content_id_ = id;
    content_ = content;
    size_ = content.size;
    if (content.values) {
        values_ = content.values->values().data();
        return;
    }
    if (own_.size() == size_) {
        std::ranges::fill(own_.values(), content.fill);
    } else {
        own_ = Grid<Value>(size_, content.fill);
    }
    values_ = own_.values().data();
}

void LayerState::apply(std::span<const Change> changes) {
    if (changes.empty()) return;
    if (values_ != own_.values().data()) own_values();
    const std::span<Value> values = own_.values();
    for (const Change change : changes) values[change.cell] ^= change.flip;
}

void LayerState::own_values() {
    own_ = *content_.values;
    values_ = own_.values().data();
}

}  // namespace fillscope
