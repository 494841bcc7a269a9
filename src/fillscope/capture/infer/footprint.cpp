#include "fillscope/capture/infer/footprint.hpp"

#include "fillscope/trace/value_text.hpp"

namespace fillscope::capture {
namespace {

bool is_character(const Heap& heap, Datum cell) {
    return !character_in(heap.log().text(cell)).empty();
}

/// From its first character to the NUL or the line's end after that.
Span text_in(const Heap& heap, Datum row, int index) {
    Span text;
    for_each_in_row(heap, row, index, [&](Pair at, CellValue cell) {
        if (is_character(heap, cell.datum) && (text.empty() ? at.b <= 1 : at.b == text.high.b + 1))
            text.add(at);
    });
    return text;
}

bool was_skipped(const RawLog& log, RawSiteId id) {
    const RawSite& site = log.sites()[id];
    return std::ranges::any_of(log.skipped(), [&](const Skipped& skipped) {
        const RawSite& loop = log.sites()[skipped.site];
        return loop.function == site.function && loop.loop.contains(site.line);
    });
}

}  // namespace

void Footprint::renew() {
    if (present_.edition.first_run != 0) past_.push_back(std::move(present_));
    present_ = {};
}

bool Footprint::note_idle(const Access& access, Datum value) {
    const std::pair key(access.site, access.writes);
    const bool has_run = present_.edition.first_run != 0;
    Sweep sweep = present_.sweeps[key];
    const bool comes_round =
        access.writes && sweep.is_early && sweep.first == access.at && (has_run || sweep.is_dense());
    if (comes_round) sweep = {};
    if (sweep.count++ == 0)
        std::tie(sweep.first, sweep.value, sweep.is_early) = std::tuple(access.at, value, !has_run);
    sweep.span.add(access.at);
    sweep.is_uniform = sweep.is_uniform && value == sweep.value;
    const bool wipes = access.writes && !sweep.is_early && sweep.is_uniform && sweep.is_dense() &&
                       sweep.first.reach() <= 1 && sweep.span.high.a > sweep.span.low.a + 1 &&
                       sweep.span.high.b > sweep.span.low.b;
    if (comes_round || wipes) {
        renew();
        sweep.is_early = true;
    }
    present_.sweeps[key] = sweep;
    return sweep.is_early && sweep.count > 1;
}

void Footprint::note_row(const Heap& heap, Datum row, int index) {
    const Span text = text_in(heap, row, index);
    if (present_.edition.first_run != 0 || (!text.empty() && present_.texts.contains(index))) renew();
    if (!text.empty()) present_.texts[index] = text;
}

void Footprint::note_run(const Heap& heap, const Access& access, std::size_t run, std::size_t ready_time) {
    if (present_.edition.first_run != 0 || !is_known_whole(heap, access.grid, access.shape)) return;
    present_.edition = {run, ready_time};
    CellValue corner;
    for_each_cell(heap, access.grid, access.shape, [&](Pair at, CellValue cell) {
        present_.held.add(at);
        corner = cell;
    });
    bool has_characters = false;
    for_each_cell(heap, access.grid, access.shape, [&](Pair at, CellValue cell) {
        if (cell == corner) return;
        present_.marked.add(at);
        has_characters = has_characters || is_character(heap, cell.datum);
    });
    present_.is_text = has_characters && corner.datum == Datum::of_integer(0);
    // Cells that are objects all differ.
    if (corner.datum.is_object()) present_.marked = {};
}

Span Footprint::used_in(const Loading& loading, const RawLog& log) {
    const Span& held = loading.held;
    Span loaded, scanned, wiped, dotted;
    for (const auto& [index, text] : loading.texts) loaded.add(text);
    for (const auto& [key, sweep] : loading.sweeps) {
        if (key.second && sweep.is_early) dotted.add(sweep.span);
        if (!sweep.is_dense() || was_skipped(log, key.first)) continue;
        const bool is_wide = sweep.span.high.a > sweep.span.low.a && sweep.span.high.b > sweep.span.low.b;
        if (!key.second) {
            scanned.add(is_wide || !loaded.empty() ? sweep.span : Span{});
        } else if (sweep.is_early) {
            (sweep.is_uniform ? wiped : loaded).add(sweep.span);
        }
    }
    // A loop may run on to the NUL at the end of a row.
    Span used = loading.is_text && loaded.empty() ? loading.marked : loaded;
    const bool is_sure = !used.empty();
    if (loading.texts.empty() && !(loading.is_text && is_sure)) used.add(scanned);
    if (used.empty()) used = wiped;
    // Some cells were set one by one, and nothing went over the board, perhaps since the program failed
    // first.
    constexpr int largest_meant = 32;
    if (used.empty() && !dotted.empty() && std::min(held.high.a, held.high.b) > largest_meant)
        used = {held.low, dotted.high};
    if (used.empty()) return held;
    if (!is_sure) used.add(loading.marked);
    used.add(loading.filled);
    // A loop may leave out the edge of a board that is just the right size.
    if (!is_sure && used.high.a + 2 > held.high.a && used.high.b + 2 > held.high.b) return held;
    return {{std::clamp(used.low.a, held.low.a, held.low.a + 1),
             std::clamp(used.low.b, held.low.b, held.low.b + 1)},
            {std::min(used.high.a, held.high.a), std::min(used.high.b, held.high.b)}};
}

std::vector<Edition> Footprint::editions(const RawLog& log) const {
    std::vector<Edition> all;
    const auto add = [&](const Loading& loading) {
        if (loading.edition.first_run != 0 && !loading.held.empty())
            all.emplace_back(loading.edition).used = used_in(loading, log);
    };
    std::ranges::for_each(past_, add);
    add(present_);
    return all;
}

}  // namespace fillscope::capture
