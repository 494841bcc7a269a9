#include "fillscope/capture/infer/rescanning.hpp"

#include <algorithm>
#include <set>

namespace fillscope::capture {
namespace {

constexpr int fewest_writes = 6, most_writes = 2000;

/// The writes of one site to the first grid that it wrote.
struct Growth {
    ObjectId grid = 0;
    std::set<Pair> cells;
    Pair last;
    int writes = 0, tested = 0, joined = 0, jumps = 0;
    std::array<int, 2> steps_back{};  // Along each index, with the other not starting again.
    std::vector<RawFrame> frames;     // Those that were open at every write.

    void add(Pair at, bool was_tested, const std::vector<RawFrame>& open) {
        if (writes++ == 0) frames = open;
        frames.erase(std::ranges::mismatch(frames, open, {}, &RawFrame::serial, &RawFrame::serial).in1,
                     frames.end());
        bool joins = false;
        for (int step = 0; step < 9; ++step)
            joins = joins || cells.contains(at - Pair{step / 3 - 1, step % 3 - 1});
        joined += joins ? 1 : 0;
        tested += was_tested ? 1 : 0;
        jumps += (at - last).reach() > 1 ? 1 : 0;
        steps_back[0] += at < last ? 1 : 0;
        steps_back[1] += at.swapped() < last.swapped() ? 1 : 0;
        cells.insert(last = at);
    }

    bool is_a_fill() const {
        const auto is_most = [&](auto count) { return 4 * static_cast<int>(count) >= 3 * writes; };
        return writes >= fewest_writes && is_most(cells.size()) && is_most(tested) && is_most(joined) &&
               5 * jumps >= writes && std::ranges::min(steps_back) >= 2;
    }
};

}  // namespace

std::optional<Fill> find_rescanning_fill(const RawLog& log, Stage stage) {
    constexpr std::size_t deepest = 16;
    LogPlayback playback(log, std::vector<bool>(log.functions().size(), true), stage);
    std::map<RawSiteId, Growth> growths;
    std::array<Access, 4> reads;
    for (std::size_t count = 0; playback.next();) {
        for (const Access& access : playback.accesses()) {
            if (access.shape != Shape::Nested || playback.stack().frames().size() > deepest) continue;
            if (!access.writes) {
                reads[count++ % reads.size()] = access;
                continue;
            }
            Growth& growth = growths.try_emplace(access.site, Growth{access.grid}).first->second;
            const bool was_tested = std::ranges::any_of(
                reads, [&](const Access& read) { return read.grid == access.grid && read.at == access.at; });
            if (growth.grid == access.grid && growth.writes < most_writes)
                growth.add(access.at, was_tested, playback.stack().frames());
        }
    }
    std::erase_if(growths, [](const auto& each) { return !each.second.is_a_fill(); });
    if (growths.empty()) return std::nullopt;
    const RawFrame& frame = std::ranges::max_element(growths, {}, [](const auto& each) {
                                return each.second.writes;
                            })->second.frames.back();
    const Lines loop = frame.site == no_raw_site ? Lines{} : log.sites()[frame.site].loop;
    if (loop.empty()) return std::nullopt;
    return Fill{{{frame.function, {}}}, Worklist{.op = Op::Stop, .loop = loop}};
}

}  // namespace fillscope::capture
