#include "fillscope/capture/infer/follower.hpp"

namespace fillscope::capture {
namespace {

std::vector<bool> functions_of(const Fill& fill, const RawLog& log) {
    std::vector<bool> own(log.functions().size());
    for (const auto& [function, slots] : fill.functions) own[function] = true;
    return own;
}

}  // namespace

Follower::Follower(const RawLog& log, const Fill& fill, Stage stage, HistoryBuilder* notes)
    : fill_(fill), playback_(log, functions_of(fill, log), stage, notes), slots_(log.functions().size()) {
    for (const auto& [function, slots] : fill.functions) slots_[function] = slots;
    if (fill.functions.contains(top_level)) calls_.push_back({0, std::nullopt});
}

bool Follower::next() {
    cues_.clear();
    if (!playback_.next()) return false;
    const CallStack& stack = playback_.stack();
    for (const RawFrame& frame : stack.left()) close(frame);
    if (stack.opened()) open(stack.frames().back(), playback_.record());
    if (fill_.worklist && !calls_.empty()) follow_loop(playback_.record());
    return true;
}

std::optional<Pair> Follower::cell_in(std::span<const Datum> values, Slots slots) {
    if (slots.empty()) return std::nullopt;
    find_numbers(playback_.heap(), values, numbers_);
    return slots.cell_in(numbers_);
}

void Follower::start(std::optional<Pair> cell) {
    ++runs_;
    in_run_ = true;
    add_cue(Cue::What::Start, cell);
}

void Follower::open(const RawFrame& frame, const Record& record) {
    const RawSiteId site = playback_.stack().frames()[frame.caller].site;
    if (!is_fills(frame.function)) return add_cue(Cue::What::Open, std::nullopt, site, &frame);
    const auto given = fill_.worklist ? std::nullopt : cell_in(record.words, *slots_[frame.function]);
    const bool is_seed = !cell();
    if (!fill_.worklist && calls_.empty()) start(given);
    if (given && cell() && given != cell()) add_cue(Cue::What::Reach, given, site);
    add_cue(Cue::What::Open, given, site, &frame);
    if (given) add_cue(Cue::What::Begin, given, site, nullptr, is_seed);
    calls_.push_back({frame.serial, given});
}

void Follower::end_visit(const RawFrame* frame) {
    if (cell()) add_cue(Cue::What::End, std::exchange(calls_.back().cell, std::nullopt), no_raw_site, frame);
}

void Follower::close(const RawFrame& frame) {
    if (!calls_.empty() && calls_.back().frame == frame.serial) {
        end_visit(&frame);
        calls_.pop_back();
        if (calls_.empty()) in_run_ = is_looping_ = false;
    }
    add_cue(Cue::What::Close, std::nullopt, frame.result_site, &frame);
}

/// A helper that takes the item may also serve other loops.
bool Follower::is_in_loop() const {
    const std::vector<RawFrame>& frames = playback_.stack().frames();
    std::size_t index = playback_.stack().running();
    if (frames[index].serial == calls_.back().frame) return true;
    for (std::size_t look = 0;
         look < helper_depth && index != 0 && frames[index].serial != calls_.back().frame; ++look)
        index = frames[index].caller;
    const RawSiteId site = frames[index].site;
    return frames[index].serial == calls_.back().frame && site != no_raw_site &&
           fill_.worklist->loop.contains(playback_.log().sites()[site].line);
}

void Follower::follow_loop(const Record& record) {
    const Worklist& worklist = *fill_.worklist;
    if (record.op == Op::Line) {
        const RawSite& site = playback_.log().sites()[record.subject];
        if (!fill_.has_cells())
            return in_run_ || !is_fills(site.function) || !worklist.loop.contains(site.line)
                       ? void()
                       : start(std::nullopt);
        if (!is_looping_ || !is_fills(site.function) || worklist.loop.contains(site.line)) return;
        is_looping_ = false;
        end_visit();
        in_run_ = pending_count_ > 0;
        if (!in_run_) add_cue(Cue::What::Drain);
        return;
    }
    const bool has_box = record.has_box() || record.op == Op::Object;
    if (!has_box && record.op != worklist.op) return;
    const ObjectId box = has_box ? playback_.heap().id_of(record.box()) : 0;
    if (record.op == Op::Pop && worklist.is_taken_from(box)) awaits_pop_ = false;
    if (record.op == worklist.op && record.subject == worklist.partner) partner_item_ = item_taken(record);
    if (worklist.takes_in(record, playback_.log()) || worklist.looks_in(record, box))
        return (box == 0 || worklist.boxes.contains(box) || record.box() != last_item_) && is_in_loop()
                   ? take(record, box)
                   : void();
    const bool may_add = record.op == Op::Push || record.op == Op::Set || record.op == Op::Object;
    if (may_add && worklist.is_taken_from(box)) add(record, box);
}

Follower::Pending& Follower::pending_at(Pair cell) {
    return pending_[std::uint64_t{static_cast<std::uint32_t>(cell.a)} << 32 |
                    static_cast<std::uint32_t>(cell.b)];
}

void Follower::push(Pair to) {
    Pending& pending = pending_at(to);
    ++pending.count;
    ++pending_count_;
    pending.by_visit = cell().has_value();
    const RawSiteId site =
        playback_.record().op == Op::Object ? playback_.stack().site() : playback_.record().subject;
    if (cell() && to != cell()) add_cue(Cue::What::Reach, to, site);
    add_cue(Cue::What::Push, to, site);
}

void Follower::add(const Record& record, ObjectId box) {
    const Worklist& worklist = *fill_.worklist;
    if (!cell()) {
        // What is added between visits may be the start of another run, so it waits for the next take.
        if (const auto known = boxes_.find(box); known != boxes_.end()) known->second = true;
    } else if (record.op == Op::Object) {
        playback_.apply();
        if (boxes_.try_emplace(box, false).second) announce(box, 0);
    } else if (const auto item = item_added(record, playback_.heap())) {
        const bool is_set = playback_.heap()[box].kind() == ObjectKind::Set;
        if (record.op == Op::Set && !is_set && !worklist.adds_by_subscript) return;
        std::array items{std::exchange(half_added_, {}), *item};
        const bool has_partner = worklist.partner != no_raw_site;
        if (has_partner && items[0].is_missing()) {
            half_added_ = *item;
            return;
        }
        if (has_partner && worklist.reverses(box)) std::swap(items[0], items[1]);
        if (const auto to = cell_in_item(std::span(items).last(has_partner ? 2 : 1))) push(*to);
    }
}

void Follower::take(const Record& record, ObjectId box) {
    const Worklist& worklist = *fill_.worklist;
    const std::array items{partner_item_, item_taken(record)};
    const auto at = cell_in_item(std::span(items).last(worklist.partner != no_raw_site ? 2 : 1));
    if (!at) return;
    last_item_ = items[1];
    // Such a loop may look at its item again for each neighbour.
    if (std::exchange(awaits_pop_, worklist.pops_late && record.op == Op::Get) && at == cell()) return;
    end_visit();
    const auto is_known = [&] {
        return boxes_.contains(box) || (pending_at(*at).count > 0 && pending_at(*at).by_visit);
    };
    if (!in_run_ || (!is_looping_ && !is_known())) {
        pending_ = {};
        boxes_ = {};
        pending_count_ = 0;
        start(at);
    }
    is_looping_ = true;
    half_added_ = {};
    const auto [known, is_new] = boxes_.try_emplace(box, false);
    const bool goes_by_index = record.op == Op::Get || record.op == Op::Item;
    if (is_new || std::exchange(known->second, false))
        announce(box, goes_by_index && record.key().is_integer() ? record.key().integer() : 0);
    if (pending_at(*at).count == 0) push(*at);
    Pending& pending = pending_at(*at);
    --pending.count;
    --pending_count_;
    calls_.back().cell = at;
    add_cue(Cue::What::Begin, at, playback_.site(), nullptr, !pending.by_visit);
}

/// Pushes what a worklist holds that is not yet pending, as in `deque([start])`.
void Follower::announce(ObjectId box, int from) {
    const Worklist& worklist = *fill_.worklist;
    const Object& list = playback_.heap()[box];
    // A subscript that counts down, or a list that was made at its full size, does not tell what is pending.
    if (worklist.partner != no_raw_site ||
        (worklist.op == Op::Get && (worklist.adds_by_subscript || from < 0)))
        return;
    std::map<Pair, int> held;
    int index = 0;
    list.for_each([&](Datum key, Datum value) {
        const bool is_key = list.kind() == ObjectKind::Set || (!list.is_sequence() && worklist.op != Op::Get);
        const auto at =
            index++ < from && list.is_sequence() ? std::nullopt : cell_in_item({is_key ? &key : &value, 1});
        if (at && ++held[*at] > pending_at(*at).count) push(*at);
    });
}

}  // namespace fillscope::capture
