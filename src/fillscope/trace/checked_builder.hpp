// Makes a Trace from events that come from outside: a file, or a user's program. What it accepts is
// safe for everything that reads a trace.
#pragma once

#include "fillscope/trace/builder.hpp"

namespace fillscope {

/// Every method throws InputError with a cause alone; the caller knows the file and the place.
class CheckedBuilder {
public:
    struct OpenCall {
        Point cell;
        FunctionId function;
        bool filled;
        bool spread;
        InvocationId frame;
    };

    explicit CheckedBuilder(Header header);

    Header& header() { return builder_.header(); }
    EventIndex size() const { return builder_.size(); }
    int depth() const { return static_cast<int>(calls_.size()); }
    const LayerState& layer(LayerId id) const { return builder_.layer(id); }

    /// These find an entry of the header, and add it if it is new.
    FunctionId function_named(std::string_view name);
    LayerId layer_named(std::string_view name, LayerRole role_if_new);
    SiteId site_at_line(int line);

    TextId intern(std::string_view text);
    ContentId keep(Grid<Value> values);
    ContentId keep(Size size, Value fill);

    /// A return takes its cell and function from its call. If it has no outcome, it gets one from what the
    /// call did: outside, filled, done (it only called or pushed), seen, or different.
    void add(Event event);
    void reset(LayerId layer, ContentId content) {
        add({.kind = EventKind::Reset, .subject = layer, .value = content});
    }

    /// For the values of a trace that has frames.
    HistoryBuilder& program();

    Trace finish() &&;

private:
    void check_value(Value value) const;
    void check_layer_event(const Event& event);
    void close_call(Event& event);
    void follow_frames(const Event& event);
    Outcome outcome_of(const OpenCall& call) const;
    void note_fill(const Event& write);

    TraceBuilder builder_;
    HistoryBuilder program_;
    std::vector<OpenCall> calls_;
    int pending_ = 0;
    Size board_;
    /// For each cell, the number of the board on which it was filled; a reset of the board starts a new one.
    Grid<std::uint32_t> filled_on_;
    std::uint32_t board_number_ = 1;
    std::size_t text_bytes_ = 0;
    std::unordered_map<std::string, FunctionId> function_ids_;
    std::unordered_map<int, SiteId> line_sites_;
};

}  // namespace fillscope
