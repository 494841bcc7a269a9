#include "fillscope/capture/infer/election.hpp"

#include <algorithm>
#include <set>

namespace fillscope::capture {
namespace {

constexpr std::size_t most_slots = 12, largest_pool = 320;

using Samples = std::span<const Sample>;

std::vector<int> common_slots(Samples samples) {
    std::map<int, std::size_t> counts;
    std::map<int, std::set<int>> values;
    std::map<int, std::set<std::pair<int, ObjectId>>> lists;
    for (const Sample& sample : samples) {
        for (const Number& number : sample.numbers) {
            lists[number.slot].insert({number.list_length, number.list});
            ++counts[number.slot];
            values[number.slot].insert(number.value);
        }
    }
    std::vector<int> slots;
    for (const auto& [slot, count] : counts) {
        // A list that grows is a record of choices, and a long one that all share and that hardly varies is
        // the data.
        const std::set<std::pair<int, ObjectId>>& its = lists[slot];
        const bool grows = its.begin()->first > 0 && its.rbegin()->first > its.begin()->first + 1;
        const bool is_shared =
            count > 1 && its.size() == 1 && its.begin()->first > 3 && values[slot].size() <= 2;
        if (2 * count >= samples.size() && !grows && !is_shared) slots.push_back(slot);
    }
    std::ranges::stable_sort(slots, std::greater(), [&](int slot) { return values[slot].size(); });
    slots.resize(std::min(slots.size(), most_slots));
    std::ranges::sort(slots);
    return slots;
}

struct Pool {
    std::vector<Observation> observations;
    std::set<SurfaceId> surfaces;
    const Sample* last = nullptr;
    bool is_twin = true;
};

using PoolKey = std::tuple<RawSiteId, Shape, int>;

std::map<PoolKey, Pool> pools_for(Samples samples, Slots slots) {
    std::map<PoolKey, Pool> pools;
    for (const Sample& sample : samples) {
        const auto cell = slots.cell_in(sample.numbers);
        if (!cell) continue;
        for (const auto& [access, next_move, found] : sample.touches) {
            Pool& pool = pools[{access.site, access.shape,
                                fitting_key(access.shape, access.extent, slots.is_index())}];
            if (pool.observations.size() >= largest_pool) continue;
            const auto target = next_move < sample.moves.size()
                                    ? slots.cell_in(sample.moves[next_move].numbers)
                                    : std::nullopt;
            pool.observations.push_back({*cell, target, access.at, access.extent, access.site});
            pool.surfaces.insert(access.surface());
            pool.is_twin = pool.is_twin && access.is_twin;
            if (!slots.is_index() || std::exchange(pool.last, &sample) == &sample) continue;
            for (const SampledMove& move : sample.moves) {
                if (const auto to = slots.cell_in(move.numbers))
                    pool.observations.push_back({.cell = *cell, .target = to, .is_move = true});
            }
        }
    }
    return pools;
}

/// An index is marked by a subscript. A pair that is added to a list or set is only an answer.
bool could_mark(const Touch& touch) {
    return touch.access.writes && touch.access.shape != Shape::Keyed;
}

/// What the moves say of some slots.
struct Movement {
    int moves = 0, to_neighbours = 0, along_links = 0, in_place = 0;
    int counts = 0;                                ///< The moves that add 1 to the second slot.
    bool rises = false, falls = false;             ///< The second slot does, at some move.
    Pair low, high;                                ///< Of the steps.
    std::set<std::pair<int, int>> steps_in_place;  ///< A slot, and which way it went.
    std::set<int> a_values, b_values;
    std::array<int, 2> increments{};
    bool branches = false, marks = false;

