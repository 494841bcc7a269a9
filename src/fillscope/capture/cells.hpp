// Lists the cells of a surface, whatever it is made of.
#pragma once

#include <functional>

#include "fillscope/capture/playback.hpp"

namespace fillscope::capture {

/// What a cell holds: a value, or one character of a row that is a string.
struct CellValue {
    Word word;
    char32_t character = 0;

    friend bool operator==(const CellValue&, const CellValue&) = default;
};

using CellVisitor = std::function<void(Pair at, CellValue value)>;

/// Visits a list's items, a string's characters or the values under integer keys, as the cells (a, 0), (a,
/// 1)…
void for_each_in_row(const Heap& heap, Word row, int a, const CellVisitor& visit);
void for_each_cell(const Heap& heap, ObjectId grid, Shape shape, const CellVisitor& visit);

/// Whether a cell is an object with named attributes.
bool has_fields(const Object& cell);

}  // namespace fillscope::capture
