// The sheets that the user opens: a new board or game, its size, the settings and the keys.
#include <fmt/core.h>

#include <cmath>

#include "app/shortcuts.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/gallery.hpp"
#include "ui/panels/dialogs/sheet.hpp"

namespace fillscope::ui {
namespace {

/// Emits what `make` returns, or reports what is wrong with the form.
template <class Make>
void submit(Widgets& ui, const Make& make) {
    try {
        ui.emit(make());
    } catch (const InputError& error) {
        ui.emit(app::Report{error.what()});
    }
}

std::int64_t whole_number(const std::string& text, std::string_view what) {
    const auto number = parse_integer(text);
    if (!number || *number < 0)
        throw InputError(fmt::format("\"{}\" is not {}; type a whole number", text, what));
    return *number;
}

void new_blocks_sheet(const View& view, Entries& form) {
    Widgets& ui = view.ui;
    Sheet sheet(view, "New board", 560, 296);
    bool entered = ui.text_field("size", sheet.labelled("Size"), form.first, "10x10", form.just_opened);
    entered = ui.text_field("seed", sheet.labelled("Seed"), form.second, "any") || entered;
    Rect last = sheet.labelled("");
    entered = ui.button("go", last.take_right(ui.px(110)), "Make it", Emphasis::Primary) || entered;
    if (ui.check_box("even", last.take_left(ui.px(200)), "Even, with no clusters", form.ticked))
        form.ticked = !form.ticked;
    if (entered) {
        submit(ui, [&] {
            const auto seed =
                form.second.empty() ? std::nullopt : std::optional<Seed>(whole_number(form.second, "a seed"));
            return app::NewBlocks{parse_size(form.first), seed,
                                  form.ticked ? Spread::Even : Spread::Clustered};
        });
    }
    ui.text(sheet.line(40).take_bottom(ui.px(22)), "Or one from the gallery", {view.palette().soft_text});
    std::vector<std::string_view> names;
    for (const Exhibit& exhibit : gallery()) names.push_back(exhibit.name);
    if (const auto chosen = sheet.choices(names, 4)) ui.emit(app::ShowExhibit{*chosen});
}

void new_game_sheet(const View& view, Entries& form) {
    constexpr std::array<std::pair<Size, int>, 4> levels{
        {{{10, 10}, 10}, {{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
    Widgets& ui = view.ui;
    Sheet sheet(view, "New game", 500, 290);
    if (const auto chosen = sheet.choices({"Standard: 10×10, 10 mines", "Beginner: 9×9, 10 mines",
                                           "Intermediate: 16×16, 40 mines", "Expert: 30×16, 99 mines"},
                                          2)) {
        ui.emit(app::NewGame{levels[*chosen].first, levels[*chosen].second});
    }
    sheet.line(2);
    bool entered =
        ui.text_field("size", sheet.labelled("Custom size"), form.first, "10x10", form.just_opened);
    entered = ui.text_field("mines", sheet.labelled("Mines"), form.second, "10") || entered;
    if (!sheet.button("go", "Play") && !entered) return;
    submit(ui, [&] {
        const std::int64_t mines = form.second.empty() ? 10 : whole_number(form.second, "a number of mines");
        check_mine_count(parse_size(form.first), mines);
        return app::NewGame{parse_size(form.first), static_cast<int>(mines)};
    });
}

void resize_sheet(const View& view, Entries& form) {
    Sheet sheet(view, "Resize the board", 400, 156);
    const bool entered =
        view.ui.text_field("size", sheet.labelled("Size"), form.first, "10x10", form.just_opened);
    if (sheet.button("go", "Resize") || entered)
        submit(view.ui, [&] { return app::ResizeBoard{parse_size(form.first)}; });
}

void settings_sheet(const View& view) {
    Widgets& ui = view.ui;
    Sheet sheet(view, "Settings", 460, 366);
    app::Settings settings = view.state.settings;
    int number = 0;
    if (ui.check_box("theme", sheet.line(), "Light theme, for projectors", settings.theme == Theme::Light))
        ui.emit(app::ToggleTheme{});
    for (const auto& [label, setting] : {std::pair{"Colours for colour-blind eyes", &settings.colour_safe},
                                         {"Reduced motion", &settings.reduced_motion},
                                         {"Play every Minesweeper move slowly", &settings.slow_moves}}) {
        if (ui.check_box(Id("setting")[number++], sheet.line(), label, *setting)) *setting = !*setting;
    }
    for (const auto& [label, percent] : {std::pair{"Size of everything", &settings.scale_percent},
                                         {"Code's width", &settings.side_percent},
                                         {"Code's height", &settings.code_percent},
                                         {"Timeline's height", &settings.timeline_percent}}) {
        *percent += (percent == &settings.scale_percent ? 10 : 5) *
                    ui.stepper(Id("setting")[number++], sheet.labelled(label).take_right(ui.px(130)),
                               fmt::format("{}%", *percent));
    }
    if (settings != view.state.settings) ui.emit(app::ChangeSettings{settings});
}

void key_group(const View& view, Rect& column, std::string_view group) {
    Widgets& ui = view.ui;
    ui.text(column.take_top(ui.px(28)), group, {view.palette().text, theme::text, Font::Bold});
    for (const app::Shortcut& shortcut : app::shortcuts(ui.in_browser)) {
        const bool needs_full_window = shortcut.action.is<app::ShowTab, app::TogglePresenting>();
        if (shortcut.group != group || !shortcut.listed ||
            &app::shortcut_named(shortcut.name, ui.in_browser) != &shortcut ||
            (needs_full_window && view.state.surroundings.is_compact))
            continue;
        Rect row = column.take_top(ui.px(20));
        ui.text(row.take_left(ui.px(92)), shortcut.key_in_help,
                {view.palette().accent_text, theme::small_text, Font::Mono});
        ui.text(row, shortcut.name, {view.palette().text, theme::list_text});
    }
}

void help_sheet(const View& view) {
    Widgets& ui = view.ui;
    Sheet sheet(view, "Keys", 900, 590);
    const std::string note =
        std::string(
            "Tab moves to any control, and Enter presses it. On the board, the wheel zooms, a drag "
            "pans, a right-click flags, and Shift+click asks why. "
            "On the timeline, a drag scrubs, the wheel zooms, and a right-drag pans. Drop a board, "
            "trace, lesson or program on the window to open it.") +
        (ui.in_browser ? " On a Mac, Cmd stands for Ctrl. With a finger, a long press is a right-click and a "
                         "pinch is the wheel."
                       : "");
    ui.column("keys", sheet.room, [&](Rect& room) {
        // Groups that do not fit side by side go below.
        const float width =
            std::floor(room.width() / std::clamp(std::floor(room.width() / ui.px(260)), 1.0F, 3.0F));
        Rect row = room;
        for (const std::string_view group : {"Step", "Board", "View"}) {
            if (row.width() < width) row = room;
            Rect column = row.take_left(width);
            key_group(view, column, group);
            room.top = std::max(room.top, column.top + ui.gap);
        }
        const TextStyle style{view.palette().soft_text, theme::list_text};
        ui.paragraph(room.take_top(ui.paragraph_height(note, room.width(), style)), note, style);
    });
}

}  // namespace

void sheet(const View& view, app::dialog::Form form, Entries& entries) {
    if (entries.just_opened && view.state.viewer() != nullptr)
        entries.first =
            fmt::format("{}x{}", view.replay().board_size().width, view.replay().board_size().height);
    switch (form) {
        case app::dialog::Form::Help: return help_sheet(view);
        case app::dialog::Form::Settings: return settings_sheet(view);
        case app::dialog::Form::Resize: return resize_sheet(view, entries);
        case app::dialog::Form::NewBoard: break;
    }
    view.workspace().is<app::Game>() ? new_game_sheet(view, entries) : new_blocks_sheet(view, entries);
}

}  // namespace fillscope::ui
