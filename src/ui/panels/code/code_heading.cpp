// Above the code: its name or languages, the order of its neighbours, and the buttons that run and judge it.
#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/panels/code/code.hpp"

namespace fillscope::ui {
namespace {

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
        items.reserve(listings.size());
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
                                  : language == "c"          ? "C"
                                  : language == "java"       ? "Java"
                                                             : printable(shortened(language, 10));
        const float width = ui.width_of(label, {{}, theme::small_text, Font::Bold}) + ui.px(14);
        app::Settings settings = view.state.settings;
        settings.language = language;
        if (title.width() > width && ui.tab(Id("language")[index], title.take_right(width), label,
                                            index == listing, theme::small_text)) {
            ui.emit(app::ChangeSettings{settings});
            ui.emit(app::ShowListing{index});
        }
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

std::vector<MenuItem> file_items(const View& view) {
    const app::Program& program = *view.state.program();
    const bool in_browser = view.state.surroundings.in_browser,
               has_saved_file = program.has_file() && !in_browser;
    std::vector<MenuItem> items{{in_browser ? "Download" : "Save", app::Save{}, false, "Ctrl+S"}};
    if (!in_browser)
        items.push_back({"Save as…", app::AskForFile{app::FilePurpose::SaveCode, program.name()}});
    if (has_saved_file || !program.document->origin.empty())
        items.push_back({has_saved_file ? "Revert to the saved file" : "Start again", app::RevertCode{}});
    const std::size_t files = view.state.viewer() != nullptr ? view.trace().header().listings.size() : 0;
    for (std::size_t index = 0; files > 1 && index < files; ++index) {
        items.push_back({"Show " + printable(shortened(view.trace().header().listings[index].file, 60)),
                         app::ShowListing{index}, index == app::listing_of(view.state)});
    }
    return items;
}

void program_heading(const View& view, Rect row, const app::Program& program, std::size_t listing) {
    Widgets& ui = view.ui;
    const auto next = [&](std::string_view label) {
        return row.take_right(ui.button_width(label) + ui.small_gap).take_right(ui.button_width(label));
    };
    const app::Document* document = view.state.document();
    const bool needs_run = document != nullptr && !document->is_recorded();
    if (program.task) ui.command(next("Judge"), "Judge", "Judge an exercise", Emphasis::Primary);
    ui.command(next("Run"), "Run", "Run your code",
               needs_run && !program.task ? Emphasis::Primary : Emphasis::Plain);
    if (document == nullptr) {
        if (view.state.viewer() != nullptr) file_heading(view, row, listing);
        return;
    }
    const Rect input = next("Input");
    if (ui.button("input", input, "Input", document->shows_input ? Emphasis::Plain : Emphasis::Quiet))
        ui.emit(app::ToggleInput{});
    ui.tip(input, "Its standard input and arguments");
    const bool is_unsaved = document->is_edited() && program.has_file() && !ui.in_browser;
    const std::string name = listing > 0 ? printable(view.trace().header().listings[listing].file)
                                         : printable(program.name()) + (is_unsaved ? ", unsaved" : "");
    ui.menu_button("file", row.take_left(std::min(row.width(), ui.button_width(name) + ui.padding)), name,
                   [&] { return file_items(view); });
}

}  // namespace

bool shows_switches(const View& view) {
    return view.workspace().setup && (!view.workspace().is<app::Game>() || view.state.settings.all_tools);
}

void code_heading(const View& view, Rect& room, std::size_t listing) {
    Widgets& ui = view.ui;
    if (const auto* program = view.workspace().as<app::Program>())
        return program_heading(view, room.take_top(ui.px(34)).inset(0, ui.small_gap), *program, listing);
    const Header& header = view.trace().header();
    const bool is_users = !header.listings.empty() && !header.listings.front().file.empty() &&
                          (header.has_frames || header.listings.size() == 1);
    if (is_users) return file_heading(view, room.take_top(ui.px(26)), listing);

    const std::optional<Setup>& setup = view.workspace().setup;
    bool has_order = shows_switches(view) && setup->algorithm->has_order;
    // One row is all that a compact window can spare, so the order is there only when a lesson asks for it.
    if (view.state.surroundings.is_compact) {
        const Page* page = app::page_of(view.state);
        if (has_order && page != nullptr && page->exercise == Exercise::Reorder)
            return order_chips(view, room.take_top(ui.px(28)).inset(0, ui.px(3)), *setup);
        has_order = false;
    }
    const Rect title = language_tabs(view, room.take_top(ui.px(28)), listing);
    if (has_order && order_of(*setup->algorithm, {.neighbours = setup->options.neighbours}).size() <= 4)
        return order_chips(view, title.inset(0, ui.px(3)), *setup);
    ui.text(title, "Code", {view.palette().soft_text, theme::small_text, Font::Bold});
    if (has_order) order_chips(view, room.take_top(ui.px(30)).inset(0, ui.small_gap), *setup);
}

}  // namespace fillscope::ui
