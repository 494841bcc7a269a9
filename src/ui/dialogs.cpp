// The sheets that open over the window.
#include <fmt/core.h>

#include <cmath>

#include <cstdlib>

#include "app/shortcuts.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/gallery.hpp"
#include "ui/panels.hpp"

namespace fillscope::ui {
namespace {

using app::Dialog;

/// A sheet in the middle of the screen, filled from the top.
class Sheet {
public:
    Sheet(const View& view, const Rect& screen, std::string_view title, float width, float height)
        : view_(view), ui_(view.ui) {
        const Rect rect = Rect::around({std::round(screen.centre().x), std::round(screen.centre().y)},
                                       std::min(ui_.px(width / 2), std::floor(screen.width() / 2) - 4),
                                       std::min(ui_.px(height / 2), std::floor(screen.height() / 2) - 4));
        ui_.box(screen, view.palette().shade, 0);
        ui_.box(rect, view.palette().panel, 12);
        ui_.outline(rect, view.palette().border, 12);
        const bool pressed_outside = ui_.input.pressed[left_button] && !rect.contains(ui_.input.mouse) &&
                                     !view.memory.notice.contains(ui_.input.mouse);
        if (ui_.live() && pressed_outside) ui_.emit(app::ShowDialog{Dialog::None});
        room = rect.inset(ui_.px(22), ui_.px(16));
        Rect top = line(30);
        if (ui_.button(top.take_right(ui_.px(26)).inset(0, ui_.px(2)), "×", Emphasis::Quiet))
            ui_.emit(app::ShowDialog{Dialog::None});
        ui_.text(top, title, {view.palette().text, 18, Font::Bold});
    }

    Rect line(float height = theme::control_height) {
        const Rect rect = room.take_top(ui_.px(height));
        room.take_top(ui_.px(theme::gap));
        return rect;
    }

    Rect labelled(std::string_view label) {
        Rect rect = line();
        ui_.text(rect.take_left(ui_.px(130)), label, {view_.palette().soft_text});
        return rect;
    }

    /// The button at the bottom right.
    bool confirm(std::string_view label) {
        return ui_.button(Rect(room).take_bottom(ui_.px(30)).take_right(ui_.button_width(label) + ui_.px(16)),
                          label, Emphasis::Primary);
    }

    /// Buttons in rows of `columns`. Returns the one pressed.
    std::optional<std::size_t> choices(const std::vector<std::string_view>& labels, std::size_t columns) {
        std::optional<std::size_t> pressed;
        const float width = std::floor((room.width() + ui_.px(6)) / static_cast<float>(columns));
        Rect row;
        for (std::size_t index = 0; index < labels.size(); ++index) {
            if (index % columns == 0) row = line();
            if (ui_.button(row.take_left(width).take_left(width - ui_.px(6)), labels[index])) pressed = index;
        }
        return pressed;
    }

