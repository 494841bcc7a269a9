// The trace that a recording becomes, in the log's terms: its sites, functions and texts.
#pragma once

#include "fillscope/capture/log/cells.hpp"
#include "fillscope/trace/checked_builder.hpp"

namespace fillscope::capture {

class EventSink {
public:
    EventSink(const RawLog& log, Header header);

    Header& header() { return builder_.header(); }
    HistoryBuilder& program() { return builder_.program(); }
    TextId intern(std::string_view text) { return builder_.intern(text); }
    /// One site for each line.
    SiteId site_at(std::size_t file, int line);
    SiteId site_of(RawSiteId site) {
        return site < sites_.size() && sites_[site] != no_site ? sites_[site] : new_site(site);
    }
    /// Booleans become 0 and 1; anything else that is no integer becomes a text.
    Value value_of(CellValue value, const Heap& heap);

    void add(const Event& event) {
        if (!takes_only_resets_) builder_.add(event);
    }
    void reset(LayerId layer, Grid<Value> values);
    void reset(LayerId layer, Size size, Value fill) { builder_.reset(layer, builder_.keep(size, fill)); }
    const LayerState& layer(LayerId id) const { return builder_.layer(id); }
    /// While this is on, other events are dropped.
    void take_only_resets(bool on) { takes_only_resets_ = on; }

    Trace finish() && { return std::move(builder_).finish(); }

private:
    SiteId new_site(RawSiteId site);

    const RawLog& log_;
    CheckedBuilder builder_;
    std::vector<SiteId> sites_;
    std::map<std::pair<std::size_t, int>, SiteId> line_sites_;
    std::map<std::pair<std::size_t, int>, RawSiteId> branching_sites_;
    std::vector<std::optional<Value>> text_values_;
    bool takes_only_resets_ = false;
};

}  // namespace fillscope::capture
