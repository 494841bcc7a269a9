// Lists the cells of a surface, whatever it is made of.
#pragma once

#include <functional>

#include "fillscope/capture/log/playback.hpp"

namespace fillscope::capture {

/// What a cell holds: a value, or one character of a row that is a string.
struct CellValue {
    Datum datum;
    char32_t character = 0;

    friend bool operator==(const CellValue&, const CellValue&) = default;
};

using CellVisitor = std::function<void(Pair at, CellValue value)>;

/// Visits a list's items, a string's characters or the values under integer keys, as the cells of row `a`.
void for_each_in_row(const Heap& heap, Datum row, int a, const CellVisitor& visit);
void for_each_cell(const Heap& heap, ObjectId grid, Shape shape, const CellVisitor& visit);

/// Whether the log has described every cell.
bool is_known_whole(const Heap& heap, ObjectId grid, Shape shape);

/// Whether a cell is an object with named attributes.
bool has_fields(const Object& cell);

/// Whether this is a table of steps such as [(0, 1), (1, 0), (0, -1), (-1, 0)], which is indexed much like a
/// small grid.
bool is_table_of_steps(const Heap& heap, ObjectId id);

/// A part of a linked list, in a compiled language. That copies what it takes out of a node, so the node
/// itself must be a worklist's item.
bool is_node(const Heap& heap, Datum item);

/// A short list of different cells, all beside this one.
bool is_table_of_neighbours(const Heap& heap, ObjectId id, Pair cell);

}  // namespace fillscope::capture
