// Where among a call's arguments, or a worklist item's parts, a cell may lie.
#pragma once

#include "fillscope/capture/log/heap.hpp"

namespace fillscope::capture {

/// A number found among some values. Its slot says where, and is the same for values of the same form.
struct Number {
    int slot;
    int value;
    /// If it is an item of a list or a tuple: which, and how long that is.
    ObjectId list = 0;
    int list_length = 0;
};
using Numbers = std::vector<Number>;

/// Replaces the contents of `numbers`.
void find_numbers(const Heap& heap, std::span<const Datum> values, Numbers& numbers);

/// Whether the two could be one cell's. An item of a list goes only with another of that list.
bool may_pair(const Number& one, const Number& other);

/// The slots that hold a cell: two coordinates, or in `b` alone an index into a flat grid.
struct Slots {
    static constexpr int none = -1;
    int a = none;
    int b = none;

    friend auto operator<=>(const Slots&, const Slots&) = default;

    bool empty() const { return b == none; }
    bool is_index() const { return a == none && b != none; }
    std::optional<Pair> cell_in(std::span<const Number> numbers) const;
};

}  // namespace fillscope::capture
