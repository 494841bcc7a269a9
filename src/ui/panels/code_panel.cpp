// The code, with its current line, its breakpoints, its guards and the order of its neighbours.
#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

/// The lines that stand out at this step; 0 for none.
struct Marked {
    int current = 0;
    Colour current_colour;
    /// Where the caller waits, or goes on after a return.
    int caller = 0;
};

struct ShownListing {
    std::optional<std::size_t> index;
};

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

/// A program's file by name; of several, a menu.
void file_heading(const View& view, Rect title, std::size_t listing) {
    Widgets& ui = view.ui;
    const std::vector<Listing>& listings = view.trace().header().listings;
    const auto name_of = [&](std::size_t index) {
        const std::filesystem::path file = listings[index].file;
        return printable(shortened((index == 0 ? file.filename() : file).string(), 60));
    };
    const std::string name = name_of(listing);
    if (listings.size() == 1) {
        ui.text(title, name, {view.palette().soft_text, theme::small_text, Font::Bold});
        return;
    }
    const float width = std::min(title.width(), ui.button_width(name) + ui.padding);
    ui.menu_button("file", title.take_left(width).inset(0, ui.hair), name, [&] {
        std::vector<MenuItem> items;
        for (std::size_t index = 0; index < listings.size(); ++index)
            items.push_back({name_of(index), app::ShowListing{index}, index == listing});
        return items;
    });
}

/// Returns the room that is left for the title.
Rect language_tabs(const View& view, Rect title, std::size_t listing) {
    Widgets& ui = view.ui;
    const std::vector<Listing>& listings = view.trace().header().listings;

    for (std::size_t index = listings.size(); listings.size() > 1 && index-- > 0;) {
        const std::string& language = listings[index].language;
        const std::string label = language == "python"       ? "Python"
                                  : language == "javascript" ? "JavaScript"
                                  : language == "cpp"        ? "C++"
                                                             : printable(shortened(language, 10));
        const float width = ui.width_of(label, {{}, theme::small_text, Font::Bold}) + ui.px(14);
        app::Settings settings = view.state.settings;
        settings.language = language;
        if (title.width() > width && ui.tab(Id("language")[index], title.take_right(width), label,
                                            index == listing, theme::small_text))
            ui.emit(app::ChangeSettings{settings});
    }
    return title;
}

void order_chips(const View& view, Rect row, const Setup& setup) {
    Widgets& ui = view.ui;
    const Order order = order_of(*setup.algorithm, setup.options);
    Order offered = order;
    for (const Point step : order_of(*setup.algorithm, {.neighbours = setup.options.neighbours})) {
        if (std::ranges::count(order, step) == 0) offered.push_back(step);
    }
    const auto change_to = [&](Order changed) {
        FillOptions options = setup.options;
        options.order = std::move(changed);
        ui.emit(app::ChangeOptions{options});
    };
    if (row.width() > ui.px(44) * static_cast<float>(offered.size()) + ui.px(44))
        ui.text(row.take_left(ui.px(44)), "Order", {view.palette().soft_text, theme::small_text});
    const float width = std::min(ui.px(48), std::floor(row.width() / static_cast<float>(offered.size())));

    for (std::size_t index = 0; index < offered.size(); ++index) {
        Rect chip = row.take_left(width).inset(ui.hair, 0);
        const Point step = offered[index];
        const Scope scope(ui, Id("direction")[step.x][step.y]);
        const bool on = index < order.size();
        Order changed = order;
        const Rect earlier = chip.take_left(ui.px(16));
        if (on && index > 0) {
            std::swap(changed[index], changed[index - 1]);
            if (ui.button("earlier", earlier, "‹", Emphasis::Quiet)) change_to(changed);
            ui.tip(earlier, fmt::format("Try {} earlier", direction_name(step)));
        }
        changed = order;
        if (std::erase(changed, step) == 0) changed.push_back(step);
        if (ui.button("switch", chip, direction_arrow(step), on ? Emphasis::Plain : Emphasis::Quiet) &&
            !changed.empty())
            change_to(changed);
        if (!on)
            ui.paint({shape::Line{{{chip.left + ui.small_gap, chip.bottom - ui.small_gap},
                                   {chip.right - ui.small_gap, chip.top + ui.small_gap}},
                                  view.palette().bad,
                                  ui.scale}});
        ui.tip(chip, fmt::format("Switch {} {}", direction_name(step), on ? "off" : "on"));
    }
}

/// The title, the languages and the order. In a short panel the order takes the title's place if it fits.
void code_heading(const View& view, Rect& room, std::size_t listing) {
    Widgets& ui = view.ui;
    const Header& header = view.trace().header();
    const bool is_users = !header.listings.empty() && !header.listings.front().file.empty() &&
                          (header.has_frames || header.listings.size() == 1);
    if (is_users) return file_heading(view, room.take_top(ui.px(26)), listing);

    const std::optional<Setup>& setup = view.workspace().setup;
    const bool has_order = setup && setup->algorithm->has_order;
    const Rect title = language_tabs(view, room.take_top(ui.px(26)), listing);
    const bool fits =
        has_order && order_of(*setup->algorithm, {.neighbours = setup->options.neighbours}).size() <= 4;
    if (fits && room.height() < ui.px(250)) return order_chips(view, title.inset(0, ui.hair), *setup);

    ui.text(title, "Code", {view.palette().soft_text, theme::small_text, Font::Bold});
    if (has_order) order_chips(view, room.take_top(ui.px(30)).inset(0, ui.small_gap), *setup);
}

