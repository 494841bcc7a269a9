#include "fillscope/capture/find_fill.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fillscope::capture {
namespace {

constexpr std::size_t samples_kept = 300;
constexpr std::size_t accesses_before = 12, accesses_after = 24;
/// A queue class and a helper may stand between a loop and its push or pop.
constexpr std::size_t helper_depth = 4;

/// The calls of one function, or the pushes or pops at one site.
struct Sampler {
    std::vector<Sample> samples;
    std::size_t count = 0;
};

/// A site that takes items from a list, and the loop that was running then.
struct Taker {
    std::uint32_t site;
    std::uint32_t function;
    int first_line;
    int last_line;

    friend auto operator<=>(const Taker&, const Taker&) = default;
};

struct Taking {
    Sampler source;
    std::unordered_set<ObjectId> boxes;
    bool feeds_itself = false;
    bool pops = false;
};

struct RunningLoop {
    std::size_t depth;
    Taker taker;
};

class FillSearch {
public:
    FillSearch(const RawLog& log, Stage stage)
        : log_(log),
          playback_(log, stage),
          worklist_(log),
          calls_(log.functions().size()),
          callees_(calls_.size()) {
        while (playback_.next()) watch(playback_.record());
    }

    void add_recursions(std::string_view wanted, std::vector<Fill>& fills) const {
        std::vector<std::set<std::uint32_t>> reach;
        for (std::uint32_t function = 0; function < calls_.size(); ++function)
            reach.push_back(reached_from(function));
        std::set<std::uint32_t> done;
        for (std::uint32_t function = 1; function < calls_.size(); ++function) {
            if (calls_[function].count == 0 || done.contains(function)) continue;
            std::vector<std::uint32_t> cycle;
            for (const std::uint32_t other : reach[function]) {
                if (reach[other].contains(function)) cycle.push_back(other);
            }
            const RawFunction& about = log_.functions()[function];
            if (cycle.empty() && (about.names_itself || about.name == wanted)) cycle = {function};
            done.insert(cycle.begin(), cycle.end());
            if (Fill fill = recursion_of(cycle); !fill.functions.empty()) fills.push_back(std::move(fill));
        }
    }

    void add_loops(std::vector<Fill>& fills) const {
        for (const auto& [taker, taking] : takings_) {
            if (!taking.feeds_itself && !taking.pops) continue;
            std::vector<Sample> samples = taking.source.samples;
            for (const auto& [site, source] : pushes_) {
                std::ranges::copy_if(
                    source.samples, std::back_inserter(samples),
                    [&boxes = taking.boxes](const Sample& push) { return boxes.contains(push.box); });
            }
            const auto election = elect_slots(samples);
            if (!election) continue;
            // A loop that never added a cell counts only if there is nothing else.
            const double weight =
                taking.feeds_itself ? election->share * static_cast<double>(taking.source.count) : 0;
            fills.push_back({{{taker.function, election->slots}},
                             taker.site,
                             taking.boxes,
                             {taker.first_line, taker.last_line},
                             weight});
        }
    }

private:
    void watch(const Record& record) {
        const Heap& heap = playback_.heap();
        while (!loops_.empty() && has_ended(loops_.back())) loops_.pop_back();
        if (record.op == Op::Enter) {
            callees_[playback_.stack().back().caller].insert(record.subject);
            sample(calls_[record.subject], record.words, 0);
        } else if (worklist_.takes(record, heap)) {
            watch_take(record);
        } else if (WorklistReader::adds(record, heap)) {
            watch_add(record);
        }
        for (const Access& access : playback_.accesses()) watch_access(access);
    }

    bool has_ended(const RunningLoop& loop) const {
        if (loop.depth >= playback_.stack().size()) return true;
        const std::uint32_t site = playback_.stack()[loop.depth].site;
        return site == no_raw_site ||
               !Lines{loop.taker.first_line, loop.taker.last_line}.contains(log_.sites()[site].line);
    }

    std::optional<RunningLoop> loop_around(std::uint32_t taking_site) const {
        const std::vector<Frame>& stack = playback_.stack();
        for (std::size_t down = 1; down <= std::min(helper_depth, stack.size()); ++down) {
            const Frame& frame = stack[stack.size() - down];
            const bool is_own = log_.sites()[taking_site].function == frame.function;
            if (frame.site == no_raw_site) continue;
            const Lines loop = log_.sites()[is_own ? taking_site : frame.site].loop;
            if (loop.first != 0)
                return RunningLoop{stack.size() - down, {taking_site, frame.function, loop.first, loop.last}};
        }
        return std::nullopt;
    }

    void watch_take(const Record& record) {
        const auto loop = loop_around(record.subject);
        if (!loop) return;
        const auto is_same = [&](const RunningLoop& other) {
            return other.depth == loop->depth && other.taker == loop->taker;
        };
        const auto nearby = std::span(loops_).last(std::min(loops_.size(), 4 * helper_depth));
        if (std::ranges::none_of(nearby, is_same)) loops_.push_back(*loop);

        const ObjectId box = playback_.heap().id_of(record.box());
        Taking& taking = takings_[loop->taker];
        taking.boxes.insert(box);
        taking.pops = taking.pops || record.op == Op::Pop;
        taking.feeds_itself = taking.feeds_itself || fed_.contains({box, record.subject});
        sample(taking.source, record.words.last(1), box);
    }

    void watch_add(const Record& record) {
        const ObjectId box = playback_.heap().id_of(record.box());
        for (const RunningLoop& loop : std::span(loops_).last(std::min(loops_.size(), 4 * helper_depth))) {
            fed_.insert({box, loop.taker.site});
        }
        const Word item = WorklistReader::added(record, playback_.heap());
        sample(pushes_[record.subject], {&item, 1}, box);
    }

