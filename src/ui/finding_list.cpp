// The faults that the trace shows.
#include <fmt/core.h>

#include "ui/panels.hpp"

namespace fillscope::ui {

void finding_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const std::vector<Finding>* findings = view.viewer().findings.result();
    if (findings == nullptr)
        return empty_note(view, area,
                          view.viewer().findings.failure().empty() ? "Reading the trace…"
                                                                   : view.viewer().findings.failure());
    if (findings->empty())
        return empty_note(view, area, "No findings: this trace shows none of the classic faults.");

    struct Line {
        std::size_t finding;
        std::string text;
        TextStyle style;
    };
    std::vector<Line> lines;
    for (std::size_t index = 0; index < findings->size(); ++index) {
        const Finding& finding = (*findings)[index];
        const std::size_t listing = app::listing_of(view.state);
        const int line = listing == 0 ? finding.line : view.trace().header().line(finding.site, listing);
        lines.push_back({index,
                         fmt::format("{} · {}{}", finding.kind, certainty_names[finding.certainty],
                                     line > 0 ? fmt::format(" · line {}", line) : ""),
                         {finding.certainty == Certainty::Proved ? palette.bad : palette.accent_text,
                          theme::list_text, Font::Bold}});
        const TextStyle prose{palette.text, theme::list_text};
        for (std::string& text : ui.wrapped(finding.message, area.width() - ui.px(24), prose))
            lines.push_back({index, std::move(text), prose});
    }
    ui.list(area, std::ssize(lines), ui.px(19), view.memory.findings, {}, [&](std::int64_t index, Rect row) {
        const Line& line = lines[static_cast<std::size_t>(index)];
        const bool is_title = line.style.font == Font::Bold;
        if (is_title ? ui.row(row, view.viewer().shown_finding == line.finding)
                     : ui.touch(row, false).clicked)
            ui.emit(app::ShowFinding{line.finding});
        ui.text(row.inset(ui.px(6), 0), line.text, line.style);
        if (is_title)
            ui.text(row.inset(ui.px(6), 0), "show ›",
                    {palette.soft_text, theme::small_text, Font::Sans, Align::Right});
    });
}

}  // namespace fillscope::ui
