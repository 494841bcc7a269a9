// Which of a call's arguments, or of a queue item's parts, say what cell it is about.
#pragma once

#include <unordered_set>

#include "fillscope/capture/playback.hpp"

namespace fillscope::capture {

/// A number found among some values. Its slot says where, and is the same for values of the same form.
struct Number {
    int slot;
    int value;
};

/// Replaces the contents of `numbers`.
void find_numbers(const Heap& heap, std::span<const Word> values, std::vector<Number>& numbers);

/// The slots that hold a cell: two coordinates, or in `b` alone an index into a flat grid.
struct Slots {
    static constexpr int none = -1;
    int a = none;
    int b = none;

    friend auto operator<=>(const Slots&, const Slots&) = default;

    bool is_index() const { return a == none; }
    std::optional<Pair> cell_in(std::span<const Number> numbers) const;
};

/// One call, push or pop, and what the program touched around it.
struct Sample {
    std::vector<Number> numbers;
    std::vector<Access> before;
    std::vector<Access> after;
    ObjectId box = 0;  ///< Of a push.
};

struct Election {
    Slots slots;
    double share = 0;         ///< Of the samples, those in which that cell was touched.
    SurfaceId favourite = 0;  ///< Where most often.
};

/// Elects the slots whose numbers the program then used as subscripts. If `favourite` is given and was used,
/// only it counts, so that two functions agree on the order of the axes.
std::optional<Election> elect_slots(std::span<const Sample> samples, SurfaceId favourite = 0);

/// The row length for which `index` is the cell (a, b) of a flat grid, or 0 if that does not tell.
int row_length_for(int index, Pair cell);

/// The values that a flat grid may keep for each cell: one, or red, green, blue and alpha.
constexpr int flat_strides[] = {1, 4};

/// Whether this is a table of steps such as [(0, 1), (1, 0), (0, -1), (-1, 0)], which is indexed much like a
/// small grid.
bool is_table_of_steps(const Heap& heap, ObjectId id);

}  // namespace fillscope::capture
