#include "fillscope/trace/builder.hpp"

#include <algorithm>

#include "fillscope/trace/limits.hpp"

namespace fillscope {

TraceBuilder::TraceBuilder(Header header) {
    trace_.header_ = std::move(header);
    text_ids_.emplace("", no_text);
}

std::span<const Change> TraceBuilder::changes_since_reset(LayerId id) const {
    const LayerHistory& history = trace_.histories_[id];
    return {history.changes.begin() + history.epochs.back().first_change, history.changes.end()};
}

TextId TraceBuilder::intern(std::string_view text) {
    const auto [entry, added] = text_ids_.try_emplace(std::string(text), static_cast<TextId>(text_count()));
    if (added) trace_.texts_.emplace_back(text);
    return entry->second;
}

void TraceBuilder::reword(TextId id, std::string_view text) {
    text_ids_.erase(std::exchange(trace_.texts_[id], text));
    text_ids_.try_emplace(std::string(text), id);
}

ContentId TraceBuilder::keep(Grid<Value> values) {
    trace_limit::kept_cells.check(kept_cells_ += values.size().area());
    const Size size = values.size();
    trace_.contents_.push_back({size, 0, std::make_shared<const Grid<Value>>(std::move(values))});
    return static_cast<ContentId>(content_count() - 1);
}

ContentId TraceBuilder::keep(Size size, Value fill) {
    // Asking again for a layer's present content gives the same id, and that makes its reset cheap.
    for (const LayerState& state : layers_) {
        if (state.content_id() == no_content) continue;
        const Content& content = trace_.content(state.content_id());
        if (!content.values && content.size == size && content.fill == fill) return state.content_id();
    }
    trace_.contents_.push_back({size, fill, nullptr});
    return static_cast<ContentId>(content_count() - 1);
}

void TraceBuilder::start_epoch(LayerId id, ContentId content) {
    LayerHistory& history = trace_.histories_[id];
    LayerState& state = layers_[id];
    if (state.content_id() == content) {
        // A sweep resets its marks for every group, so this must cost by the group and not by the board.
        state.apply(changes_since_reset(id));
    } else {
        const Size size = trace_.content(content).size;
        trace_limit::reset_cells.check(reset_cells_ += size.area());
        state.reset(content, trace_.content(content));
        Size& largest = trace_.largest_size_;
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    }
    history.epochs.push_back({size(), static_cast<std::uint32_t>(history.changes.size()), content});
}

void TraceBuilder::close_block() {
    trace_.index_.add_block(trace_.events_);
    for (std::size_t layer = 0; layer < header().layers.size(); ++layer) {
        LayerHistory& history = trace_.histories_[layer];
        // A layer that was declared late had no changes in the earlier blocks.
        while (history.changes_before_block.size() + 1 < trace_.index_.blocks())
            history.changes_before_block.push_back(0);
        history.changes_before_block.push_back(changes_before_block_[layer]);
        changes_before_block_[layer] = static_cast<std::uint32_t>(history.changes.size());
    }
}

Trace TraceBuilder::finish(ProgramHistory program) && {
    trace_.program_ = std::move(program);
    close_block();  // Even if it is empty, so that the end position lies in a block.
    trace_.index_.build_tree();
    trace_.events_.shrink_to_fit();
    for (LayerHistory& history : trace_.histories_) {
        history.changes.shrink_to_fit();
        history.changes_before_block.shrink_to_fit();
        history.epochs.shrink_to_fit();
    }
    return std::move(trace_);
}

}  // namespace fillscope
