// The whole trace in numbers.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {

void totals_list(const View& view, Rect area) {
    struct Total {
        std::string name;
        std::string value;
        std::optional<Outcome> outcome;
    };
    Widgets& ui = view.ui;
    const Trace& trace = view.trace();
    const Survey& survey = view.viewer().survey();
    std::vector<Total> totals{{"Calls", with_commas(trace.calls())}};
    for (std::size_t index = 1; index < outcome_names.size(); ++index) {
        const auto outcome = static_cast<Outcome>(index);
        if (survey.count(outcome) > 0 && (trace.header().calls_have_cells || outcome == Outcome::Unfinished))
            totals.push_back({std::string(view.trace().header().word_for(outcome)),
                              with_commas(survey.count(outcome)), outcome});
    }
    if (survey.fills.size() > 0 && trace.header().calls_have_cells)
        totals.push_back({"Calls per filled cell",
                          fmt::format("{:.2f}", static_cast<double>(trace.calls()) / survey.fills.size())});
    totals.push_back({"Deepest depth", with_commas(trace.deepest())});
    if (trace.is_loop()) totals.push_back({"Most cells pending", with_commas(trace.peak_pending())});
    if (trace.has_board()) {
        totals.push_back({"Cells filled", with_commas(survey.fills.standing())});
        totals.push_back({"Cells touched", with_commas(survey.touched.size())});
    }
    totals.push_back({"Steps", with_commas(trace.steps())});
    totals.push_back({"Ending", std::string(ending_names[trace.header().ending])});

    ui.list("totals", area, std::ssize(totals), ui.px(21), {}, [&](std::int64_t index, Rect row) {
        const Total& total = totals[static_cast<std::size_t>(index)];
        row = row.inset(ui.margin, 0);
        ui.text(row.take_right(ui.px(116)), total.value,
                {view.palette().text, theme::list_text, Font::Mono, Align::Right});
        if (total.outcome) row.take_left(ui.padding);
        ui.text(total.outcome ? row.take_left(ui.px(80)) : row, total.name,
                {total.outcome ? view.palette().soft_text : view.palette().text, theme::list_text});
        if (!total.outcome) return;
        const float share =
            static_cast<float>(survey.count(*total.outcome)) / static_cast<float>(trace.calls());
        ui.box(row.take_left(std::max(ui.hair, share * row.width())).inset(0, ui.margin),
               view.palette().of(*total.outcome), 2);
    });
}

}  // namespace fillscope::ui
