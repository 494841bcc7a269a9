// The terms in which findings think. A visit is the fill's time at one cell: a call, or a turn of a loop.
// A run is one whole fill, from its first cell until nothing is pending.
#pragma once

#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "fillscope/trace/position.hpp"

namespace fillscope::findings {

/// A set of the eight steps below, one bit each.
using Ways = std::uint8_t;

constexpr std::array<Point, 8> way_steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
constexpr std::array<std::string_view, 8> way_names{"right",      "left",    "down",     "up",
                                                    "down-right", "up-left", "up-right", "down-left"};
constexpr Ways sideways = 0x03, upright = 0x0C, straight = 0x0F, slanting = 0xF0;

constexpr bool is_near(Point step) {
    return step.x >= -1 && step.x <= 1 && step.y >= -1 && step.y <= 1;
}

/// Empty unless the step is to a neighbour.
constexpr Ways way_of(Point step) {
    constexpr std::array<Ways, 9> ways{32, 8, 64, 2, 0, 1, 128, 4, 16};
    return is_near(step) ? ways[Size{3, 3}.index(step + Point{1, 1})] : 0;
}

constexpr Point transposed(Point at) {
    return {at.y, at.x};
}

/// Small, since sixteen million may be open at once.
struct Visit {
    std::int16_t x = 0, y = 0;  ///< Clamped, which moves only cells far off any board.
    FunctionId function = 0;
    Ways probed = 0;           ///< The neighbours that it called, pushed or read.
    std::uint8_t helpers = 0;  ///< Open calls of other functions on the same cell, which continue this visit.
    bool is_turn : 1 = false;  ///< Of a loop.
    bool hosts_loop : 1 = false;
    bool took_own : 1 = false;
    bool read_own : 1 = false;
    bool wrote : 1 = false;
    bool moved : 1 = false;  ///< It called or pushed.
    bool moved_twice : 1 = false;

    Point cell() const { return {x, y}; }
};

/// A cell beside the fill that looks just like the cells it took, yet was left out.
struct Leftover {
    Point cell;
    Ways way = 0;          ///< From the cell beside it.
    bool refused = false;  ///< A call came to it and left without looking. Otherwise nothing came at all.
    Position after;        ///< Just after the visit that passed it over.
};

struct Run {
    bool is_complete = true;  ///< No exception or limit cut it short.
    bool unmarks = false;     ///< It backtracks, giving cells back.
    std::vector<Leftover> leftovers;
    EventIndex last_probe = 0;

    /// What is left out as a run ends means little, since a search does that at its goal.
    bool went_on_after(const Leftover& leftover) const { return leftover.after.event < last_probe; }
};

}  // namespace fillscope::findings
