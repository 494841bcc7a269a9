// The trace that a recording becomes: its sites and texts, and events that can be held back for a while.
#pragma once

#include "fillscope/capture/cells.hpp"
#include "fillscope/trace/checked_builder.hpp"

namespace fillscope::capture {

class EventSink {
public:
    EventSink(const RawLog& log, Header header);

    Header& header() { return builder_.header(); }
    TextId intern(std::string_view text) { return builder_.intern(text); }
    /// One site for each line.
    SiteId site_at(int line);
    SiteId site_of(std::uint32_t raw_site);
    /// Booleans become 0 and 1; anything else that is no integer becomes a text.
    Value value_of(CellValue value, const Heap& heap);

    void add(const Event& event);
    /// Goes ahead of held events where it can, so that the first step already has its grids.
    void reset(LayerId layer, Grid<Value> values);
    void reset(LayerId layer, Size size, Value fill);
    /// What a cell holds, unless it is off the layer or events are held.
    std::optional<Value> current(LayerId layer, Point at) const;

    /// A run's first events wait until its board and its first cell are known.
    void hold() { holding_ = true; }
    bool is_holding() const { return holding_; }
    std::vector<Event>& held() { return held_; }
    void release();

    Trace finish() && { return std::move(builder_).finish(); }

private:
    void add_reset(LayerId layer, ContentId content);

    const RawLog& log_;
    CheckedBuilder builder_;
    std::vector<SiteId> sites_;
    std::vector<std::optional<Value>> text_values_;
    std::vector<Event> held_;
    std::array<bool, max_layers> has_held_{};
    bool holding_ = false;
};

}  // namespace fillscope::capture
