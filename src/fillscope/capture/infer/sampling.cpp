#include "fillscope/capture/infer/sampling.hpp"

#include <algorithm>
#include <deque>

#include "fillscope/capture/infer/idle_touches.hpp"
#include "fillscope/capture/infer/late_pops.hpp"
#include "fillscope/capture/log/cells.hpp"

namespace fillscope::capture {
namespace {

constexpr std::size_t first_samples = 60, most_samples = 300, most_tries = 20'000;
constexpr std::size_t most_touches = 64, most_moves = 24, most_records_a_turn = 4000;

/// After its first few, visits are sampled ever more rarely, so that one odd board at the start decides
/// nothing.
struct SampleSource {
    std::deque<Sample> samples;
    std::size_t visits = 0, next_due = 0, tries = 0, idle = 0;

    Sample* begin() {
        if (++visits < next_due || samples.size() == most_samples || ++tries > most_tries) return nullptr;
        if (samples.size() >= first_samples) next_due = visits + visits / 24;
        return &samples.emplace_back(Sample{.visit = visits});
    }

    /// Most of a sweep's visits may go nowhere, so only some of those are kept.
    void end(const Sample* sample) {
        if (sample != &samples.back() || !sample->moves.empty() || ++idle <= first_samples) return;
        samples.pop_back();
        next_due = 0;
    }
};

struct LoopSource : SampleSource {
    RawFunctionId function = top_level;
    Worklist worklist;
    std::unordered_map<std::int32_t, ObjectId> taken;  // From which box each item last came.
    std::unordered_set<std::int32_t> added;
    std::unordered_map<ObjectId, std::size_t> makers;  // The visit in which each record was made.
    ObjectId last_box = 0;
};

struct OpenCall {
    std::uint32_t frame;
    Sample* sample;
};

struct OpenTurn {
    LoopSource* source;
    Sample* sample;
    Datum item;
    std::size_t frame;
    std::size_t since;
};

/// Joins each two numbers that were added in turn.
void pair_up(std::vector<SampledMove>& moves, const Worklist& worklist, const Heap& heap) {
    std::vector<SampledMove> pairs;
    for (std::size_t index = 1; index < moves.size(); index += 2) {
        std::array items{moves[index - 1].item, moves[index].item};
        if (worklist.reverses(moves[index].box)) std::swap(items[0], items[1]);
        find_numbers(heap, items, pairs.emplace_back(moves[index]).numbers);
    }
    moves = std::move(pairs);
}

class Sampler {
public:
    Sampler(const RawLog& log, const std::vector<Cycle>& cycles, Stage stage)
        : log_(log),
          playback_(log, std::vector<bool>(log.functions().size(), true), stage),
          is_recursive_(log.functions().size()),
          calls_(log.functions().size()),
          open_calls_(log.functions().size()),
          sources_at_(log.sites().size()),
          has_grown_(log.object_count()) {
        for (const Cycle& cycle : cycles) {
            for (const RawFunctionId function : cycle) is_recursive_[function] = 1;
        }
    }

    Sampling take() && {
        while (playback_.next()) watch(playback_.record());
        Sampling sampling;
        for (RawFunctionId function = 0; function < calls_.size(); ++function) {
            SampleSource& source = calls_[function];
            std::ranges::for_each(source.samples, drop_idle_touches);
            if (source.visits > 0)
                sampling.functions[function] = {{source.samples.begin(), source.samples.end()},
                                                source.visits};
        }
        for (LoopSource& source : loops_) sampling.loops.push_back(finished(source));
        return sampling;
    }

private:
    const Heap& heap() const { return playback_.heap(); }
    const std::vector<RawFrame>& frames() const { return playback_.stack().frames(); }

    void watch(const Record& record) {
        for (const RawFrame& frame : playback_.stack().left()) end_call(frame);
        if (!turns_.empty() && (record.op == Op::Line || record.op == Op::Leave || record.op == Op::Enter))
            end_turns(record);
        if (record.op == Op::Enter && is_recursive_[record.subject] != 0) begin_call(record);
        if (record.op == Op::Object && !turns_.empty()) watch_made(record);
        // A queue that is unpacked, as in `[first, ...rest] = queue`, shows only in the variable that gets
        // its item.
        const bool is_unpacked =
            record.op == Op::Assign && (is_node(heap(), record.value()) ||
                                        (record.value() != last_take_.item && is_pushed(record.value())));
        if (is_unpacked || (record.op == Op::Result && !record.value().is_integer())) watch_take(record, 0);
        if (!record.has_box()) return;

        const ObjectId box = heap().id_of(record.box());
        if (record.op == Op::Push || record.op == Op::Set) {
            watch_add(record, box);
        } else if (record.op == Op::Delete && record.key().is_integer() &&
                   heap()[box].kind() != ObjectKind::Set) {
            return;
        } else if (box != 0 && record.op != Op::Has && !item_taken(record).is_missing()) {
            if (record.op == Op::Item && is_table_of_steps(heap(), box)) return;
            const bool may_take = record.op != Op::Get || !sources_at_[record.subject].empty() ||
                                  (has_grown_[box] != 0 && record.key().is_integer());
            // In `queue[0][1]`, the second subscript is of the item.
            if (may_take && record.box() != last_take_.item) watch_take(record, box);
        }
        if (record.op == Op::Item) return;
        for (const Access& access : playback_.accesses()) watch(access, record);
    }