/// The guard that a line belongs to, and whether the line is its first.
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

void guard_switch(const View& view, Rect& row, const std::string& guard, bool on, float code_width) {
    Widgets& ui = view.ui;
    FillOptions options = view.workspace().setup.value().options;
    bool* setting = options.guards.find(guard);
    if (setting == nullptr) return;
    *setting = !on;
    const Rect box = row.take_right(ui.px(20));
    if (ui.check_box("guard", box, "", on)) ui.emit(app::ChangeOptions{options});
    ui.tip(box, fmt::format("Switch the {} guard {}", guard, on ? "off, and see what it is for" : "on"));
    const TextStyle style{view.palette().soft_text, theme::small_text};
    const float label_width = ui.width_of(guard, style) + ui.px(7);
    if (row.width() - code_width > label_width) ui.text(row.take_right(label_width), guard, style);
}

void code_row(const View& view, Rect row, std::size_t listing, int line, const Marked& marked, float size) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Header& header = view.trace().header();
    if (line == marked.current) ui.box(row, marked.current_colour.faded(0.22F), 4);
    if (line == marked.caller && line != marked.current) ui.outline(row, palette.accent.faded(0.6F), 4);

    const Breakpoint breakpoint = Breakpoint::at_line(line, listing);
    const Rect margin = row.take_left(ui.px(header.listings[listing].lines.size() > 99 ? 46 : 38));
    const Touch touched = ui.touch("break", margin);
    if (touched.clicked) ui.emit(app::ToggleBreakpoint{breakpoint});
    const auto armed =
        std::ranges::find(view.viewer().breakpoints, breakpoint, &app::ArmedBreakpoint::breakpoint);
    const bool is_set = armed != view.viewer().breakpoints.end();
    if (is_set || touched.hovered) {
        ui.paint({shape::Disc{{margin.left + ui.px(9), margin.centre().y},
                              ui.px(5),
                              palette.bad.faded(is_set ? 1 : 0.4F),
                              is_set && !armed->enabled ? ui.scale : 0}});
    }
    ui.text(margin.inset(ui.hair, 0), std::to_string(line),
            {line == marked.current ? palette.text : palette.faint_text, theme::small_text, Font::Mono,
             Align::Right});
    row.take_left(ui.px(10));

    const std::string code = printable(
        shortened(replaced(header.listings[listing].lines[static_cast<std::size_t>(line - 1)].substr(0, 800),
                           "\t", "    "),
                  200));
    const float code_width = ui.width_of(code, {{}, size, Font::Mono});
    const auto [guard, begins_guard] = guard_of_line(header, listing, line);
    const bool off = std::ranges::count(header.guards_off, guard) > 0;
    if (!guard.empty() && begins_guard && view.workspace().setup)
        guard_switch(view, row, guard, !off, code_width);
    draw_code_line(ui, row, code, header.listings[listing].language, size, off);
    if (code_width > row.width()) ui.tip(row, std::string(trimmed(code)));
    if (!off) return;
    const float indent = ui.width_of(code.substr(0, code.find_first_not_of(' ')), {{}, size, Font::Mono});
    ui.box({row.left + indent, row.centre().y, row.left + std::min(code_width, row.width()),
            row.centre().y + ui.scale},
           palette.bad, 0);
}

}  // namespace

void code_panel(const View& view) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.code).inset(0, -ui.small_gap);
    const std::size_t listing = app::listing_of(view.state);
    const std::vector<Listing>& listings = view.trace().header().listings;
    code_heading(view, room, listing);
    if (listings.empty()) return empty_note(view, room, "This trace has no code in it.");
    if (listings[listing].lines.empty()) return empty_note(view, room, "This file is empty.");

    room = room.inset(-ui.margin, 0);
    if (std::exchange(view.cached.of<ShownListing>().index, listing) != listing)
        ui.scroll_of("lines").followed = -1;

    const std::vector<std::string>& lines = listings[listing].lines;
    std::size_t longest = 1;
    for (const std::string& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 500)))
        longest =
            std::max(longest, static_cast<std::size_t>(display_width(std::string_view(line).substr(0, 400))));
    const float fitting_width = (room.width() / ui.scale - 64) / (mono_advance * static_cast<float>(longest));
    const float row_height = std::clamp(std::floor(room.height() / static_cast<float>(lines.size())),
                                        ui.px(16), ui.px(view.state.presenting ? 28 : 23));
    const float largest = std::min(view.state.presenting ? theme::large_text : theme::code_text,
                                   std::floor(row_height / ui.scale * 0.78F));
    const float size =
        std::clamp(std::floor(fitting_width), std::min(largest, theme::smallest_code_text), largest);

    const Marked marked = marked_lines(view, listing);
    const int first_function =
        view.trace().header().functions.empty()
            ? 0
            : view.trace().header().line(view.trace().header().functions.front().entry, listing);
    ui.list("lines", room, std::ssize(lines), row_height,
            marked.current > 0 ? marked.current - 1 : first_function + 4, [&](std::int64_t index, Rect row) {
                code_row(view, row, listing, static_cast<int>(index + 1), marked, size);
            });
}

}  // namespace fillscope::ui
