#include "fillscope/replay/survey.hpp"

#include <algorithm>
#include <set>
#include "fillscope/system/threads.hpp"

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

CellSet touched_cells(const Trace& trace) {
    const auto touches = [&](const Event& event) {
        if (event.kind == EventKind::Call) return trace.header().calls_have_cells;
        return has_cell(event.kind) && event.kind != EventKind::Return && event.kind != EventKind::Phase;
    };
    CellSet touched(trace.largest_size());
    Progress unwatched;
    trace.for_each_where(touches, unwatched,
                         [&](const Event&, const Position& after) { touched.insert(after.cell); });
    return touched;
}

bool explodes(const Event& event) {
    return event.kind == EventKind::Write && event.outcome == Outcome::Mine;
}

void survey_fills(const Trace& trace, Progress& progress, Survey& survey) {
    std::set<Point> exploded;
    const auto matters = [](const Event& event) {
        return FillMap::needs(event) || PendingIndex::needs(event) || explodes(event);
    };
    trace.for_each_where(matters, progress, [&](const Event& event, const Position& after) {
        survey.fills.observe(event, after);
        survey.pending.observe(event, after);
        if (event.kind == EventKind::Return) {
            ++survey.outcomes[static_cast<std::size_t>(event.outcome)];
        } else if (explodes(event) && exploded.insert(Point(after.cell)).second) {
            survey.mines_opened.push_back(EventIndex(after.event));
        }
    });
}

}  // namespace

Survey::Survey(const Trace& trace, Progress& progress)
    : fills(trace), pending(trace.header()), used_sites(trace.header().sites.size()) {
    // On another core, where there are threads and the trace is long enough to pay for one.
    const bool is_long = trace.end().event > 100'000;
    auto touching =
        std::async(is_long ? on_spare_core() : std::launch::deferred, touched_cells, std::cref(trace));
    survey_mines(trace, *this);
    survey_fills(trace, progress, *this);
    touched = touching.get();
    trace.for_each_form([&](const Event& form) {
        if (is_step(form.kind)) used_sites[form.site] = 1;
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
