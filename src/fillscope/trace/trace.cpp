#include "fillscope/trace/trace.hpp"

namespace fillscope {

Position Trace::at_step(Step step) const {
    if (step >= steps()) return end();
    if (step > 0) return after_step(step);
    Position at = after_step(1);
    read_back(at);
    return at;
}

std::array<std::uint32_t, max_layers> Trace::changes_before(EventIndex event) const {
    const std::size_t block = event / block_events;
    std::array<std::uint32_t, max_layers> counts{};
    for (std::size_t layer = 0; layer < header_.layers.size(); ++layer) {
        counts[layer] = histories_[layer].changes_before_block[block];
    }
    for (Position at = index_.start_of(block); at.event < event;) {
        const Event next = read(at);
        if (next.kind == EventKind::Write) ++counts[next.subject];
    }
    return counts;
}

std::string Trace::symbol(LayerId layer, Value value) const {
    const Label* label = header_.layers[layer].label(value);
    if (label != nullptr && !label->symbol.empty()) return label->symbol;
    return is_text(value) ? texts_[text_of(value)] : std::to_string(value);
}

std::size_t Trace::bytes() const {
    std::size_t total = sizeof(Trace) + events_.bytes() + index_.bytes() + program_.bytes();
    for (const LayerHistory& history : histories_) {
        total += history.changes.bytes() + history.changes_before_block.bytes() +
                 history.epochs.capacity() * sizeof(Epoch);
    }
    for (const Content& content : contents_) {
        total += sizeof(Content) + (content.values ? content.values->values().size_bytes() : 0);
    }
    for (const std::string& text : texts_) total += sizeof(std::string) + text.capacity();
    return total;
}

}  // namespace fillscope
