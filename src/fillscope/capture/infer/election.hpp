// Elects the slots that hold a visit's cell: those that explain the most of what the visits went on to touch.
#pragma once

#include "fillscope/capture/infer/fit.hpp"
#include "fillscope/capture/infer/sampling.hpp"

namespace fillscope::capture {

/// How much like a fill's the moves are.
enum class Spread { Nowhere, OneWay, BothWays };

struct Election {
    Slots slots;  ///< In the order in which the program gives them.
    int score = 0;
    double share = 0;      ///< Of the samples' subscripts, those that are explained.
    double closeness = 0;  ///< The score for each subscript.
    /// For each surface that fits, whether it takes the slots the other way round.
    std::map<SurfaceId, bool> swaps;
    bool is_flat = false;  ///< The surface that fits best is.
    Spread spread = Spread::Nowhere;
    bool probes_neighbours = false;
    double to_neighbours = 0;   ///< The share of its moves that go to a neighbour.
    bool counts_moves = false;  ///< One slot goes up by 1 at every move, as a depth or a distance does.
    /// Some moves stay on the cell and go both ways along another number.
    bool has_third_axis = false;
};

/// Nothing if no slots explain them, or if the visits only follow links, as in a union-find.
std::optional<Election> elect_slots(std::span<const Sample> samples);

}  // namespace fillscope::capture
