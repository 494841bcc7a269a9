// What a surface holds, in sum.
#pragma once

#include <climits>

#include "fillscope/capture/log/cells.hpp"

namespace fillscope::capture {

/// The smallest rectangle around some pairs.
struct Span {
    Pair low{INT_MAX, INT_MAX};
    Pair high{INT_MIN, INT_MIN};

    bool empty() const { return low.a > high.a; }
    std::int64_t area() const {
        return empty() ? 0 : (std::int64_t{high.a} - low.a + 1) * (std::int64_t{high.b} - low.b + 1);
    }
    void add(Pair at);
    void add(const Span& other);
};

/// One attribute of cells that are objects.
struct Field {
    Datum name;
    int variety = 0;  ///< How many values it had, up to a few.
};

/// Steps from one cell to the next, along each index.
struct Scan {
    int along_a = 0, along_b = 0;

    void add(Pair from, Pair to) {
        along_a += to.b == from.b && to.a != from.a ? 1 : 0;
        along_b += to.a == from.a && to.b != from.b ? 1 : 0;
    }
};

/// A surface when the fill first used it.
struct Contents {
    ObjectKind kind = ObjectKind::List;
    int length = 0;
    Span span;  ///< In its own indexes.
    std::size_t cells = 0;
    bool is_whole = false;
    bool is_varied = false;  ///< At least two cells differ from the commonest value.
    bool holds_lists = false;
    bool is_table_of_steps = false;
    Scan order;  ///< Of its keys.
    std::vector<Field> fields;

    bool is_full() const { return std::cmp_equal(cells, span.area()); }
};

Contents contents_of(const Heap& heap, ObjectId grid, Shape shape);

}  // namespace fillscope::capture
