#include "fillscope/capture/infer/fit.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fillscope::capture {
namespace {

/// One value for each cell, or red, green and blue, with or without alpha.
constexpr std::array strides{1, 4, 3};
constexpr int own_score = 3, target_score = 2, neighbour_score = 1;

using Observations = std::span<const Observation>;

Pair divided(int index, int length) {
    length = std::max(1, length);
    const int rest = (index % length + length) % length;
    return {(index - rest) / length, rest};
}

/// On a side that wraps, the far edge is one step away.
int gap(int difference, int side) {
    difference = std::abs(difference);
    return side > 3 && difference >= side - 1 && difference <= side + 1 ? 1 : difference;
}

struct Closeness {
    int score = 0;
    bool is_in_line = false;  ///< In the visit's row or column or the next, as a scanline's subscripts are.
};

Closeness closeness(const Observation& seen, Shape shape, const Fit& fit, bool cell_is_index) {
    const auto place = [&](Pair cell) { return cell_is_index ? fit.cell_at_index(cell.b) : cell; };
    const Pair at = fit.cell_at(shape, seen.at), cell = place(seen.cell);
    Pair sides = shape == Shape::Flat ? Pair{seen.extent.b / fit.stride / fit.row_length, fit.row_length}
                                      : seen.extent;
    Pair step = at - cell;
    if (fit.swapped) step = step.swapped();
    // In a flat grid, a column past the end is the next row's first.
    const bool is_past_row =
        shape == Shape::Flat && !cell_is_index && step.a * std::int64_t{fit.row_length} + step.b == 0;
    if (step == Pair{} || is_past_row) return {own_score, true};
    if (seen.target && at == place(*seen.target)) return {target_score, true};
    const int across = gap(step.a, sides.a), along = gap(step.b, sides.b);
    return {across <= 1 && along <= 1 ? neighbour_score : 0, across <= 1 || (along <= 1 && !cell_is_index)};
}

Agreement agreement_of(Observations observations, Shape shape, const Fit& fit, bool cell_is_index) {
    Agreement whole{fit};
    while (!observations.empty() && !observations.front().is_move) {
        int score = 0, exact = 0, close = 0, in_line = 0, count = 0;
        bool cell_moves = false, subscript_moves = false;
        for (const Observation& seen : observations) {
            if (seen.site != observations.front().site || seen.is_move) break;
            const Closeness found = closeness(seen, shape, fit, cell_is_index);
            ++count;
            cell_moves = cell_moves || seen.cell != observations.front().cell;
            subscript_moves = subscript_moves || seen.at != observations.front().at;
            score += found.score;
            exact += found.score >= target_score ? 1 : 0;
            close += found.score > 0 ? 1 : 0;
            in_line += found.is_in_line ? 1 : 0;
        }
        const RawSiteId site = observations.front().site;
        observations = observations.subspan(static_cast<std::size_t>(count));
        whole.in_all += count;
        const bool scans_line = in_line == count && close > 0;
        if (2 * in_line < count || (2 * close < count && 4 * in_line < 3 * count))
            whole.far_sites.push_back(site);
        // On a small grid, any fixed place is beside most cells.
        const bool is_fixed = cell_moves && !subscript_moves;
        if ((10 * close < 7 * count && !scans_line) || is_fixed) continue;
        whole.score += score;
        whole.exact += exact;
        whole.explained += scans_line ? count : close;
        whole.at_local_sites += count;
    }
    return whole;
}

std::vector<int> divisors_of(int cells) {
    std::vector<int> found;
    for (int length = 2; length <= std::min(cells / 2, max_side); ++length) {
        if (cells % length == 0) found.push_back(length);
    }
    // The squarest first, since that wins a tie.
    std::ranges::stable_sort(found, {}, [&](int length) { return std::abs(length - cells / length); });
    return found;
}

/// The commonest row lengths under which a subscript is the visit's very cell.
std::vector<int> implied_row_lengths(Observations observations, const Fit& fit) {
    constexpr std::size_t most = 4;
    std::map<int, int> votes;
    for (const Observation& seen : observations) {
        for (const std::optional<Pair> given : {std::optional(seen.cell), seen.target}) {
            if (!given || seen.is_move) continue;
            const Pair cell = (fit.swapped ? given->swapped() : *given) - Pair{-fit.shift, -fit.shift};
            const int rest = seen.at.b / fit.stride - cell.b;
            if (cell.a > 0 && cell.b >= 0 && rest % cell.a == 0 && rest / cell.a > std::max(1, cell.b))
                ++votes[rest / cell.a];
        }
    }
    std::vector<int> lengths;
    for (const auto& [length, count] : votes) {
        if (count > 1) lengths.push_back(length);
    }
    std::ranges::stable_sort(lengths, std::greater(), [&](int length) { return votes[length]; });
    lengths.resize(std::min(lengths.size(), most));
    return lengths;
}

/// The row length under which a flat index steps to neighbours, or 0.
int row_length_from_steps(const std::map<int, int>& steps, const std::vector<int>& lengths) {
    if (steps.size() < 3 || steps.begin()->first > 0 || steps.rbegin()->first < 0) return 0;
    int best = 0, total = 0;
    std::pair<int, int> best_score;
    for (const auto& [step, count] : steps) total += count;
    const auto taken = [&](int step) {
        return (steps.contains(step) ? steps.at(step) : 0) + (steps.contains(-step) ? steps.at(-step) : 0);
    };
    for (const int length : lengths) {
        int close = 0;
        for (const int step : std::set{1, length - 1, length, length + 1}) close += taken(step);
        // Vertical steps count twice, or a torus's step across a row would pass for the row's length.
        const std::pair score(close + taken(length), taken(length));
        if (taken(length) > 0 && taken(1) > 0 && 3 * close > 2 * total && score > best_score)
            std::tie(best, best_score) = std::pair(length, score);
    }
    return best;
}

/// A scanline steps anywhere in the rows above and below. The shortest row for which it does, or 0.
int row_length_from_spans(Observations observations, Fit fit, std::vector<int> lengths) {
    // Steps of one are a walk along a list, which crosses the end of any short row.
    const auto leaps = [&](const Observation& seen) {
        return seen.is_move && std::abs(seen.target->b - seen.cell.b) > fit.unit;
    };
    if (std::ranges::none_of(observations, leaps)) return 0;
    std::ranges::sort(lengths);
    for (const int length : lengths) {
        fit.row_length = length;
        std::set<int> rows;
        for (const Observation& seen : observations) {
            if (seen.is_move)
                rows.insert(fit.cell_at_index(seen.target->b).a - fit.cell_at_index(seen.cell.b).a);
        }
        if (rows == std::set{-1, 1}) return length;
    }
    return 0;
}

int row_length_for_index(Observations observations, Shape shape, const Fit& fit) {
    const int extent = observations.front().extent.b;
    if (shape == Shape::Nested) return extent;
    std::map<int, int> steps;
    for (const Observation& seen : observations) {
        if (seen.cell.b % fit.unit != 0) return 0;
        if (!seen.is_move && shape == Shape::Keyed) continue;
        const int step = (seen.is_move ? seen.target->b / fit.unit : divided(seen.at.b, fit.stride).a) -
                         seen.cell.b / fit.unit;
        if (step != 0) ++steps[step];
    }
    std::vector<int> lengths = divisors_of(extent / fit.stride);
    for (const auto& [step, count] : steps) {
        if (extent == 0 && std::abs(step) > 1 && lengths.size() < 16) lengths.push_back(std::abs(step));
    }
    const int length = row_length_from_steps(steps, lengths);
    return length != 0 || extent == 0 ? length : row_length_from_spans(observations, fit, lengths);
}

/// Keeps the first of the best. Fits come plainest first, and an odder one must win clearly.
class Contest {
public:
    Contest(Observations observations, Shape shape, bool cell_is_index)
        : observations_(observations), shape_(shape), cell_is_index_(cell_is_index) {}