    void add(const Sample& sample, Slots slots, const Fit& fit) {
        const auto from = slots.cell_in(sample.numbers);
        if (!from) return;
        a_values.insert(from->a);
        b_values.insert(from->b);
        branches = branches || sample.moves.size() > 1;
        marks = marks || std::ranges::any_of(sample.touches, could_mark);
        for (const SampledMove& move : sample.moves) {
            const auto to = slots.cell_in(move.numbers);
            if (!to) continue;
            const Pair step =
                slots.is_index() ? fit.cell_at_index(to->b) - fit.cell_at_index(from->b) : *to - *from;
            ++moves;
            to_neighbours += step.reach() == 1 ? 1 : 0;
            counts += to->b - from->b == 1 ? 1 : 0;
            rises = rises || to->b > from->b;
            falls = falls || to->b < from->b;
            increments[0] += step.a == 1 ? 1 : 0;
            increments[1] += step.b == 1 ? 1 : 0;
            const auto links = [&](const Touch& touch) {
                return touch.found == to && touch.access.at == *from;
            };
            along_links += std::ranges::any_of(sample.touches, links) ? 1 : 0;
            low = {std::min(low.a, step.a), std::min(low.b, step.b)};
            high = {std::max(high.a, step.a), std::max(high.b, step.b)};
            if (step == Pair{}) add_in_place(sample.numbers, move.numbers);
        }
    }

    void add_in_place(const Numbers& from, const Numbers& to) {
        ++in_place;
        for (const Number& number : to) {
            const auto before = std::ranges::find(from, number.slot, &Number::slot);
            if (before != from.end() && std::abs(number.value - before->value) == 1)
                steps_in_place.insert({number.slot, number.value - before->value});
        }
    }

