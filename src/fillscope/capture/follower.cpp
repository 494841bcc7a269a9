#include "fillscope/capture/follower.hpp"

namespace fillscope::capture {

Follower::Follower(const RawLog& log, const Fill& fill, Stage stage)
    : fill_(fill), playback_(log, stage), worklist_(log) {}

bool Follower::next() {
    moves_.clear();
    cell_before_ = cell();
    const std::uint32_t site = playback_.site();
    if (!playback_.next()) return false;
    const Record& record = playback_.record();

    std::size_t depth = playback_.stack().size() + playback_.left().size();
    for (const Frame& frame : playback_.left()) {
        if (!in_run() || calls_.back().depth != depth--) continue;
        moves_.push_back({Move::What::Return, calls_.back().cell, frame.result_site, frame});
        calls_.pop_back();
    }
    if (record.op == Op::Enter) {
        if (const auto entry = fill_.functions.find(record.subject); entry != fill_.functions.end()) {
            call(fill_.is_loop() ? std::nullopt : cell_in(record.words, entry->second), site);
        }
    } else if (fill_.is_loop()) {
        follow_loop(record);
    }
    return true;
}

void Follower::call(std::optional<Pair> cell, std::uint32_t site) {
    if (!in_run()) {
        ++runs_;
        pending_ = 0;
        announced_.clear();
    }
    Frame frame = playback_.stack().back();
    std::size_t depth = playback_.stack().size();
    if (fill_.functions.contains(top_level)) {
        frame = {};
        depth = 1;
    }
    calls_.push_back({depth, cell, ++visits_});
    moves_.push_back({Move::What::Call, cell, site, frame});
}

std::optional<Pair> Follower::cell_in(std::span<const Word> values, Slots slots) {
    find_numbers(playback_.heap(), values, numbers_);
    return slots.cell_in(numbers_);
}

void Follower::follow_loop(const Record& record) {
    const Heap& heap = playback_.heap();
    const auto& [function, slots] = *fill_.functions.begin();
    if (record.op == Op::Line) {
        const RawSite& site = playback_.log().sites()[record.subject];
        // A loop at the top level has no call, so its first line stands for one.
        if (function == top_level && runs_ == 0 && site.line == fill_.loop.first)
            call(std::nullopt, record.subject);
        if (cell() && pending_ == 0 && site.function == function && !fill_.loop.contains(site.line)) {
            calls_.back().cell.reset();
            moves_.push_back({Move::What::Drain});
        }
        return;
    }
    if (!in_run() || record.op < Op::Get || record.op > Op::Item) return;
    const ObjectId box = heap.id_of(record.box());
    if (!fill_.worklists.contains(box)) return;

    const bool takes = record.subject == fill_.taking_site && worklist_.takes(record, heap);
    if (!takes && !WorklistReader::adds(record, heap)) return;
    if (announced_.insert(box).second && (takes || record.op == Op::Push || heap[box].kind == Kind::Set))
        announce(box);
    const Word item = takes ? record.value() : WorklistReader::added(record, heap);
    if (!takes && heap[box].kind == Kind::Set && !heap[box].at(item).is_missing()) return;
    const auto at = cell_in({&item, 1}, slots);
    if (!at) return;
    if (!takes || pending_ == 0) {
        ++pending_;
        moves_.push_back({Move::What::Push, at, record.subject});
    }
    if (!takes) return;
    --pending_;
    calls_.back().cell = at;
    calls_.back().visit = ++visits_;
    moves_.push_back({Move::What::Pop, at, record.subject});
}

/// Pushes what a worklist already holds when it is first used, as in `deque([start])`.
void Follower::announce(ObjectId worklist) {
    const Object& list = playback_.heap()[worklist];
    const std::span<const Word> words = list.words();
    for (std::size_t index = 0; index < words.size(); index += list.is_sequence() ? 1 : 2) {
        const bool is_value = !list.is_sequence() && list.kind != Kind::Set;
        if (!list.is_sequence() && words[index + 1].is_missing()) continue;
        if (const auto at = cell_in(words.subspan(index + is_value, 1), fill_.functions.begin()->second)) {
            ++pending_;
            moves_.push_back({Move::What::Push, at, playback_.record().subject});
        }
    }
}

}  // namespace fillscope::capture
