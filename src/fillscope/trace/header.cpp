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

}  // namespace fillscope
