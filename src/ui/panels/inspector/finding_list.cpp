// The faults that the trace shows or, if there is none, what happened.
#include <fmt/core.h>

#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

void fact_list(const View& view, const Rect& area) {
    Widgets& ui = view.ui;
    const TextStyle prose{view.palette().soft_text, theme::list_text};
    std::vector<std::string> lines{view.trace().header().ending == Ending::Finished
                                       ? "No known fault in this run."
                                       : "No known fault, but the run did not finish."};
    const std::vector<std::string>* facts = view.viewer().answer(app::study::Facts{});
    for (const std::string& fact : facts != nullptr ? std::span(*facts) : std::span<const std::string>())
        std::ranges::move(ui.wrapped(fact, area.width() - ui.px(24), prose), std::back_inserter(lines));
    ui.list("findings", area, std::ssize(lines), ui.px(19), {}, [&](std::int64_t index, Rect row) {
        ui.text(row.inset(ui.margin, 0), lines[static_cast<std::size_t>(index)],
                index == 0 ? TextStyle{view.palette().text, theme::list_text, Font::Bold} : prose);
    });
}

}  // namespace

void finding_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const app::Studied* studied = view.viewer().studied(app::study::Findings{});
    const std::vector<Finding>* findings = view.viewer().answer(app::study::Findings{});
    if (findings == nullptr)
        return empty_note(view, area, studied != nullptr ? studied->failure : "Reading the trace…");
    if (findings->empty()) return fact_list(view, area);

    struct Line {
        std::size_t finding;
        std::string text;
        TextStyle style;
    };
    std::vector<Line> lines;
    for (std::size_t index = 0; index < findings->size(); ++index) {
        const Finding& finding = (*findings)[index];
        const Header& header = view.trace().header();
        const std::size_t own = header.listing_of(finding.site);
        const std::size_t listing = header.has_frames ? own : app::listing_of(view.state);
        const int line = listing == own ? finding.line : header.line(finding.site, listing);
        lines.push_back({index,
                         fmt::format("{} · {}{}", finding.kind, certainty_names[finding.certainty],
                                     line > 0 ? " · " + line_text(header, line, listing) : ""),
                         {finding.certainty == Certainty::Proved ? palette.bad : palette.accent_text,
                          theme::list_text, Font::Bold}});
        const TextStyle prose{palette.text, theme::list_text};
        for (std::string& text : ui.wrapped(finding.message, area.width() - ui.px(24), prose))
            lines.push_back({index, std::move(text), prose});
    }
    ui.list("findings", area, std::ssize(lines), ui.px(19), {}, [&](std::int64_t index, Rect row) {
        const Line& line = lines[static_cast<std::size_t>(index)];
        const bool is_title = line.style.font == Font::Bold;
        if (is_title ? ui.row(row, view.viewer().shown_finding == line.finding)
                     : ui.touch("row", row, false).clicked)
            ui.emit(app::ShowFinding{line.finding});
        row = row.inset(ui.margin, 0);
        if (is_title)
            row.take_right(
                ui.text(row, "show ›", {palette.soft_text, theme::small_text, Font::Sans, Align::Right}));
        ui.text(row, line.text, line.style);
    });
}

}  // namespace fillscope::ui
