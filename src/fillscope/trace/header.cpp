#include "fillscope/trace/header.hpp"

#include <algorithm>

namespace fillscope {

const Label* Layer::label(Value value) const {
    const auto found = std::ranges::find(labels, value, &Label::value);
    return found == labels.end() ? nullptr : &*found;
}

std::optional<LayerId> Header::layer_with(LayerRole role) const {
    const auto found = std::ranges::find(layers, role, &Layer::role);
    if (found == layers.end()) return std::nullopt;
    return static_cast<LayerId>(found - layers.begin());
}

int Header::line(SiteId site, std::size_t listing) const {
    const std::vector<int>& lines = sites[site].lines;
    return listing < lines.size() ? lines[listing] : 0;
}

std::size_t Header::listing_of(SiteId site) const {
    const std::vector<int>& lines = sites[site].lines;
    const auto own = static_cast<std::size_t>(std::ranges::find_if(lines, [](int line) { return line > 0; }) -
                                              lines.begin());
    return has_frames && own < std::min(lines.size(), listings.size()) ? own : 0;
}

std::string_view Header::code(SiteId site) const {
    const int number = line(site);
    if (number == 0 || listings.empty()) return {};
    return listings[listing_of(site)].lines[static_cast<std::size_t>(number - 1)];
}

std::string_view Header::note(const std::string& name) const {
    const auto found = notes.find(name);
    return found == notes.end() ? std::string_view() : found->second;
}

std::string Header::name_of(Point cell) const {
    cell = cell + naming.origin;
    return to_text(naming.row_first ? Point{cell.y, cell.x} : cell);
}

std::string_view Header::word_for(Outcome outcome) const {
    // A program's trace shows that a call left its cell, and not why: a wrong bounds test does that too.
    if (outcome == Outcome::Different && !is_built_in()) return "turned away";
    return outcome == Outcome::Seen ? "visited" : outcome_names[outcome];
}

}  // namespace fillscope
