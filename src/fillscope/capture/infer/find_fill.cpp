#include "fillscope/capture/infer/find_fill.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

bool only_passes_on(const RawLog& log, RawFunctionId id) {
    const RawFunction& function = log.functions()[id];
    const auto is_variadic = [&](const Parameter& parameter) { return log.is_variadic(parameter); };
    const auto given = std::span(function.parameters)
                           .subspan(function.is(FunctionFlag::Bound) && !function.parameters.empty() ? 1 : 0);
    return function.is(FunctionFlag::Anonymous) ||
           (!given.empty() && std::ranges::all_of(given, is_variadic));
}

/// A visit that touched nothing can still be about a cell, if it is given just two numbers and goes nowhere.
std::optional<Election> elect_by_default(std::span<const Sample> samples) {
    const auto is_bare = [](const Sample& sample) { return sample.touches.empty() && sample.moves.empty(); };
    if (samples.empty() || samples.front().numbers.size() != 2 || !std::ranges::all_of(samples, is_bare))
        return std::nullopt;
    return Election{{samples.front().numbers[0].slot, samples.front().numbers[1].slot}};
}

std::optional<Election> elect(const Sampled& sampled) {
    auto election = elect_slots(sampled.samples);
    return election ? election : elect_by_default(sampled.samples);
}

Fill fill_from(const Election& election, const Sampled& sampled) {
    return {.spread = election.spread,
            .weight = election.share * static_cast<double>(sampled.visits),
            .closeness = election.closeness,
            .to_neighbours = election.to_neighbours,
            .is_flat = election.is_flat,
            .has_third_axis = election.has_third_axis};
}

std::optional<Fill> recursion_of(const RawLog& log, const Cycle& cycle, const Sampling& sampling) {
    std::vector<std::pair<RawFunctionId, Election>> elected;
    for (const auto& [function, slots] : plain_recursion(log, cycle).functions) {
        if (auto election = elect(sampling.functions.at(function)))
            elected.emplace_back(function, std::move(*election));
    }
    if (elected.empty()) return std::nullopt;
    std::ranges::stable_sort(elected, std::greater(), [](const auto& each) {
        return std::pair(!each.second.slots.is_index(), each.second.score);
    });
    const Election& leader = elected.front().second;
    Fill fill = fill_from(leader, sampling.functions.at(elected.front().first));
    fill.weight = 0;
    for (const auto& [function, election] : elected) {
        // The functions must agree on the order of the axes, and a surface that both use tells it.
        const auto shared = std::ranges::find_if(
            election.swaps, [&](const auto& each) { return leader.swaps.contains(each.first); });
        const bool belongs = &election == &leader || (shared != election.swaps.end() &&
                                                      election.slots.is_index() == leader.slots.is_index());
        if (!belongs) continue;
        const bool is_reversed =
            shared != election.swaps.end() && shared->second != leader.swaps.at(shared->first);
        fill.functions[function] = is_reversed ? Slots{election.slots.b, election.slots.a} : election.slots;
        fill.weight += election.share * static_cast<double>(sampling.functions.at(function).visits);
    }
    return fill;
}

/// Whether the loop names its worklist on another line, as it must to add to it.
bool may_feed_itself(const RawLog& log, const SampledLoop& loop) {
    const RawSite& taking = log.sites()[loop.worklist.site];
    return loop.worklist.op == Op::Pop && !taking.name.is_missing() &&
           std::ranges::any_of(log.sites(), [&](const RawSite& site) {
               return site.function == taking.function && site.name == taking.name &&
                      site.line != taking.line && loop.worklist.loop.contains(site.line) &&
                      site.line != loop.worklist.loop.first;
           });
}

/// Backtracking adds a choice, recurses and takes the choice off again, which looks like a worklist of
/// indexes.
bool recurses_in(const RawLog& log, const SampledLoop& loop) {
    const RawFunction& function = log.functions()[loop.function];
    int line = function.lines.first;
    return std::ranges::any_of(log.source_of(function), [&](const std::string& code) {
        const std::size_t at = code.find(function.name + "(");
        return loop.worklist.loop.contains(line++) && at != std::string::npos &&
               (at == 0 || !is_word_byte(code[at - 1]));
    });
}

