#include "fillscope/capture/translate/event_sink.hpp"

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/trace/value_text.hpp"

namespace fillscope::capture {

EventSink::EventSink(const RawLog& log, Header header)
    : log_(log),
      builder_(std::move(header)),
      sites_(log.sites().size(), no_site),
      text_values_(log.texts().size()) {
    for (RawSiteId id = 0; id < log.sites().size(); ++id) {
        const RawSite& site = log.sites()[id];
        if (site.kind != SiteKind::Plain)
            branching_sites_.try_emplace({log.functions()[site.function].file, site.line}, id);
    }
}

SiteId EventSink::site_at(std::size_t file, int line) {
    if (file >= log_.files().size() || line < 1 || std::cmp_greater(line, log_.files()[file].lines.size()))
        return no_site;
    if (const auto known = line_sites_.find({file, line}); known != line_sites_.end()) return known->second;
    std::vector<Site>& sites = header().sites;
    if (sites.size() == max_sites) throw InputError("a trace has at most 65,534 lines that run");
    Site& site = sites.emplace_back(Site{std::vector<int>(file + 1), "", ""});
    site.lines[file] = line;
    if (const auto branching = branching_sites_.find({file, line}); branching != branching_sites_.end()) {
        site.kind = log_.sites()[branching->second].kind;
        site.last_line = log_.sites()[branching->second].last_line;
    }
    return line_sites_[{file, line}] = static_cast<SiteId>(sites.size() - 1);
}

SiteId EventSink::new_site(RawSiteId site) {
    if (site >= sites_.size()) return no_site;
    return sites_[site] =
               site_at(log_.functions()[log_.sites()[site].function].file, log_.sites()[site].line);
}

Value EventSink::value_of(CellValue value, const Heap& heap) {
    constexpr std::size_t longest = 40;
    const Datum datum = value.datum;
    if (value.character != 0) return text_value(intern(to_utf8(value.character)));
    if (datum.is_integer()) return datum.integer();
    if (!datum.is_text()) return text_value(intern(heap.show(datum, longest)));
    if (datum.number() >= text_values_.size()) return text_value(no_text);
    std::optional<Value>& known = text_values_[datum.number()];
    if (!known) {
        const auto& [text, is_string] = log_.text(datum);
        const std::string character = character_in(log_.text(datum));
        const std::string keyword = is_string ? "" : lowercase(text);
        known = keyword == "true" ? 1
                : keyword == "false"
                    ? 0
                    : text_value(intern(character.empty() ? shortened(text, longest) : character));
    }
    return *known;
}

void EventSink::reset(LayerId layer, Grid<Value> values) {
    const std::span<const Value> all = values.values();
    if (std::ranges::adjacent_find(all, std::not_equal_to()) == all.end())
        return reset(layer, values.size(), all.front());
    builder_.reset(layer, builder_.keep(std::move(values)));
}

}  // namespace fillscope::capture
