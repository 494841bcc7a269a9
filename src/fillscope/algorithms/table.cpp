// The table of built-in fills.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "fillscope/algorithms/script.hpp"
#include "fillscope/base/error.hpp"

namespace fillscope {

// Each is defined in the file of its name.
// clang-format off
namespace connected { Algorithm algorithm(); }
namespace sweep { Algorithm algorithm(); }
namespace chain { Algorithm algorithm(); }
namespace pending_loop { Algorithm stack(); Algorithm queue(); }
namespace scanline { Algorithm algorithm(); }
namespace mines_mutual { Algorithm algorithm(); }
namespace mines_simple { Algorithm algorithm(); }
// clang-format on

std::span<const Algorithm> algorithms() {
    // The first of each kind is its default.
    static const std::array table{
        connected::algorithm(), sweep::algorithm(),    chain::algorithm(),        pending_loop::stack(),
        pending_loop::queue(),  scanline::algorithm(), mines_mutual::algorithm(), mines_simple::algorithm(),
    };
    return table;
}

const Algorithm& algorithm_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Algorithm& algorithm : algorithms()) {
        if (algorithm.name == name) return algorithm;
        names.push_back(algorithm.name);
    }
    throw InputError(
        fmt::format("there is no algorithm \"{}\"; choose from {}", name, fmt::join(names, ", ")));
}

const Algorithm& default_algorithm(BoardKind kind) {
    return *std::ranges::find(algorithms(), kind, &Algorithm::kind);
}

bool* Guards::find(std::string_view name) {
    if (name == "bounds") return &bounds;
    if (name == "visited") return &visited;
    return name == "match" ? &match : nullptr;
}

std::vector<std::string_view> guards_of(const Algorithm& algorithm) {
    std::vector<std::string_view> guards;
    for (const Place& place : algorithm.script({}).places()) {
        if (!place.guard.empty() && std::ranges::count(guards, place.guard) == 0)
            guards.push_back(place.guard);
    }
    return guards;
}

void switch_guard(const Algorithm& algorithm, Guards& guards, std::string_view name, bool on) {
    const auto known = guards_of(algorithm);
    if (std::ranges::count(known, name) == 0) {
        throw InputError(
            fmt::format("{} has no guard \"{}\"; it has {}", algorithm.name, name, fmt::join(known, ", ")));
    }
    *guards.find(name) = on;
}

Order order_of(const Algorithm& algorithm, const FillOptions& options) {
    if (options.order && algorithm.has_order) return *options.order;
    if (algorithm.order.empty()) return block_order(options.neighbours);
    return {algorithm.order.begin(), algorithm.order.end()};
}

}  // namespace fillscope
