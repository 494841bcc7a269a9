#include "fillscope/capture/event_sink.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {

EventSink::EventSink(const RawLog& log, Header header)
    : log_(log),
      builder_(std::move(header)),
      sites_(log.sites().size(), no_site),
      text_values_(log.text_count()) {}

SiteId EventSink::site_at(int line) {
    const bool is_listed =
        line > 0 && static_cast<std::size_t>(line) <= header().listings.front().lines.size();
    return is_listed ? builder_.site_at_line(line) : no_site;
}

SiteId EventSink::site_of(std::uint32_t raw_site) {
    if (raw_site >= sites_.size()) return no_site;
    if (sites_[raw_site] == no_site) sites_[raw_site] = site_at(log_.sites()[raw_site].line);
    return sites_[raw_site];
}

Value EventSink::value_of(CellValue value, const Heap& heap) {
    const Word word = value.word;
    if (value.character != 0) return text_value(intern(to_utf8(value.character)));
    if (word.is_integer()) return word.integer();
    if (!word.is_text()) return text_value(intern(heap.show(word, 1)));
    if (word.number() >= text_values_.size()) return text_value(no_text);
    std::optional<Value>& known = text_values_[word.number()];
    if (!known) {
        const auto& [text, is_string] = log_.text(word);
        const std::string keyword = is_string ? "" : lowercase(text);
        known = keyword == "true" ? 1 : keyword == "false" ? 0 : text_value(intern(shortened(text, 40)));
    }
    return *known;
}

void EventSink::add(const Event& event) {
    if (!holding_) return builder_.add(event);
    if (event.kind == EventKind::Read || event.kind == EventKind::Write) has_held_[event.subject] = true;
    held_.push_back(event);
}

void EventSink::reset(LayerId layer, Grid<Value> values) {
    const std::span<const Value> all = values.values();
    const bool is_uniform = std::ranges::adjacent_find(all, std::not_equal_to()) == all.end();
    add_reset(layer,
              is_uniform ? builder_.keep(values.size(), all.front()) : builder_.keep(std::move(values)));
}

void EventSink::reset(LayerId layer, Size size, Value fill) {
    add_reset(layer, builder_.keep(size, fill));
}

void EventSink::add_reset(LayerId layer, ContentId content) {
    const Event event{.kind = EventKind::Reset, .subject = layer, .value = content};
    if (has_held_[layer]) {
        held_.push_back(event);
    } else {
        builder_.add(event);
    }
}

std::optional<Value> EventSink::current(LayerId layer, Point at) const {
    const LayerState& state = builder_.layer(layer);
    return !has_held_[layer] && state.contains(at) ? std::optional(state[at]) : std::nullopt;
}

void EventSink::release() {
    holding_ = false;
    has_held_ = {};
    for (const Event& event : std::exchange(held_, {})) builder_.add(event);
}

}  // namespace fillscope::capture
