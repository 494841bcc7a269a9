#include "fillscope/capture/cells.hpp"

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

template <class Visit>
void for_each_entry(const Object& object, Visit&& visit) {
    const std::span<const Word> words = object.words();
    if (object.is_sequence()) {
        for (int index = 0; const Word item : words) visit(Word::of_integer(index++), item);
        return;
    }
    for (std::size_t index = 1; index < words.size(); index += 2) {
        if (!words[index].is_missing()) visit(words[index - 1], words[index]);
    }
}

void for_each_numbered(const Object& object, int a, const CellVisitor& visit) {
    for_each_entry(object, [&](Word key, Word value) {
        if (key.is_integer()) visit({a, key.integer()}, {value});
    });
}

}  // namespace

void for_each_in_row(const Heap& heap, Word row, int a, const CellVisitor& visit) {
    if (row.is_pair()) {
        visit({a, 0}, {Word::of_integer(row.first())});
        visit({a, 1}, {Word::of_integer(row.second())});
    } else if (heap.log().text(row).is_string) {
        int b = 0;
        for (std::string_view rest = heap.log().text(row).text; !rest.empty();) {
            visit({a, b++}, {Word{}, take_character(rest)});
        }
    } else {
        for_each_numbered(heap[row], a, visit);
    }
}

void for_each_cell(const Heap& heap, ObjectId grid, Shape shape, const CellVisitor& visit) {
    const Object& object = heap[grid];
    if (shape == Shape::Flat) return for_each_numbered(object, 0, visit);
    for_each_entry(object, [&](Word key, Word value) {
        if (shape == Shape::Nested) {
            if (key.is_integer()) for_each_in_row(heap, value, key.integer(), visit);
        } else if (const auto at = heap.pair_in(object.is_sequence() ? value : key)) {
            visit(*at, {object.is_sequence() ? Word::of_integer(1) : value});
        }
    });
}

bool has_fields(const Object& cell) {
    return (cell.kind == Kind::Record || cell.kind == Kind::Dict) && cell.length() > 0 &&
           cell.words()[0].is_text();
}

}  // namespace fillscope::capture
