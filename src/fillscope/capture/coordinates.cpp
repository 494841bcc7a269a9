#include "fillscope/capture/coordinates.hpp"

#include <algorithm>
#include <map>

namespace fillscope::capture {
namespace {

constexpr int slots_per_value = 32;
constexpr int home_slot = slots_per_value - 3;
constexpr std::size_t most_parts = 8;
constexpr std::size_t most_values = 12;
constexpr double least_share = 0.15;

void add_numbers_of(const Heap& heap, Word value, int slot, std::vector<Number>& numbers) {
    if (value.is_integer()) {
        numbers.push_back({slot, value.integer()});
    } else if (const auto pair = heap.pair_in(value)) {
        numbers.insert(numbers.end(), {{slot, pair->a}, {slot + 1, pair->b}});
    }
}

void add_numbers_in(const Heap& heap, const Object& object, int slot, std::vector<Number>& numbers) {
    const std::size_t stride = object.is_sequence() ? 1 : 2;
    const std::size_t parts = object.words().size() / stride;
    if (parts <= most_parts && object.kind != Kind::Set) {
        for (std::size_t part = 0; part < parts; ++part) {
            add_numbers_of(heap, object.words()[part * stride + stride - 1],
                           slot + 2 * static_cast<int>(part), numbers);
        }
    }
    if (object.is_sequence() || object.home.box == 0) return;
    if (const auto place = heap.place_of(object)) {
        numbers.insert(numbers.end(), {{slot + home_slot, place->a}, {slot + home_slot + 1, place->b}});
    } else if (object.home.key.is_integer()) {
        numbers.push_back({slot + home_slot + 2, object.home.key.integer()});
    }
}

/// A way to read the samples. Flat grids with two coordinates also need a row length and a stride.
struct Reading {
    Slots slots;
    int row_length = 0;
    int stride = 0;

    friend auto operator<=>(const Reading&, const Reading&) = default;
};

struct Tally {
    /// Each cell counts once, so that a constant such as the goal cannot win.
    std::map<Pair, int> cells;
    std::map<SurfaceId, int> surfaces;
    int samples = 0;
    const Sample* last = nullptr;

    std::pair<int, int> score() const {
        int sum = 0;
        for (const auto& [cell, weight] : cells) sum += weight;
        return {sum, samples};
    }
};

class Ballot {
public:
    void count(const Sample& sample, const Access& access, int weight) {
        for (const Number& b : sample.numbers) {
            const int index =
                access.at.a * std::int64_t{access.row_length} + access.at.b == b.value ? b.value : -1;
            if (access.shape != Shape::Keyed && index >= 0)
                vote({{Slots::none, b.slot}}, {0, index}, sample, access, weight);
            for (const Number& a : sample.numbers) {
                if (a.slot != b.slot)
                    count_pair({a.slot, b.slot}, {a.value, b.value}, sample, access, weight);
            }
        }
    }

    std::optional<Election> winner(std::size_t sample_count) const {
        const auto* pair = best(false, sample_count);
        const auto* index = best(true, sample_count);
        // A row is also a flat list that one coordinate indexes, so an index must win clearly.
        const auto* won = !pair || (index && 2 * index->second.score().first > 3 * pair->second.score().first)
                              ? index
                              : pair;
        if (!won) return std::nullopt;
        const Tally& tally = won->second;
        const auto favourite =
            std::ranges::max_element(tally.surfaces, {}, [](const auto& each) { return each.second; });
        return Election{won->first.slots, tally.samples / static_cast<double>(sample_count),
                        favourite->first};
    }

private:
    void count_pair(Slots slots, Pair cell, const Sample& sample, const Access& access, int weight) {
        if (access.shape != Shape::Flat) {
            if (access.at == cell) vote({slots}, cell, sample, access, weight);
            return;
        }
        for (const int stride : flat_strides) {
            const int row_length = row_length_for(access.at.b / stride, cell);
            if (row_length != 0) vote({slots, row_length, stride}, cell, sample, access, weight);
        }
    }

