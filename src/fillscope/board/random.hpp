// Our own generator (SplitMix64), because a seed must give the same board on every platform and the
// standard library's distributions do not promise that.
#pragma once

#include <cstdint>

namespace fillscope {

using Seed = std::uint64_t;

class Random {
public:
    explicit Random(Seed seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t state_;
};

}  // namespace fillscope
