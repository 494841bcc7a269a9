// How a fill used each object that could be one of its grids.
#pragma once

#include <climits>
#include <set>

#include "fillscope/capture/follower.hpp"

namespace fillscope::capture {

/// The smallest rectangle around some pairs.
struct Span {
    Pair low{INT_MAX, INT_MAX};
    Pair high{INT_MIN, INT_MIN};

    bool empty() const { return low.a > high.a; }
    void add(Pair at);
    void add(const Span& other);
    Span swapped() const { return {low.swapped(), high.swapped()}; }
};

/// How a surface's indexes relate to the fill's two coordinates.
struct Fit {
    bool swapped = false;
    int row_length = 0;  ///< Flat only.
    int stride = 1;

    friend auto operator<=>(const Fit&, const Fit&) = default;
};

constexpr int exact_votes = 3;
/// A flat list is fitted on this many accesses, since each tries every row length.
constexpr int accesses_to_fit = 1000;

/// One attribute of cells that are objects.
struct Field {
    Word name;
    int variety = 0;  ///< How many values it had, up to a few.
};

/// A surface when the fill first used it.
struct Contents {
    Kind kind = Kind::List;
    Span span;  ///< In its own indexes.
    std::size_t cells = 0;
    bool is_varied = false;       ///< At least two cells differ from the commonest value.
    bool starts_along_a = false;  ///< Its second key differs from its first in a alone.
    bool is_table_of_steps = false;
    std::vector<Field> fields;
};

struct Usage {
    SurfaceId id = 0;
    Shape shape = Shape::Nested;
    Contents contents;
    std::set<std::uint32_t> sites;
    std::size_t first_time = 0, last_time = 0;
    std::vector<std::size_t> runs;
    int accesses = 0;
    int near = 0;     ///< Accesses to the fill's cell or a neighbour; not counted for a flat grid.
    int matches = 0;  ///< Accesses to the very cell that the fill was at, or was about to go to.
    std::map<Fit, int>
        fits;  ///< Votes: exact_votes for the cell itself, and in a flat list 1 for a neighbour.
    bool is_written = false, is_searched = false, is_popped = false;
    std::set<std::int32_t> written_fields;
    Span written;
    std::size_t writes = 0;
    ObjectId row_of = 0;
    /// Steps from one read to the next since the fill last used it, which show how the program prints it.
    Pair last_read;
    int steps_along_a = 0, steps_along_b = 0;

    ObjectId object() const { return static_cast<ObjectId>(id / shape_count); }
    Fit best_fit() const;
};

struct Census {
    std::vector<Usage> usages;  ///< In order of first use.
    std::size_t runs = 0;
    std::set<std::uint32_t> drivers;               ///< The functions that start runs.
    std::vector<std::vector<ObjectId>> arguments;  ///< Of each run's first call; 0 for what is no object.
    std::size_t last_output_time = 0;
    /// For a fill that goes by index: by the length of a flat list, how often it moved how far.
    std::map<std::size_t, std::map<int, int>> index_steps;
};

Census take_census(const RawLog& log, const Fill& fill, Stage stage);

}  // namespace fillscope::capture