    Rect room;

private:
    const View& view_;
    Widgets& ui_;
};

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

void new_blocks_sheet(const View& view, const Rect& screen) {
    Widgets& ui = view.ui;
    PanelMemory::Form& form = view.memory.form;
    Sheet sheet(view, screen, "New board", 560, 296);
    bool entered = ui.text_field(sheet.labelled("Size"), form.size, "10x10", form.just_opened);
    entered = ui.text_field(sheet.labelled("Seed"), form.number, "any") || entered;
    Rect last = sheet.labelled("");
    entered = ui.button(last.take_right(ui.px(110)), "Make it", Emphasis::Primary) || entered;
    if (ui.check_box(last.take_left(ui.px(200)), "Even, with no clusters", form.even)) form.even = !form.even;
    if (entered) {
        submit(ui, [&] {
            const Seed seed =
                form.number.empty() ? fresh_seed() : static_cast<Seed>(whole_number(form.number, "a seed"));
            return app::NewBlocks{parse_size(form.size), seed, form.even ? Spread::Even : Spread::Clustered};
        });
    }
    ui.text(sheet.line(40).take_bottom(ui.px(22)), "Or one from the gallery", {view.palette().soft_text});
    std::vector<std::string_view> names;
    for (const Exhibit& exhibit : gallery()) names.push_back(exhibit.name);
    if (const auto chosen = sheet.choices(names, 4)) ui.emit(app::ShowExhibit{*chosen});
}

void new_game_sheet(const View& view, const Rect& screen) {
    constexpr std::array<std::pair<Size, int>, 4> levels{
        {{{10, 10}, 10}, {{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
    Widgets& ui = view.ui;
    PanelMemory::Form& form = view.memory.form;
    Sheet sheet(view, screen, "New game", 500, 290);
    if (const auto chosen = sheet.choices({"Standard: 10×10, 10 mines", "Beginner: 9×9, 10 mines",
                                           "Intermediate: 16×16, 40 mines", "Expert: 30×16, 99 mines"},
                                          2)) {
        ui.emit(app::NewGame{levels[*chosen].first, levels[*chosen].second, fresh_seed()});
    }
    sheet.line(2);
    bool entered = ui.text_field(sheet.labelled("Custom size"), form.size, "10x10", form.just_opened);
    entered = ui.text_field(sheet.labelled("Mines"), form.number, "10") || entered;
    if (!sheet.confirm("Play") && !entered) return;
    submit(ui, [&] {
        const std::int64_t mines = form.number.empty() ? 10 : whole_number(form.number, "a number of mines");
        check_mine_count(parse_size(form.size), mines);
        return app::NewGame{parse_size(form.size), static_cast<int>(mines), fresh_seed()};
    });
}

void resize_sheet(const View& view, const Rect& screen) {
    PanelMemory::Form& form = view.memory.form;
    Sheet sheet(view, screen, "Resize the board", 400, 156);
    const bool entered = view.ui.text_field(sheet.labelled("Size"), form.size, "10x10", form.just_opened);
    if (sheet.confirm("Resize") || entered)
        submit(view.ui, [&] { return app::ResizeBoard{parse_size(form.size)}; });
}

void settings_sheet(const View& view, const Rect& screen) {
    Widgets& ui = view.ui;
    Sheet sheet(view, screen, "Settings", 460, 366);
    app::Settings settings = view.state.settings;
    if (ui.check_box(sheet.line(), "Light theme, for projectors", settings.theme == Theme::Light))
        ui.emit(app::ToggleTheme{});
    for (const auto& [label, setting] : {std::pair{"Colours for colour-blind eyes", &settings.colour_safe},
                                         {"Reduced motion", &settings.reduced_motion},
                                         {"Play every Minesweeper move slowly", &settings.slow_moves}}) {
        if (ui.check_box(sheet.line(), label, *setting)) *setting = !*setting;
    }
    for (const auto& [label, percent] : {std::pair{"Size of everything", &settings.scale_percent},
                                         {"Code's width", &settings.side_percent},
                                         {"Code's height", &settings.code_percent},
                                         {"Timeline's height", &settings.timeline_percent}}) {
        *percent += (percent == &settings.scale_percent ? 10 : 5) *
                    ui.stepper(sheet.labelled(label).take_right(ui.px(130)), fmt::format("{}%", *percent));
    }
    if (settings != view.state.settings) ui.emit(app::ChangeSettings{settings});
}

void help_sheet(const View& view, const Rect& screen) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    Sheet sheet(view, screen, "Keys", 900, 590);
    ui.paragraph(sheet.room.take_bottom(ui.px(58)),
                 "Tab moves to any control, and Enter presses it. On the board, the wheel zooms, a drag "
                 "pans, a right-click flags, and Shift+click asks why. "
                 "On the timeline, a drag scrubs, the wheel zooms, and a right-drag pans. Drop a board, "
                 "trace, lesson or program on the window to open it.",
                 {palette.soft_text, theme::list_text}, true);
    const float width = std::floor(sheet.room.width() / 3);
    std::string_view group;
    Rect column;
    for (const app::Shortcut& shortcut : app::shortcuts()) {
        if (std::exchange(group, shortcut.group) != shortcut.group) {
            column = sheet.room.take_left(width);
            ui.text(column.take_top(ui.px(28)), group, {palette.text, theme::text, Font::Bold});
        }
        if (!shortcut.listed) continue;
        Rect row = column.take_top(ui.px(22));
        ui.text(row.take_left(ui.px(92)), shortcut.key_in_help,
                {palette.accent_text, theme::small_text, Font::Mono});
        ui.text(row, shortcut.name, {palette.text, theme::list_text});
    }
}

void file_sheet(const View& view, const Rect& screen) {
    PanelMemory::Form& form = view.memory.form;
    const app::FilePurpose purpose = view.state.file_request.purpose;
    const bool saving = purpose == app::FilePurpose::SaveBoard || purpose == app::FilePurpose::Export;
    Sheet sheet(view, screen,
                saving                                 ? "Save as"
                : purpose == app::FilePurpose::Compare ? "Compare with a trace or a program"
                                                       : "Open a board, trace, lesson or program",
                620, 164);
    if (view.memory.system_dialog)
        return empty_note(view, sheet.room, "Choose the file in the other window.");

    const bool entered = view.ui.text_field(sheet.line(), form.path, "the file's path", form.just_opened);
    const char* home = std::getenv("HOME");
    const std::filesystem::path path =
        form.path.starts_with("~/") && home != nullptr ? home + form.path.substr(1) : form.path;
    std::error_code ignored;
    const bool replaces = saving && std::filesystem::is_regular_file(path, ignored);
    const std::string where =
        replaces ? "This file exists, and will be replaced."
                 : "You are in " + printable(std::filesystem::current_path(ignored).string());
    Rect note = Rect(sheet.room).take_bottom(view.ui.px(30));
    view.ui.text(note.take_left(note.width() - view.ui.px(120)), where,
                 {replaces ? view.palette().bad : view.palette().soft_text, theme::small_text});
    if ((sheet.confirm(replaces ? "Replace" : saving ? "Save" : "Open") || entered) && !path.empty())
        view.ui.emit(app::ChooseFile{path});
}

void confirm_run_sheet(const View& view, const Rect& screen) {
    const std::filesystem::path& path = view.state.file_request.path;
    Sheet sheet(view, screen, "Run this program?", 540, 190);
    view.ui.text(sheet.line(22), printable(path.string()),
                 {view.palette().text, theme::list_text, Font::Mono});
    view.ui.paragraph(sheet.line(42),
                      "To record it, fillscope runs it with your rights, now and whenever it is saved. It "
                      "can do all that you can.",
                      {view.palette().soft_text});
    if (sheet.confirm("Run it")) view.ui.emit(app::OpenFile{path});
}

}  // namespace

void dialog(const View& view, const Rect& screen) {
    const app::State& state = view.state;
    PanelMemory::Form& form = view.memory.form;
    form.just_opened = false;
    if (form.dialog != state.dialog) {
        const Size size = state.viewer() != nullptr ? view.replay().board_size() : Size{10, 10};
        form = {state.dialog, true, fmt::format("{}x{}", size.width, size.height), "",
                state.file_request.path.string()};
    }
    switch (state.dialog) {
        case Dialog::None: break;
        case Dialog::Help: return help_sheet(view, screen);
        case Dialog::Settings: return settings_sheet(view, screen);
        case Dialog::NewBoard:
            return state.tab == app::Tab::Mines ? new_game_sheet(view, screen)
                                                : new_blocks_sheet(view, screen);
        case Dialog::Resize: return resize_sheet(view, screen);
        case Dialog::ChooseFile: return file_sheet(view, screen);
        case Dialog::ConfirmRun: return confirm_run_sheet(view, screen);
    }
}

}  // namespace fillscope::ui