    bool is_pushed(Datum item) const {
        return !item.is_integer() && !item.is_text() && last_pushes_.contains(item.bits);
    }

    /// A node has no cell yet when it is made, so that turn's move is added once the node is taken.
    void credit_maker(LoopSource& source, Datum node) {
        const auto made = source.makers.extract(heap().id_of(node));
        if (!made || heap()[node].made_at == playback_.site()) return;
        const auto maker = std::ranges::find(source.samples, made.mapped(), &Sample::visit);
        if (maker == source.samples.end() || maker->moves.size() == most_moves) return;
        find_numbers(heap(), {&node, 1},
                     maker->moves.emplace_back(SampledMove{.item = node, .op = Op::Assign}).numbers);
    }

    void begin_call(const Record& record) {
        std::vector<OpenCall>& open = open_calls_[record.subject];
        Sample* caller = open.empty() ? nullptr : open.back().sample;
        if (caller != nullptr && caller->moves.size() < most_moves)
            find_numbers(heap(), record.words, caller->moves.emplace_back().numbers);
        Sample* sample = calls_[record.subject].begin();
        if (sample != nullptr) find_numbers(heap(), record.words, sample->numbers);
        open.push_back({frames().back().serial, sample});
    }

    void end_call(const RawFrame& frame) {
        std::vector<OpenCall>& open = open_calls_[frame.function];
        if (open.empty() || open.back().frame != frame.serial) return;
        if (open.back().sample != nullptr) calls_[frame.function].end(open.back().sample);
        open.pop_back();
    }

    /// What a recursion does inside a turn is not the loop's doing.
    void end_turns(const Record& record) {
        const bool recurses = record.op == Op::Enter && is_recursive_[record.subject] != 0;
        std::erase_if(turns_, [&](const OpenTurn& turn) {
            const bool has_left_loop =
                record.op == Op::Line && turn.frame == playback_.stack().running() &&
                !turn.source->worklist.loop.contains(log_.sites()[record.subject].line);
            const bool is_over = has_left_loop || turn.frame >= frames().size() ||
                                 playback_.time() - turn.since > most_records_a_turn ||
                                 (recurses && is_recursive_[turn.source->function] != 0);
            if (is_over) turn.source->end(turn.sample);
            return is_over;
        });
    }

    /// The frame whose loop is running at a site, and that loop.
    std::pair<std::size_t, Lines> loop_around(RawSiteId site, bool is_result) const {
        std::size_t index = playback_.stack().running();
        for (std::size_t look = 0; look < helper_depth && site != no_raw_site; ++look) {
            const Lines loop = log_.sites()[site].loop;
            if (!loop.empty() && !(is_result && look == 0)) return {index, loop};
            if (index == 0 || is_recursive_[frames()[index].function] != 0) break;
            index = frames()[index].caller;
            site = frames()[index].site;
        }
        return {};
    }

    int line_in(std::size_t frame) const {
        return frames()[frame].site == no_raw_site ? 0 : log_.sites()[frames()[frame].site].line;
    }

    LoopSource& source_for(const Record& record, RawFunctionId function, Lines loop) {
        std::vector<LoopSource*>& sources = sources_at_[record.subject];
        for (LoopSource* source : sources) {
            if (source->function == function && source->worklist.loop == loop) return *source;
        }
        for (LoopSource& source : loops_) {
            if (source.function == function && source.worklist.loop == loop &&
                source.worklist.takes_in(record, log_))
                return *sources.emplace_back(&source);
        }
        LoopSource& source = *sources.emplace_back(&loops_.emplace_back());
        source.function = function;
        source.worklist = {.site = record.subject, .op = record.op, .loop = loop};
        constexpr std::size_t records_between_partners = 6;
        const bool has_partner = item_taken(record).is_integer() && last_take_.item.is_integer() &&
                                 last_take_.site != record.subject && last_take_.op == record.op &&
                                 playback_.time() - last_take_.time <= records_between_partners;
        if (has_partner) source.worklist.partner = last_take_.site;
        source.worklist.is_stack =
            record.op == Op::Pop &&
            (record.key() == Datum::of_integer(-1) ||
             (record.key() == Datum::of_integer(0) && last_front_push_ == heap().id_of(record.box())));
        return source;
    }

