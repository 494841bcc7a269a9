#include "fillscope/capture/infer/slots.hpp"

#include <algorithm>
#include <charconv>

namespace fillscope::capture {
namespace {

constexpr int path_slot = 2 * most_parts, home_slot = path_slot + 2;
constexpr int slots_per_value = home_slot + 3;
constexpr std::size_t most_values = 12;

/// A number, or one that is kept as a text, as a key split at its comma is.
std::optional<int> number_in(const Heap& heap, Datum value) {
    if (value.is_integer()) return value.integer();
    const auto& [text, is_string] = heap.log().text(value);
    int number = 0;
    if (!is_string || text.size() > 8) return std::nullopt;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A search may hand on the whole path so far, and is then at its last cell.
std::optional<Pair> end_of_path(const Heap& heap, const Object& path) {
    if (!path.is_sequence() || !path.is_whole() || path.length() == 0 || !heap.pair_in(path.items().front()))
        return std::nullopt;
    return heap.pair_in(path.items().back());
}

void add_numbers_in(const Heap& heap, Datum whole, int slot, Numbers& numbers) {
    const Object& object = heap[whole];
    const bool may_be_cell =
        object.kind() == ObjectKind::Record ||
        (object.kind() != ObjectKind::Set && std::cmp_less_equal(object.length(), most_parts / 2));
    std::array<Datum, most_parts> room;
    std::optional<Pair> path_end = end_of_path(heap, object);
    int part_slot = slot;
    for (const Datum value : may_be_cell ? heap.parts_of(object, room) : std::span<Datum>{}) {
        if (const auto number = number_in(heap, value)) {
            numbers.push_back({part_slot, *number, object.is_sequence() ? whole.number() : 0,
                               object.is_sequence() ? object.length() : 0});
        } else if (const auto pair = heap.pair_in(value)) {
            numbers.insert(numbers.end(), {{part_slot, pair->a}, {part_slot + 1, pair->b}});
        } else if (!path_end) {
            path_end = end_of_path(heap, heap[value]);
        }
        part_slot += 2;
    }
    if (path_end)
        numbers.insert(numbers.end(), {{slot + path_slot, path_end->a}, {slot + path_slot + 1, path_end->b}});
    if (object.is_sequence() || object.home.box == 0) return;
    if (const auto place = heap.place_of(object))
        numbers.insert(numbers.end(), {{slot + home_slot, place->a}, {slot + home_slot + 1, place->b}});
    if (object.home.key.is_integer()) numbers.push_back({slot + home_slot + 2, object.home.key.integer()});
}

}  // namespace

void find_numbers(const Heap& heap, std::span<const Datum> values, Numbers& numbers) {
    numbers.clear();
    int slot = 0;
    for (const Datum value : values.first(std::min(values.size(), most_values))) {
        if (value.is_object()) {
            add_numbers_in(heap, value, slot, numbers);
        } else if (const auto number = number_in(heap, value)) {
            numbers.push_back({slot, *number});
        } else if (const auto pair = value.is_text() && heap.log().text(value).is_string
                                         ? heap.pair_leading(value)
                                         : heap.pair_in(value)) {
            // The same slots as in a list of two, since a program may mix (r, c) and [r, c].
            numbers.insert(numbers.end(), {{slot, pair->a}, {slot + 2, pair->b}});
        }
        slot += slots_per_value;
    }
}

bool may_pair(const Number& one, const Number& other) {
    return one.slot / slots_per_value == other.slot / slots_per_value || (one.list == 0 && other.list == 0);
}

std::optional<Pair> Slots::cell_in(std::span<const Number> numbers) const {
    const auto first = std::ranges::find(numbers, a, &Number::slot);
    const auto second = std::ranges::find(numbers, b, &Number::slot);
    if (second == numbers.end() || (!is_index() && first == numbers.end())) return std::nullopt;
    return Pair{is_index() ? 0 : first->value, second->value};
}

}  // namespace fillscope::capture