    void vote(Reading reading, Pair cell, const Sample& sample, const Access& access, int weight) {
        Tally& tally = tallies_[reading];
        tally.cells[cell] = std::max(tally.cells[cell], weight);
        ++tally.surfaces[access.surface()];
        if (std::exchange(tally.last, &sample) != &sample) ++tally.samples;
    }

    const std::pair<const Reading, Tally>* best(bool is_index, std::size_t sample_count) const {
        const std::pair<const Reading, Tally>* leader = nullptr;
        for (const auto& entry : tallies_) {
            if (entry.first.slots.is_index() != is_index) continue;
            if (entry.second.samples < least_share * static_cast<double>(sample_count)) continue;
            // Some row length fits any one cell.
            if (entry.first.row_length != 0 && entry.second.cells.size() < 2) continue;
            if (!leader || entry.second.score() > leader->second.score()) leader = &entry;
        }
        return leader;
    }

    std::map<Reading, Tally> tallies_;
};

}  // namespace

void find_numbers(const Heap& heap, std::span<const Word> values, std::vector<Number>& numbers) {
    numbers.clear();
    int slot = 0;
    for (const Word value : values.first(std::min(values.size(), most_values))) {
        if (value.is_object()) {
            add_numbers_in(heap, heap[value], slot, numbers);
        } else if (const auto pair = heap.pair_in(value)) {
            // The same slots as in a list of two, since a program may mix (r, c) and [r, c].
            numbers.insert(numbers.end(), {{slot, pair->a}, {slot + 2, pair->b}});
        } else if (value.is_integer()) {
            numbers.push_back({slot, value.integer()});
        }
        slot += slots_per_value;
    }
}

std::optional<Pair> Slots::cell_in(std::span<const Number> numbers) const {
    const auto first = std::ranges::find(numbers, a, &Number::slot);
    const auto second = std::ranges::find(numbers, b, &Number::slot);
    if (second == numbers.end() || (!is_index() && first == numbers.end())) return std::nullopt;
    return Pair{is_index() ? 0 : first->value, second->value};
}

std::optional<Election> elect_slots(std::span<const Sample> samples, SurfaceId favourite) {
    // What a call goes on to touch is likelier to be its own cell than what its caller touched.
    constexpr int weight_before = 2, weight_after = 3;
    Ballot ballot;
    for (const Sample& sample : samples) {
        for (const Access& access : sample.before) {
            if (favourite == 0 || access.surface() == favourite) ballot.count(sample, access, weight_before);
        }
        for (const Access& access : sample.after) {
            if (favourite == 0 || access.surface() == favourite) ballot.count(sample, access, weight_after);
        }
    }
    const auto winner = ballot.winner(samples.size());
    return winner || favourite == 0 ? winner : elect_slots(samples);
}

int row_length_for(int index, Pair cell) {
    if (cell.a <= 0 || cell.b < 0 || (index - cell.b) % cell.a != 0) return 0;
    const int length = (index - cell.b) / cell.a;
    return length > cell.b && length >= 2 ? length : 0;
}

bool is_table_of_steps(const Heap& heap, ObjectId id) {
    constexpr int most_steps = 9;
    const Object& table = heap[id];
    if (!table.is_sequence() || table.length() > most_steps) return false;
    std::int64_t sum = 0;
    int lowest = 0, highest = 0;
    for (const Word item : table.words()) {
        const auto step = item.is_integer() ? Pair{0, item.integer()} : heap.pair_in(item);
        if (!step) return false;
        sum += step->a + step->b;
        lowest = std::min({lowest, step->a, step->b});
        highest = std::max({highest, step->a, step->b});
    }
    return lowest < 0 && lowest == -highest && std::abs(sum) <= 2;
}

}  // namespace fillscope::capture