    void watch_take(const Record& record, ObjectId box) {
        const auto [frame, loop] = loop_around(playback_.site(), record.op == Op::Result);
        if (loop.empty()) return;
        late_pops_.watch_take(record, box, line_in(frame));
        LoopSource& source = source_for(record, frames()[frame].function, loop);
        const Datum item = item_taken(record);
        const Take before =
            std::exchange(last_take_, {record.subject, record.op, item, box, playback_.time()});
        const bool has_partner = source.worklist.partner != no_raw_site;
        if (std::exchange(source.last_box, box) != box) source.worklist.boxes.insert(box);
        if (has_partner && before.site == source.worklist.partner)
            source.worklist.partner_boxes.insert(before.box);
        if (source.visits < most_tries && !item.is_integer()) source.taken[item.bits] = box;

        if (record.op == Op::Assign) credit_maker(source, item);
        if (const auto open = std::ranges::find(turns_, &source, &OpenTurn::source); open != turns_.end()) {
            source.end(open->sample);
            turns_.erase(open);
        }
        Sample* sample = source.begin();
        if (sample == nullptr) return;
        const std::array items{before.item, item};
        find_numbers(heap(), std::span(items).last(has_partner ? 2 : 1), sample->numbers);
        if (sample->numbers.empty()) return source.end(sample);
        turns_.push_back({&source, sample, item, frame, playback_.time()});
    }

    void add_move(const OpenTurn& turn, Datum item, ObjectId box, Op op) {
        // Counted by their kind, or a scanline's painting would leave no room for its pushes.
        const auto alike =
            static_cast<std::size_t>(std::ranges::count(turn.sample->moves, op, &SampledMove::op));
        if (alike == most_moves || (item == turn.item && !item.is_integer())) return;
        SampledMove move{{}, item, box, heap().newest(), op, playback_.time()};
        find_numbers(heap(), {&item, 1}, move.numbers);
        if (!move.numbers.empty()) turn.sample->moves.push_back(std::move(move));
    }

    void watch_add(const Record& record, ObjectId box) {
        if (record.op == Op::Push || record.key().is_integer()) has_grown_[box] = 1;
        if (record.op == Op::Push)
            late_pops_.watch_push(box, line_in(loop_around(playback_.site(), false).first));
        if (record.op == Op::Push) last_front_push_ = record.key() == Datum::of_integer(0) ? box : 0;
        if (record.op == Op::Push && !record.value().is_integer() &&
            (last_pushes_.size() < most_tries || is_pushed(record.value())))
            last_pushes_[record.value().bits] = {box, {}, playback_.time()};
        const auto item = turns_.empty() || box == 0 ? std::nullopt : item_added(record, heap());
        for (const OpenTurn& turn : std::span(turns_).first(item ? turns_.size() : 0)) {
            turn.source->added.insert(item->bits);
            if (record.op == Op::Set && turn.source->worklist.op == Op::Assign && is_node(heap(), *item))
                continue;
            add_move(turn, *item, box, heap()[box].kind() == ObjectKind::Set ? Op::Push : record.op);
        }
    }

    /// A worklist may be made anew each turn, as in `queue = queue[1:] + fresh`.
    void watch_made(const Record& record) {
        const std::span<const Datum> items = record.description().items;
        for (const OpenTurn& turn : turns_) {
            if (turn.source->worklist.op == Op::Assign && record.description().kind == ObjectKind::Record &&
                heap()[record.box()].made_at == no_raw_site)
                turn.source->makers[record.box().number()] = turn.sample->visit;
            for (const Datum item : items.last(std::min(items.size(), most_moves))) {
                if (item.is_integer() || turn.source->taken.contains(item.bits)) continue;
                if (turn.source->added.insert(item.bits).second)
                    add_move(turn, item, heap().id_of(record.box()), Op::Object);
            }
        }
    }

    /// In `for n in [[r - 1, c], [r + 1, c], …]`, n[0] is no subscript of a grid.
    bool lists_neighbours(const Access& access, const Sample& sample) const {
        if (access.shape != Shape::Nested || access.extent.b != 2 || access.extent.a < 3 || access.writes)
            return false;
        const auto are_its_cell = [&](const Number& first, const Number& second) {
            return is_table_of_neighbours(heap(), access.grid, {first.value, second.value});
        };
        return std::ranges::adjacent_find(sample.numbers, are_its_cell) != sample.numbers.end();
    }