    void enter(const Fit& fit) {
        const Agreement entrant = agreement_of(observations_, shape_, fit, cell_is_index_);
        const bool is_odder = fit.shift != 0 && best_.fit.shift == 0;
        if (4 * entrant.score > (is_odder ? 5 : 4) * best_.score) {
            best_ = entrant;
        } else if (entrant.score == best_.score && !is_odder && fit.row_length != best_.fit.row_length) {
            best_.is_ambiguous = true;
        }
    }
    const Agreement& best() const { return best_; }

private:
    Observations observations_;
    Shape shape_;
    bool cell_is_index_;
    Agreement best_;
};

Agreement best_fit_of_index(Observations observations, Shape shape) {
    Contest contest(observations, shape, true);
    for (const int unit : strides) {
        for (const int stride : std::span(strides).first(shape == Shape::Flat ? strides.size() : 1)) {
            if (observations.front().extent.b % stride != 0 || (unit != 1 && stride != 1 && unit != stride))
                continue;
            Fit fit{.stride = stride, .unit = unit};
            fit.row_length = row_length_for_index(observations, shape, fit);
            if (fit.row_length != 0) contest.enter(fit);
        }
    }
    return contest.best();
}

}  // namespace

Pair Fit::cell_at(Shape shape, Pair at) const {
    if (shape == Shape::Flat) at = divided(divided(at.b, stride).a, row_length);
    at = at - Pair{shift, shift};
    return swapped ? at.swapped() : at;
}

Pair Fit::cell_at_index(int index) const {
    return divided(divided(index, unit).a, row_length);
}

Agreement best_fit(std::span<Observation> observations, Shape shape, bool cell_is_index) {
    std::ranges::stable_sort(observations, {},
                             [](const Observation& seen) { return std::pair(seen.is_move, seen.site); });
    if (observations.empty() || observations.front().is_move) return {};
    if (cell_is_index) return best_fit_of_index(observations, shape);

    Contest contest(observations, shape, false);
    const int extent = observations.front().extent.b;
    for (const int shift : {0, -1, 1}) {
        for (const bool swapped : {false, true}) {
            Fit fit{swapped, shift};
            if (shape != Shape::Flat) contest.enter(fit);
            for (const int stride : std::span(strides).first(shape == Shape::Flat ? strides.size() : 0)) {
                fit.stride = stride;
                std::vector<int> lengths =
                    extent % stride == 0 ? divisors_of(extent / stride) : std::vector<int>{};
                for (const int length : implied_row_lengths(observations, fit)) {
                    if (std::ranges::count(lengths, length) == 0) lengths.push_back(length);
                }
                for (const int length : lengths) {
                    fit.row_length = length;
                    contest.enter(fit);
                }
            }
        }
    }
    return contest.best();
}

}  // namespace fillscope::capture