    void sample(Sampler& source, std::span<const Word> values, ObjectId box) {
        ++source.count;
        std::erase(listening_, &source);
        if (source.samples.size() == samples_kept) return;
        Sample& added = source.samples.emplace_back();
        find_numbers(playback_.heap(), values, added.numbers);
        added.box = box;
        std::ranges::copy_if(recent_, std::back_inserter(added.before),
                             [&](const Access& access) { return is_evidence(access, added); });
        listening_.push_back(&source);
    }

    bool is_evidence(const Access& access, const Sample& sample) const {
        return access.grid != 0 && access.grid != sample.box &&
               !is_table_of_steps(playback_.heap(), access.grid);
    }

    void watch_access(const Access& access) {
        recent_[accesses_++ % accesses_before] = access;
        for (Sampler* source : listening_) {
            if (is_evidence(access, source->samples.back())) source->samples.back().after.push_back(access);
        }
        std::erase_if(listening_, [](const Sampler* source) {
            return source->samples.back().after.size() >= accesses_after;
        });
    }

    std::set<std::uint32_t> reached_from(std::uint32_t function) const {
        std::set<std::uint32_t> reached;
        for (std::vector<std::uint32_t> pending{function}; !pending.empty();) {
            const std::uint32_t caller = pending.back();
            pending.pop_back();
            for (const std::uint32_t callee : callees_[caller]) {
                if (reached.insert(callee).second) pending.push_back(callee);
            }
        }
        return reached;
    }

    /// Leaves out what only passes the call along: a decorator, or the callback of a forEach.
    Fill recursion_of(std::vector<std::uint32_t> cycle) const {
        std::ranges::stable_sort(cycle, {},
                                 [&](std::uint32_t id) { return log_.functions()[id].is_anonymous; });
        Fill fill;
        SurfaceId favourite = 0;
        for (const std::uint32_t function : cycle) {
            if (log_.functions()[function].is_anonymous && !fill.functions.empty()) break;
            const auto election = elect_slots(calls_[function].samples, favourite);
            if (!election) continue;
            if (!fill.functions.empty() && fill.uses_index() != election->slots.is_index()) {
                if (!fill.uses_index()) continue;
                fill = {};
                favourite = 0;
            }
            if (favourite == 0) favourite = election->favourite;
            fill.functions.emplace(function, election->slots);
            fill.weight += election->share * static_cast<double>(calls_[function].count);
        }
        return fill;
    }

    const RawLog& log_;
    Playback playback_;
    WorklistReader worklist_;
    std::vector<Sampler> calls_;
    std::vector<std::set<std::uint32_t>> callees_;
    std::map<std::uint32_t, Sampler> pushes_;
    std::map<Taker, Taking> takings_;
    std::vector<RunningLoop> loops_;
    std::set<std::pair<ObjectId, std::uint32_t>>
        fed_;  // A list, and the taking site of a loop that added to it.
    std::array<Access, accesses_before> recent_{};
    std::size_t accesses_ = 0;
    std::vector<Sampler*> listening_;  // Their last samples still collect accesses.
};

}  // namespace

bool WorklistReader::adds(const Record& record, const Heap& heap) {
    if (record.op != Op::Push && record.op != Op::Set) return false;
    if (heap.id_of(record.box()) == 0) return false;
    return record.op == Op::Push || record.key().is_integer() || heap[record.box()].kind == Kind::Set;
}

Word WorklistReader::added(const Record& record, const Heap& heap) {
    return heap[record.box()].kind == Kind::Set ? record.key() : record.value();
}

bool WorklistReader::takes(const Record& record, const Heap& heap) {
    if (record.op != Op::Pop && record.op != Op::Item && record.op != Op::Get) return false;
    const ObjectId box = heap.id_of(record.box());
    if (box == 0 || record.value().is_missing()) return false;
    if (record.op != Op::Get) return true;
    // Only a second look at the front is not a step: reading index 0 later on starts the queue again.
    int& head = heads_[box];
    const bool is_next =
        record.key() == Word::of_integer(head) || (head > 1 && record.key() == Word::of_integer(0));
    if (is_next) head = record.key().integer() + 1;
    return is_next;
}

std::vector<Fill> find_fills(const RawLog& log, std::string_view function, Stage stage) {
    const std::string_view wanted = function.substr(function.rfind('.') + 1);  // Allows Class.method.
    const FillSearch search(log, stage);
    std::vector<Fill> fills;
    search.add_loops(fills);
    search.add_recursions(wanted, fills);
    std::erase_if(fills, [&](const Fill& fill) {
        return !wanted.empty() && std::ranges::none_of(fill.functions, [&](const auto& entry) {
            return log.functions()[entry.first].name == wanted;
        });
    });
    // Other recursions, such as a sort or a union-find, index flat lists too, so two coordinates come first.
    std::ranges::stable_sort(fills, std::greater(), [](const Fill& fill) {
        return std::tuple(fill.weight > 0, !fill.uses_index(), fill.weight);
    });
    return fills;
}

std::string name_of(const Fill& fill, const RawLog& log) {
    if (fill.is_loop()) {
        const std::uint32_t function = fill.functions.begin()->first;
        if (function == top_level) return fmt::format("the loop on line {}", fill.loop.first);
        return fmt::format("the loop in {}", log.functions()[function].name);
    }
    std::string names;
    for (const auto& [function, slots] : fill.functions) {
        names.append(names.empty() ? "" : " and ").append(log.functions()[function].name);
    }
    return names;
}

}  // namespace fillscope::capture
