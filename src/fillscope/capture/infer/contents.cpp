#include "fillscope/capture/infer/contents.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fillscope::capture {
namespace {

constexpr std::size_t most_variety = 10;

/// Gathers the attributes of cells that are objects, leaving out those that only repeat the cell's place.
class FieldCount {
public:
    void add(const Object& cell, Pair at) {
        int left = 16;
        cell.for_each_while([&](Datum name, Datum value) {
            if (value.is_object() || !name.is_text()) return --left > 0;
            Seen& seen = fields_[name.bits];
            if (seen.values.size() < most_variety) seen.values.insert(value.bits);
            seen.is_a = seen.is_a && value == Datum::of_integer(at.a);
            seen.is_b = seen.is_b && value == Datum::of_integer(at.b);
            return --left > 0;
        });
    }

    std::vector<Field> fields() const {
        std::vector<Field> kept;
        for (const auto& [name, seen] : fields_) {
            const bool is_place = (seen.is_a || seen.is_b) && seen.values.size() > 1;
            if (!is_place) kept.push_back({Datum{name}, static_cast<int>(seen.values.size())});
        }
        return kept;
    }

private:
    struct Seen {
        std::set<std::int32_t> values;
        bool is_a = true, is_b = true;
    };
    std::map<std::int32_t, Seen> fields_;
};

}  // namespace

void Span::add(Pair at) {
    low = {std::min(low.a, at.a), std::min(low.b, at.b)};
    high = {std::max(high.a, at.a), std::max(high.b, at.b)};
}

void Span::add(const Span& other) {
    if (other.empty()) return;
    add(other.low);
    add(other.high);
}

Contents contents_of(const Heap& heap, ObjectId grid, Shape shape) {
    Contents contents{.kind = heap[grid].kind(),
                      .length = heap[grid].length(),
                      .is_whole = is_known_whole(heap, grid, shape),
                      .is_table_of_steps = is_table_of_steps(heap, grid)};
    FieldCount fields;
    std::map<std::pair<std::int32_t, char32_t>, std::size_t> counts;
    Pair last;
    for_each_cell(heap, grid, shape, [&](Pair at, CellValue value) {
        if (contents.cells++ > 0) contents.order.add(last, at);
        last = at;
        contents.span.add(at);
        if (value.datum.is_object()) {
            const Object& cell = heap[value.datum];
            if (has_fields(cell)) fields.add(cell, at);
            contents.holds_lists = contents.holds_lists || cell.kind() == ObjectKind::List;
        }
        if (counts.size() < most_variety) ++counts[{value.datum.bits, value.character}];
    });
    std::size_t commonest = 0;
    for (const auto& [value, count] : counts) commonest = std::max(commonest, count);
    contents.is_varied = contents.cells >= commonest + 2;
    contents.fields = fields.fields();
    return contents;
}

}  // namespace fillscope::capture
