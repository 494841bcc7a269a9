// What a trace puts on its code: the current line, breakpoints, guards, and the values of names.
#include <fmt/core.h>

#include "fillscope/replay/variables.hpp"
#include "ui/panels/code/code.hpp"

namespace fillscope::ui {
namespace {

void guard_switch(const View& view, Rect row, const std::string& guard, bool on) {
    Widgets& ui = view.ui;
    FillOptions options = view.workspace().setup.value().options;
    bool* setting = options.guards.find(guard);
    if (setting == nullptr) return;
    *setting = !on;
    const Rect box = row.take_right(ui.px(20));
    if (ui.check_box("guard", box, "", on)) ui.emit(app::ChangeOptions{options});
    ui.tip(box, fmt::format("Switch the {} guard {}", guard, on ? "off, and see what it is for" : "on"));
    ui.text(row.inset(ui.small_gap, 0), guard,
            {view.palette().soft_text, theme::small_text, Font::Sans, Align::Right});
}

}  // namespace

Marked marked_lines(const View& view, std::size_t listing) {
    const app::Viewer& viewer = view.viewer();
    const Trace& trace = view.trace();
    const Position& at = view.replay().position();
    const auto line_of = [&](SiteId site) { return trace.header().line(site, listing); };
    const Palette& palette = view.palette();

    const int line = line_of(viewer.site_in_view());
    if (viewer.picked_frame) return {line, palette.selection};
    if (const Finding* finding = viewer.finding_here())
        return {listing == trace.header().listing_of(finding->site) ? finding->line : line, palette.bad};
    if (view.replay().at_end() && trace.header().ending_site != no_site) return {line, palette.bad};
    if (!view.replay().event()) return {};

    const Event& event = *view.replay().event();
    const bool opens = opens_call(event.kind);
    const bool closes = closes_call(event.kind);
    Marked marked{line, closes ? palette.back : palette.accent};
    if (opens && view.visible().way_back) marked.caller = line_of(event.site);
    if (closes) {
        const Position after = trace.after_step(at.steps);
        marked.caller = line_of(trace.header().has_frames ? running_site(trace, after)
                                                          : call_ended_before(trace, after).call.site);
    }
    return marked;
}

std::pair<std::string, bool> guard_of_line(const Header& header, std::size_t listing, int line) {
    const auto guard_at = [&](int number) -> std::string {
        for (std::size_t site = 1; site < header.sites.size() && number > 0; ++site) {
            if (!header.sites[site].guard.empty() &&
                header.line(static_cast<SiteId>(site), listing) == number)
                return header.sites[site].guard;
        }
        return "";
    };
    const std::string guard = guard_at(line);
    return {guard, guard != guard_at(line - 1)};
}

void mark_row(const View& view, const Rect& row, int line, const Marked& marked) {
    if (line == marked.current) view.ui.box(row, marked.current_colour.faded(0.22F), 4);
    if (line == marked.caller && line != marked.current)
        view.ui.outline(row, view.palette().accent.faded(0.6F), 4);
}

void breakpoint_dot(const View& view, const Rect& margin, const Breakpoint& breakpoint) {
    Widgets& ui = view.ui;
    const Touch touched = ui.touch("break", margin);
    if (touched.clicked) ui.emit(app::ToggleBreakpoint{breakpoint});
    const auto armed =
        std::ranges::find(view.viewer().breakpoints, breakpoint, &app::ArmedBreakpoint::breakpoint);
    const bool is_set = armed != view.viewer().breakpoints.end();
    if (!is_set && !touched.hovered) return;
    ui.paint({shape::Disc{{margin.left + ui.px(8), margin.centre().y},
                          ui.px(5),
                          view.palette().bad.faded(is_set ? 1 : 0.4F),
                          is_set && !armed->enabled ? ui.scale : 0}});
}

bool guard_row(const View& view, const Rect& row, std::size_t listing, const CodeText::Row& part) {
    const Header& header = view.trace().header();
    const auto [guard, begins_guard] = guard_of_line(header, listing, part.line);
    const bool off = std::ranges::count(header.guards_off, guard) > 0;
    if (!guard.empty() && begins_guard && part.from == 0 && shows_switches(view))
        guard_switch(view, row, guard, !off);
    return off;
}

std::string value_of_name(const View& view, const std::string& name, std::size_t listing, int line) {
    const app::Viewer& viewer = view.viewer();
    auto& variables = view.cached.of<Variables>(view.trace());
    if (view.trace().header().has_frames)
        return variables.of_name(name, listing, line, viewer.frame_in_view(), viewer.replay.step());
    // A loop's x and y are not its call's.
    if (view.trace().is_loop() || !view.visible().stack) return "";
    const std::vector<VariableRow> rows =
        variables.of_call(viewer.replay, viewer.picked_depth().value_or(viewer.replay.position().depth));
    const auto found = std::ranges::find_if(
        rows, [&](const VariableRow& row) { return row.name == name || row.name == name + "[y][x]"; });
    return found == rows.end() ? ""
                               : fmt::format("{} = {}, in {}", found->name, found->text, rows.front().name);
}

}  // namespace fillscope::ui
