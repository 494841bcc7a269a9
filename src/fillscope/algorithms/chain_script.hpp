// The listings of chain, and what to say at each place in them.
#pragma once

#include <array>

#include "fillscope/algorithms/sweep_script.hpp"

namespace fillscope::chain {

inline constexpr std::array places{
    Place{"lift", "The block at {cell} has nothing under it, so it falls."},
    Place{"land", "It lands at {cell}."},
    Place{"pop", "The block at {cell} is in a large enough group, so it pops."},
    Place{"garbage", "The garbage at {cell} touches a block that popped, so it goes too."},
};

inline constexpr Part part{places,
                           {R"(
def chain():
    while True:
        let_blocks_fall() @lift @land
        groups.clear()
        sweep()
        large = [g for g in groups if len(g) >= {min_group}]
        if not large: return
        for group in large: erase(group) @pop
        for group in large: erase_garbage_beside(group) @garbage
)",
                            R"(
function chain() {
  for (;;) {
    let_blocks_fall(); @lift @land
    groups.length = 0;
    sweep();
    const large = groups.filter(g => g.length >= {min_group});
    if (large.length === 0) return;
    large.forEach(erase); @pop
    large.forEach(erase_garbage_beside); @garbage
  }
}
)",
                            R"(
void chain() {
    while (true) {
        let_blocks_fall(); @lift @land
        groups.clear();
        sweep();
        erase_if(groups, [](auto& g) { return g.size() < {min_group}; });
        if (groups.empty()) return;
        for (auto& group : groups) erase(group); @pop
        for (auto& group : groups) erase_garbage_beside(group); @garbage
    }
}
)"},
                           sweep::part.last_site()};

}  // namespace fillscope::chain
