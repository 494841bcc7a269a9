// Makes a Trace, event by event, and trusts what it is given. CheckedBuilder is for everything else.
#pragma once

#include <unordered_map>

#include "fillscope/trace/trace.hpp"

namespace fillscope {

class TraceBuilder {
public:
    explicit TraceBuilder(Header header);

    /// Tables may grow while events are added.
    Header& header() { return trace_.header_; }
    const Header& header() const { return trace_.header_; }
    EventIndex size() const { return trace_.events_.size(); }
    /// A layer as it is now.
    const LayerState& layer(LayerId id) const { return layers_[id]; }

    std::span<const Change> changes_since_reset(LayerId id) const;

    TextId intern(std::string_view text);
    /// For a name that turns out wrong once its events are in.
    void reword(TextId id, std::string_view text);
    std::size_t text_count() const { return trace_.texts_.size(); }
    /// Keeps values for resets to use, any number of times. Throws InputError past the limit on kept cells.
    ContentId keep(Grid<Value> values);
    ContentId keep(Size size, Value fill);
    std::size_t content_count() const { return trace_.contents_.size(); }

    /// A write off the board is kept as an event and changes nothing.
    [[gnu::always_inline]] void add(const Event& event) {
        trace_.events_.append(event);
        if (event.kind == EventKind::Write) {
            change(event.subject, event.cell, event.value);
        } else if (event.kind == EventKind::Reset) {
            start_epoch(event.subject, event.value);
        } else if (event.kind == EventKind::Phase && event.value == major_phase) {
            trace_.major_phases_.push_back(size() - 1);
        }
        if (size() % block_events == 0) [[unlikely]] {
            close_block();
        }
    }
    /// Until the next add, lets try_add take up to `count` events.
    void allow(EventIndex count) {
        trace_.events_.allow(std::min(count, block_events - 1 - size() % block_events));
    }
    /// The usual case of add, in a few instructions, for a call, return, read, push or pop. False, with
    /// nothing done, if the event needs add.
    [[gnu::always_inline]] bool try_add(Gist gist, Point cell) {
        return trace_.events_.try_append(gist, cell);
    }
    /// The same for a write.
    [[gnu::always_inline]] bool try_write(Gist gist, Point cell) {
        if (!try_add(gist, cell)) return false;
        change(gist.at(cell).subject, cell, gist.at(cell).value);
        return true;
    }
    /// After this, those two are likely to take the event.
    [[gnu::always_inline]] void expect(Gist gist, Point cell) { trace_.events_.expect(gist, cell); }
    void reset(LayerId layer, ContentId content) {
        add({.kind = EventKind::Reset, .subject = layer, .value = content});
    }

    /// How the run ended is whatever the header says by now.
    Trace finish(ProgramHistory program = {}) &&;

private:
    [[gnu::always_inline]] void change(LayerId id, Point at, Value value) {
        LayerState& state = layers_[id];
        const Change made =
            state.contains(at) ? Change{static_cast<std::uint32_t>(state.size().index(at)), state[at] ^ value}
                               : Change{0, 0};
        state.apply(made);
        trace_.histories_[id].changes.push_back(made);
    }
    void start_epoch(LayerId id, ContentId content);
    void close_block();

    Trace trace_;
    std::array<LayerState, max_layers> layers_;
    std::array<std::uint32_t, max_layers> changes_before_block_{};
    std::unordered_map<std::string, TextId> text_ids_;
    std::size_t kept_cells_ = 0;
    std::size_t reset_cells_ = 0;
};

}  // namespace fillscope