    bool has_third_axis() const {
        return std::ranges::any_of(steps_in_place, [&](const auto& step) {
            return steps_in_place.contains({step.first, -step.second}) || 8 * in_place > moves;
        });
    }
};

std::optional<Election> poll(Samples samples, Slots slots) {
    Election election{slots};
    Agreement favourite;
    int explained = 0, in_all = 0, exact = 0;
    RawSiteId nested_site = no_raw_site;
    for (auto& [key, pool] : pools_for(samples, slots)) {
        const auto [site, shape, length] = key;
        if (shape == Shape::Flat && pool.is_twin && site == nested_site) continue;
        const Agreement agreement = best_fit(pool.observations, shape, slots.is_index());
        if (shape != Shape::Flat || !pool.is_twin || agreement.holds())
            in_all += static_cast<int>(std::ranges::count(pool.observations, false, &Observation::is_move));
        if (!agreement.holds()) continue;
        if (shape == Shape::Nested) nested_site = site;
        election.score += agreement.score;
        explained += agreement.explained;
        exact += agreement.exact;
        election.probes_neighbours = election.probes_neighbours || agreement.score < 3 * agreement.explained;
        for (const SurfaceId surface : pool.surfaces)
            election.swaps.try_emplace(surface, agreement.fit.swapped);
        if (agreement.score > favourite.score)
            std::tie(favourite, election.is_flat) = std::pair(agreement, shape == Shape::Flat);
    }
    if (election.score == 0) return std::nullopt;
    election.share = static_cast<double>(explained) / in_all;
    election.closeness = static_cast<double>(election.score) / in_all;

    Movement movement;
    for (const Sample& sample : samples) movement.add(sample, slots, favourite.fit);
    // Any number is beside some subscripts. One that never changes must be beside nearly all.
    const bool has_constant =
        !slots.is_index() && std::min(movement.a_values.size(), movement.b_values.size()) == 1;
    if (has_constant && movement.moves > 0 && (election.share < 0.85 || exact == 0)) return std::nullopt;
    // Some row length or other makes sense of most flat lists, so the moves must agree with it.
    const bool is_scanline = slots.is_index() && movement.low.a == -1 && movement.high.a == 1;
    if ((election.is_flat || slots.is_index()) && 2 * movement.to_neighbours < movement.moves && !is_scanline)
        return std::nullopt;
    // A number that only counts along one row is a row or a column itself, as in n-queens.
    if (slots.is_index() && !movement.b_values.empty() && movement.moves > 0 && movement.high.a <= 1 &&
        movement.low.a == 0 && *movement.b_values.rbegin() <= favourite.fit.row_length * favourite.fit.unit)
        return std::nullopt;
    // A number that always goes up by 1, or goes one way and marks nothing, is a depth or an amount.
    const bool is_counter =
        movement.counts == movement.moves || (!movement.marks && movement.rises != movement.falls);
    if (slots.is_index() && movement.moves > 0 && is_counter) return std::nullopt;
    if (election.is_flat && favourite.is_ambiguous && movement.moves == 0) return std::nullopt;

    const bool goes_both_ways =
        (movement.low.a < 0 && movement.high.a > 0) || (movement.low.b < 0 && movement.high.b > 0);
    election.spread = goes_both_ways                       ? Spread::BothWays
                      : movement.moves > movement.in_place ? Spread::OneWay
                                                           : Spread::Nowhere;
    election.to_neighbours = static_cast<double>(movement.to_neighbours) / std::max(1, movement.moves);
    election.has_third_axis = movement.has_third_axis();
    election.counts_moves = movement.moves > 0 && std::ranges::max(movement.increments) == movement.moves;
    election.score += movement.to_neighbours;
    if (!movement.branches && movement.moves > 0 && movement.along_links == movement.moves)
        election.slots = {};
    return election;
}

/// Whether two numbers are the ends of a range that each move narrows, as in a merge sort.
bool is_range(Samples samples, Slots slots) {
    bool rises = false, falls = false;
    for (const Sample& sample : samples) {
        const auto from = slots.cell_in(sample.numbers);
        for (const SampledMove& move : sample.moves) {
            const auto to = slots.cell_in(move.numbers);
            if (!from || !to || from->a > from->b || to->a < from->a || to->b > from->b || to == from)
                return false;
            rises = rises || to->a > from->a;
            falls = falls || to->b < from->b;
        }
    }
    return rises && falls;
}

/// In a short run any small number fits by chance. But coordinates come side by side, step to neighbours,
/// and do not count the moves.
double rank_of(const Election& election, bool are_side_by_side) {
    const double steadiness = 0.5 + election.to_neighbours * election.to_neighbours;
    return election.score * (0.5 + election.share) * steadiness * (are_side_by_side ? 1.25 : 1) *
           (election.counts_moves ? 0.5 : 1);
}

}  // namespace

std::optional<Election> elect_slots(Samples samples) {
    const std::vector<int> slots = common_slots(samples);
    const auto number_at = [&](int slot) {
        const auto in = [&](const Sample& sample) {
            return std::ranges::find(sample.numbers, slot, &Number::slot);
        };
        return *in(*std::ranges::find_if(
            samples, [&](const Sample& sample) { return in(sample) != sample.numbers.end(); }));
    };
    std::optional<Election> best;
    double best_rank = 0;
    bool divides_list = false;
    for (std::size_t first = 0; first < slots.size(); ++first) {
        for (std::size_t second = first + 1; second < slots.size(); ++second) {
            if (!may_pair(number_at(slots[first]), number_at(slots[second]))) continue;
            divides_list = divides_list || is_range(samples, {slots[first], slots[second]});
            auto election = poll(samples, {slots[first], slots[second]});
            if (!election) continue;
            const double rank = rank_of(*election, second == first + 1);
            if (rank <= best_rank) continue;
            best_rank = rank;
            best = std::move(election);
        }
    }
    // A row is also a flat list that one coordinate indexes, so an index must win clearly.
    int to_beat = best ? best->score * 3 / 2 : 0;
    for (const int slot : slots) {
        auto election = poll(samples, {Slots::none, slot});
        if (!election || election->score <= to_beat) continue;
        to_beat = election->score;
        best = std::move(election);
    }
    if (best && divides_list && best->is_flat) return std::nullopt;
    return best && !best->slots.empty() ? best : std::nullopt;
}

}  // namespace fillscope::capture
