// All of an event but its cell, in one word. Where a fill is compiled, that is a constant.
#pragma once

#include <cassert>

#include "fillscope/trace/event.hpp"

namespace fillscope {

class Gist {
public:
    /// The low bits are always 0.
    static constexpr int free_bits = 12;

    static constexpr bool fits(const Event& event) {
        return (event.subject >> 6 | (biased(event.value) | event.text) >> 11) == 0;
    }

    /// Of an event that fits.
    constexpr explicit Gist(const Event& event)
        : bits_(static_cast<std::uint64_t>(event.kind) << 12 |
                static_cast<std::uint64_t>(event.outcome) << 16 | std::uint64_t{event.site} << 20 |
                std::uint64_t{event.subject} << 36 | std::uint64_t{biased(event.value)} << 42 |
                std::uint64_t{event.text} << 53) {
        assert(fits(event));
    }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr SiteId site() const { return static_cast<SiteId>(field(20, 16)); }
    constexpr Event at(Point cell) const {
        return {.kind = static_cast<EventKind>(field(12, 4)),
                .outcome = static_cast<Outcome>(field(16, 4)),
                .subject = static_cast<std::uint16_t>(field(36, 6)),
                .site = site(),
                .cell = cell,
                .value = field(42, 11) - value_bias,
                .text = static_cast<TextId>(field(53, 11))};
    }

private:
    static constexpr int value_bias = 8;

    static constexpr std::uint32_t biased(Value value) {
        return static_cast<std::uint32_t>(value) + value_bias;
    }
    constexpr int field(int from, int count) const {
        return static_cast<int>(bits_ >> from & ((1U << count) - 1));
    }

    std::uint64_t bits_;
};

}  // namespace fillscope
