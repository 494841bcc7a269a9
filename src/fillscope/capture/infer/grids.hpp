// Decides which of the surfaces that a fill used are its grids, and which of those is the board.
#pragma once

#include "fillscope/capture/infer/census.hpp"

namespace fillscope::capture {

struct FittedGrid {
    const Usage* usage;
    Agreement agreement;

    const Fit& fit() const { return agreement.fit; }
    bool is_array() const;
    /// Its cells are 1 for a member and 0 otherwise.
    bool holds_members() const;
    /// Whether it began as an array, or as a table with every cell of a rectangle.
    bool has_edges() const;
    /// What it held, or what was written to it, in the fill's coordinates.
    Span held() const;
    Span written() const;
    /// Of a span of its own indexes.
    Span in_fill_terms(Span span) const;
};

/// Grids that play the same part in turn, such as each test's board or each group's fresh set.
using Kin = std::vector<FittedGrid>;

/// The board's kin is first. Empty if there is no grid, or with `wanted`, none of that name.
std::vector<Kin> find_grids(const RawLog& log, const Fill& fill, const Census& census,
                            std::string_view wanted);

/// What the program calls it.
std::string name_of(const Usage& usage, const RawLog& log);

bool is_written(const Kin& kin);

}  // namespace fillscope::capture