    void watch(const Access& access, const Record& record) {
        std::optional<bool> is_evidence;
        const auto add_to = [&](Sample* sample) {
            if (sample == nullptr || sample->touches.size() == most_touches) return;
            if (!is_evidence)
                is_evidence =
                    access.grid != 0 && !access.is_too_short() && !is_table_of_steps(heap(), access.grid);
            if (!*is_evidence || lists_neighbours(access, *sample)) return;
            const Datum value = record.op == Op::Get ? record.value() : Datum{};
            sample->touches.push_back(
                {access, sample->moves.size(),
                 value.is_integer() ? Pair{0, value.integer()} : heap().pair_in(value)});
        };
        for (const OpenTurn& turn : turns_) add_to(turn.sample);
        std::size_t index = playback_.stack().running();
        for (std::size_t look = 0; look < helper_depth && index != 0;
             ++look, index = frames()[index].caller) {
            const std::vector<OpenCall>& open = open_calls_[frames()[index].function];
            if (!open.empty() && open.back().frame == frames()[index].serial) add_to(open.back().sample);
        }
    }

    SampledLoop finished(LoopSource& source) const {
        SampledLoop loop{{{source.samples.begin(), source.samples.end()}, source.visits},
                         source.function,
                         std::move(source.worklist)};
        Worklist& worklist = loop.worklist;
        worklist.boxes.erase(0);
        const auto is_popped_late = [&](ObjectId box) { return late_pops_.happen_to(box); };
        worklist.pops_late = worklist.op == Op::Pop ? late_pops_.happen_at(worklist.site)
                                                    : std::ranges::any_of(worklist.boxes, is_popped_late);
        const auto is_push = [&](const SampledMove& move) {
            return move.op == Op::Push && worklist.is_taken_from(move.box);
        };
        worklist.adds_by_subscript = std::ranges::none_of(
            loop.samples, [&](const Sample& sample) { return std::ranges::any_of(sample.moves, is_push); });
        const auto feeds = [&](const SampledMove& move) {
            if (move.op == Op::Set && !worklist.adds_by_subscript) return false;
            if (move.op == Op::Assign || worklist.is_taken_from(move.box)) return true;
            // It may get there by way of another list.
            const auto pushed = last_pushes_.find(move.item.bits);
            if (move.op == Op::Push && pushed != last_pushes_.end() && pushed->second.time > move.time &&
                worklist.is_taken_from(pushed->second.box))
                return true;
            const auto taken = source.taken.find(move.item.bits);
            return taken != source.taken.end() &&
                   (taken->second > move.newest || worklist.op == Op::Result ||
                    (worklist.op == Op::Assign && move.op == Op::Push && heap()[move.box].is_sequence()));
        };
        for (Sample& sample : loop.samples) {
            std::vector<std::size_t> kept_before{0};
            for (const SampledMove& move : sample.moves)
                kept_before.push_back(kept_before.back() + (feeds(move) ? 1 : 0));
            std::erase_if(sample.moves, std::not_fn(feeds));
            drop_idle_touches(sample);
            const bool has_partner = worklist.partner != no_raw_site;
            if (has_partner) pair_up(sample.moves, worklist, heap());
            for (Touch& touch : sample.touches)
                touch.next_move = kept_before[touch.next_move] / (has_partner ? 2 : 1);
            std::erase_if(sample.touches, [&](const Touch& touch) {
                return worklist.is_taken_from(touch.access.grid) &&
                       (touch.access.shape != Shape::Keyed || touch.access.writes);
            });
        }
        return loop;
    }

    struct Take {
        RawSiteId site = no_raw_site;
        Op op = Op::Pop;
        Datum item;
        ObjectId box = 0;
        std::size_t time = 0;
    };

    const RawLog& log_;
    LogPlayback playback_;
    std::vector<std::uint8_t> is_recursive_;
    std::vector<SampleSource> calls_;
    std::vector<std::vector<OpenCall>> open_calls_;
    std::deque<LoopSource> loops_;
    std::vector<std::vector<LoopSource*>> sources_at_;
    std::vector<OpenTurn> turns_;
    std::vector<std::uint8_t> has_grown_;
    std::unordered_map<std::int32_t, Link> last_pushes_;  // By item.
    LatePops late_pops_;
    Take last_take_;
    ObjectId last_front_push_ = 0;
};

}  // namespace

Sampling take_samples(const RawLog& log, const std::vector<Cycle>& cycles, Stage stage) {
    return Sampler(log, cycles, stage).take();
}

}  // namespace fillscope::capture
