#include "fillscope/export/colour_table.hpp"

#include <cmath>

namespace fillscope {
namespace {

std::uint32_t rgb_of(Colour colour) {
    return static_cast<std::uint32_t>(colour.r << 16 | colour.g << 8 | colour.b);
}

/// Squared, and weighted as the eye weighs the channels.
int colour_difference(Colour a, Colour b) {
    const auto squared = [](int gap) { return gap * gap; };
    return 3 * squared(a.r - b.r) + 4 * squared(a.g - b.g) + 2 * squared(a.b - b.b);
}

/// Calls `visit(colour, length)` for each run of equal pixels.
template <class Visit>
void for_each_run(const Grid<Colour>& pixels, const Visit& visit) {
    const std::span<const Colour> all = pixels.values();
    for (std::size_t start = 0, end = 0; start < all.size(); start = end) {
        while (end < all.size() && all[end] == all[start]) ++end;
        visit(rgb_of(all[start]), end - start);
    }
}

}  // namespace

void count_colours(const Grid<Colour>& pixels, ColourCounts& counts) {
    for_each_run(pixels, [&](std::uint32_t rgb, std::size_t length) { counts[rgb] += length; });
}

// Each entry is the colour that is worst served so far. Unlike averaging clusters, that keeps flat colours
// exact, and the square root leaves room for the rare ones at smooth edges.
ColourTable::ColourTable(const ColourCounts& counts, std::size_t most) {
    constexpr int unserved = 9 * 256 * 256;
    struct Candidate {
        std::uint32_t rgb;
        double weight;
        int error = unserved;
        std::uint8_t entry = 0;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [rgb, count] : counts)
        candidates.push_back({rgb, std::sqrt(static_cast<double>(count))});
    std::ranges::sort(candidates, {}, &Candidate::rgb);  // So that ties fall the same way everywhere.

    while (entries_.size() < std::min(most, candidates.size())) {
        const auto harm = [](const Candidate& candidate) { return candidate.weight * candidate.error; };
        entries_.push_back(Colour::hex(std::ranges::max_element(candidates, {}, harm)->rgb));
        for (Candidate& candidate : candidates) {
            const int error = colour_difference(Colour::hex(candidate.rgb), entries_.back());
            if (error >= candidate.error) continue;
            candidate.error = error;
            candidate.entry = static_cast<std::uint8_t>(entries_.size() - 1);
        }
    }
    for (const Candidate& candidate : candidates) nearest_.emplace(candidate.rgb, candidate.entry);
}

std::vector<std::uint8_t> ColourTable::bytes() const {
    std::vector<std::uint8_t> channels;
    for (const Colour entry : entries_) channels.insert(channels.end(), {entry.r, entry.g, entry.b});
    return channels;
}

std::vector<std::uint8_t> ColourTable::indexed(const Grid<Colour>& pixels) const {
    std::vector<std::uint8_t> indexes;
    indexes.reserve(pixels.size().area());
    for_each_run(pixels, [&](std::uint32_t rgb, std::size_t length) {
        indexes.insert(indexes.end(), length, nearest_.at(rgb));
    });
    return indexes;
}

}  // namespace fillscope
