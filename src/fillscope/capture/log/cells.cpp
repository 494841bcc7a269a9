#include "fillscope/capture/log/cells.hpp"

#include <set>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

/// Lines as they were read still have their ends, which are no cells.
bool is_line_end(std::string_view text) {
    return text == "\n" || text == "\r" || text == R"('\n')" || text == R"('\r')";
}

void for_each_numbered(const Object& object, int a, const CellVisitor& visit) {
    object.for_each([&](Datum key, Datum value) {
        if (key.is_integer()) visit({a, key.integer()}, {value});
    });
}

}  // namespace

void for_each_in_row(const Heap& heap, Datum row, int a, const CellVisitor& visit) {
    if (row.is_pair()) {
        visit({a, 0}, {Datum::of_integer(row.first())});
        visit({a, 1}, {Datum::of_integer(row.second())});
    } else if (heap.log().text(row).is_string) {
        std::string_view rest = heap.log().text(row).text;
        while (rest.ends_with('\n') || rest.ends_with('\r')) rest.remove_suffix(1);
        for (int b = 0; !rest.empty();) visit({a, b++}, {Datum{}, take_character(rest)});
    } else {
        for_each_numbered(heap[row], a, [&](Pair at, CellValue cell) {
            if (!is_line_end(heap.log().text(cell.datum).text)) visit(at, cell);
        });
    }
}

void for_each_cell(const Heap& heap, ObjectId grid, Shape shape, const CellVisitor& visit) {
    const Object& object = heap[grid];
    if (shape == Shape::Flat) return for_each_numbered(object, 0, visit);
    object.for_each([&](Datum key, Datum value) {
        if (shape == Shape::Nested) {
            if (key.is_integer()) for_each_in_row(heap, value, key.integer(), visit);
            return;
        }
        if (object.is_sequence()) key = std::exchange(value, Datum::of_integer(1));
        const auto cell = heap.pair_in(key);
        if (const auto at = cell ? cell : heap.pair_leading(key)) visit(*at, {value});
    });
}

bool is_known_whole(const Heap& heap, ObjectId grid, Shape shape) {
    bool is_whole = heap[grid].is_whole();
    if (shape == Shape::Nested)
        heap[grid].for_each_while([&](Datum, Datum row) {
            return is_whole = is_whole && (!row.is_object() || heap[row].is_whole());
        });
    return is_whole;
}

bool has_fields(const Object& cell) {
    bool is_named = false;
    cell.for_each_while([&](Datum key, Datum) {
        is_named = key.is_text() && cell.kind() != ObjectKind::Set;
        return false;
    });
    return is_named;
}

bool is_node(const Heap& heap, Datum item) {
    const Object& node = heap[item];
    if (!heap.log().is_compiled() || !item.is_object() || node.kind() != ObjectKind::Record) return false;
    bool has_link = false;
    node.for_each([&](Datum, Datum field) {
        has_link = has_link || (field.is_object() ? heap[field].class_name() == node.class_name()
                                                  : lowercase(heap.log().text(field).text) == "null");
    });
    return has_link;
}

bool is_table_of_neighbours(const Heap& heap, ObjectId id, Pair cell) {
    constexpr int most_neighbours = 9;
    const Object& table = heap[id];
    if (!table.is_sequence() || table.length() > most_neighbours) return false;
    std::set<Pair> seen;
    return table.length() > 0 && std::ranges::all_of(table.items(), [&](Datum item) {
               const auto at = heap.pair_in(item);
               return at && seen.insert(*at).second &&
                      std::min((*at - cell).reach(), (at->swapped() - cell).reach()) <= 1;
           });
}

bool is_table_of_steps(const Heap& heap, ObjectId id) {
    constexpr int most_steps = 9;
    const Object& table = heap[id];
    if (!table.is_sequence() || table.length() > most_steps) return false;
    std::int64_t sum = 0;
    int lowest = 0, highest = 0;
    for (const Datum item : table.items()) {
        const auto step = item.is_integer() ? Pair{0, item.integer()} : heap.pair_in(item);
        if (!step) return false;
        sum += step->a + step->b;
        lowest = std::min({lowest, step->a, step->b});
        highest = std::max({highest, step->a, step->b});
    }
    return lowest < 0 && lowest == -highest && std::abs(sum) <= 2;
}

}  // namespace fillscope::capture
