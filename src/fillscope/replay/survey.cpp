#include "fillscope/replay/survey.hpp"

#include <algorithm>
#include <set>

namespace fillscope {
namespace {

void survey_mines(const Trace& trace, Survey& survey) {
    const auto numbers_id = trace.header().layer_with(LayerRole::Mines);
    const auto open_id = trace.header().layer_with(LayerRole::Open);
    if (!numbers_id || !open_id) return;
    const ContentId numbers = trace.history(*numbers_id).epochs.back().content;
    const ContentId open = trace.history(*open_id).epochs.back().content;
    if (numbers == no_content || open == no_content) return;

    const Content& at_start = trace.content(open);
    for (const Point at : Points{trace.content(numbers).size}) {
        if (trace.content(numbers)[at] != mine_number) continue;
        ++survey.mines;
        if (at_start.size.contains(at) && at_start[at] != 0) survey.mines_opened.push_back(0);
    }
}

}  // namespace

Survey::Survey(const Trace& trace, Progress& progress)
    : fills(trace), used_sites(trace.header().sites.size()), touched(trace.largest_size()) {
    survey_mines(trace, *this);
    std::set<Point> exploded;
    const bool calls_have_cells = trace.header().calls_have_cells;
    trace.for_each([&](const Event& event, const Position& after) {
        if (after.event % (1U << 20) == 0)
            progress.advance(static_cast<double>(after.event) / trace.end().event);
        fills.observe(event, after);
        if (is_step(event.kind)) used_sites[event.site] = 1;
        if (event.kind == EventKind::Return) {
            ++outcomes[static_cast<std::size_t>(event.outcome)];
            return;
        }
        const bool is_placed = event.kind != EventKind::Call || calls_have_cells;
        if (has_cell(event.kind) && event.kind != EventKind::Phase && is_placed) touched.insert(event.cell);
        if (event.kind == EventKind::Push || event.kind == EventKind::Pop) pending.observe(event, after);
        if (event.kind == EventKind::Write && event.outcome == Outcome::Mine &&
            exploded.insert(event.cell).second) {
            mines_opened.push_back(after.event);
        }
    });
    fills.finish();
    pending.finish();
    outcomes[static_cast<std::size_t>(Outcome::Unfinished)] += static_cast<std::uint32_t>(trace.end().depth);
    for (const Function& function : trace.header().functions) used_sites[function.entry] = 1;
}

std::size_t Survey::bytes() const {
    return fills.bytes() + pending.bytes() + touched.board().area() / 8 + used_sites.size();
}

std::optional<GameTally> game_tally(const Replay& replay, const Survey& survey) {
    const LayerState* numbers = replay.layer_with(LayerRole::Mines);
    const auto open = replay.header().layer_with(LayerRole::Open);
    if (numbers == nullptr || !open) return std::nullopt;
    const auto opened_mines = static_cast<int>(
        std::ranges::upper_bound(survey.mines_opened, replay.position().event) - survey.mines_opened.begin());
    return GameTally{static_cast<int>(numbers->size().area()) - survey.mines,
                     replay.count_set(*open) - opened_mines, opened_mines};
}

}  // namespace fillscope