std::optional<Fill> loop_of(const RawLog& log, const SampledLoop& loop) {
    const bool feeds_itself =
        std::ranges::any_of(loop.samples, [](const Sample& sample) { return !sample.moves.empty(); });
    if (!feeds_itself && loop.worklist.op != Op::Pop) return std::nullopt;
    const auto election = elect(loop);
    if (!election) return std::nullopt;
    if ((election->slots.is_index() || election->is_flat) && recurses_in(log, loop)) return std::nullopt;
    const bool could_spread =
        loop.worklist.op == Op::Pop && (election->probes_neighbours || may_feed_itself(log, loop));
    if (election->spread == Spread::Nowhere && !could_spread) return std::nullopt;
    const bool is_indirect = loop.worklist.op == Op::Result || loop.worklist.op == Op::Assign;
    if (is_indirect && election->to_neighbours <= 0.5) return std::nullopt;
    Fill fill = fill_from(*election, loop);
    fill.functions[loop.function] = election->slots;
    fill.worklist = loop.worklist;
    // One turn may look at its item in several ways. The pop is the surest, and a mere assignment the least.
    const Op op = loop.worklist.op;
    fill.weight *= op == Op::Get ? 0.45 : op == Op::Result ? 0.4 : op == Op::Assign ? 0.1 : 1;
    return fill;
}

/// The loop over a cell's neighbours is a part of the call or the loop that took the cell.
bool is_inside(const Fill& inner, const Fill& outer) {
    if (!inner.worklist || inner.worklist->op == Op::Pop || !outer.has_cells() ||
        outer.spread == Spread::Nowhere || !outer.functions.contains(inner.functions.begin()->first))
        return false;
    return !outer.worklist ||
           (outer.worklist->op == Op::Pop && inner.worklist->boxes != outer.worklist->boxes &&
            inner.worklist->loop != outer.worklist->loop &&
            outer.worklist->loop.contains(inner.worklist->loop.first));
}

/// A loop may look at its first item, do its work, and only then pop it. If it pushes between the two, the
/// pushes tell which it worked on. Otherwise the look must fit clearly better.
bool only_discards(const Fill& pop, const Fill& peek) {
    if (!pop.worklist || !peek.worklist || pop.worklist->op != Op::Pop || peek.worklist->op != Op::Get ||
        !pop.worklist->loop.contains(peek.worklist->loop.first))
        return false;
    if (pop.worklist->pops_late && peek.worklist->pops_late) return peek.to_neighbours >= pop.to_neighbours;
    return pop.worklist->boxes == peek.worklist->boxes && peek.spread >= pop.spread &&
           peek.closeness > 1.2 * pop.closeness;
}

}  // namespace

Fill plain_recursion(const RawLog& log, const Cycle& cycle) {
    const bool has_worker =
        !std::ranges::all_of(cycle, [&](RawFunctionId id) { return only_passes_on(log, id); });
    Fill fill;
    for (const RawFunctionId function : cycle) {
        if (!has_worker || !only_passes_on(log, function)) fill.functions[function] = {};
    }
    return fill;
}

std::vector<Fill> find_fills(const RawLog& log, const std::vector<Cycle>& cycles, std::string_view wanted,
                             Stage stage) {
    const Sampling sampling = take_samples(log, cycles, stage);
    std::vector<Fill> fills;
    for (const Cycle& cycle : cycles) {
        auto fill = recursion_of(log, cycle, sampling);
        if (!fill) {
            fill = plain_recursion(log, cycle);
            for (const auto& [function, slots] : fill->functions)
                fill->weight += static_cast<double>(sampling.functions.at(function).visits);
        }
        fills.push_back(std::move(*fill));
    }
    for (const SampledLoop& loop : sampling.loops) {
        stage.progress.advance(stage.to);
        if (auto fill = loop_of(log, loop)) fills.push_back(std::move(*fill));
    }
    const std::vector<Fill> all = fills;
    std::erase_if(fills, [&](const Fill& fill) {
        return std::ranges::any_of(
            all, [&](const Fill& other) { return is_inside(fill, other) || only_discards(fill, other); });
    });
    // The look may be inside the loop over the neighbours, but its turn lasts until the pop.
    for (Fill& peek : fills) {
        const auto pop =
            std::ranges::find_if(all, [&](const Fill& each) { return only_discards(each, peek); });
        if (pop != all.end() && peek.worklist->pops_late) peek.worklist->loop = pop->worklist->loop;
    }
    std::erase_if(fills, [&](const Fill& fill) {
        return !wanted.empty() && std::ranges::none_of(fill.functions, [&](const auto& entry) {
            return log.functions()[entry.first].name == wanted;
        });
    });
    std::ranges::stable_sort(fills, std::greater(), [](const Fill& fill) {
        return std::tuple(fill.has_cells(), fill.spread, fill.spread != Spread::Nowhere || !fill.worklist,
                          fill.weight);
    });
    return fills;
}

std::string name_of(const Fill& fill, const RawLog& log) {
    if (fill.worklist) {
        const RawFunction& function = log.functions()[fill.functions.begin()->first];
        if (function.is(FunctionFlag::Module) || function.is(FunctionFlag::Anonymous))
            return fmt::format("the loop on line {}", fill.worklist->loop.first);
        return fmt::format("the loop in {}", function.name);
    }
    std::string names;
    for (const auto& [function, slots] : fill.functions)
        names.append(names.empty() ? "" : " and ").append(log.functions()[function].name);
    return names;
}

}  // namespace fillscope::capture
