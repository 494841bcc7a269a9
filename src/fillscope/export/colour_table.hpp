// The few colours that a GIF may have, chosen for pictures that are mostly flat.
#pragma once

#include <unordered_map>
#include <vector>

#include "fillscope/scene/shapes.hpp"

namespace fillscope {

/// How many pixels have each colour, as 0xRRGGBB.
using ColourCounts = std::unordered_map<std::uint32_t, std::uint64_t>;

void count_colours(const Grid<Colour>& pixels, ColourCounts& counts);

class ColourTable {
public:
    ColourTable(const ColourCounts& counts, std::size_t most);

    /// Red, green and blue for each entry.
    std::vector<std::uint8_t> bytes() const;
    /// The nearest entry for each pixel. Every colour must be one that was counted.
    std::vector<std::uint8_t> indexed(const Grid<Colour>& pixels) const;

private:
    std::vector<Colour> entries_;
    std::unordered_map<std::uint32_t, std::uint8_t> nearest_;
};

}  // namespace fillscope
