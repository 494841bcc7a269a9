// What a tab shows before it has a trace: the list of lessons, and how to bring your own code.
#include <fmt/core.h>

#include <cmath>

#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

/// A column in the middle of the page, under its title and introduction.
Rect page_column(const View& view, float width, std::string_view title, std::string_view introduction) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.page);
    room = room.inset(std::floor(std::max(0.0F, room.width() - ui.px(width)) / 2), 0);
    room.take_top(std::floor(std::clamp((room.height() - ui.px(520)) / 2.5F, 0.0F, ui.px(160))));
    ui.text(room.take_top(ui.px(50)), title, {view.palette().text, theme::title_text, Font::Bold});
    const TextStyle style{view.palette().soft_text, 15};
    ui.paragraph(room.take_top(ui.paragraph_height(introduction, room.width(), style)), introduction, style);
    room.take_top(ui.px(18));
    return room;
}

void lesson_card(const View& view, Rect card, std::size_t index) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Lesson& lesson = view.state.lessons[index];
    if (ui.button(Id("lesson")[index], card, "")) ui.emit(app::StartLesson{index});
    const auto best = view.state.settings.lessons.find(lesson.title);
    const bool finished = best != view.state.settings.lessons.end();

    card = card.inset(ui.px(14), ui.padding);
    const Rect badge = card.take_left(ui.px(36));
    ui.paint({shape::Disc{badge.centre(), ui.px(17), finished ? palette.good : palette.panel}});
    ui.text(badge, finished ? "✓" : std::to_string(index + 1),
            {finished ? text_on(palette.good) : palette.accent_text, theme::large_text, Font::Bold,
             Align::Centre});
    card.take_left(ui.px(14));
    Rect title = card.take_top(ui.px(24));
    if (finished)
        title.take_right(ui.text(title, fmt::format("{}/{}", best->second.right, best->second.asked),
                                 {palette.soft_text, theme::list_text, Font::Sans, Align::Right}) +
                         ui.margin);
    ui.text(title, lesson.title, {palette.text, 15, Font::Bold});
    ui.paragraph(card, lesson.summary, {palette.soft_text, theme::list_text});
}

}  // namespace

void lessons_page(const View& view) {
    Widgets& ui = view.ui;
    const Rect room = page_column(
        view, 920, "Lessons",
        "A first course in recursion, about five minutes a lesson. Each has you predict what the fill does, "
        "and then break it. Open… also takes a lesson that your teacher wrote.");
    const std::size_t count = view.state.lessons.size();
    ui.list("lessons", room, static_cast<std::int64_t>(count + 1) / 2, ui.px(98), {},
            [&](std::int64_t pair, Rect row) {
                const float width = std::floor(row.width() / 2);
                for (auto index = static_cast<std::size_t>(2 * pair);
                     index < std::min(count, static_cast<std::size_t>(2 * pair + 2)); ++index) {
                    Rect card = row.take_left(width);
                    card.take_right(ui.padding);
                    card.take_bottom(ui.padding);
                    lesson_card(view, card, index);
                }
            });
}

void code_page(const View& view) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    Rect room =
        page_column(view, 640, "Debug your own fill",
                    "Open a Python or JavaScript file, or drop it on this window. It needs no import and no "
                    "edit: fillscope runs it, "
                    "finds the fill and its grid, draws every call, and names the bug if there is one.");
    const std::string_view open = "Open a program…";
    ui.command(room.take_top(ui.px(34)).take_left(ui.button_width(open) + ui.padding), open, "Open a file",
               Emphasis::Primary);
    room.take_top(ui.px(22));

    constexpr std::array example{"def fill(grid, r, c):",
                                 "    if r >= len(grid) or c >= len(grid[0]):  # and below 0?",
                                 "        return",
                                 "    if grid[r][c] == \".\":",
                                 "        grid[r][c] = \"o\"",
                                 "        fill(grid, r + 1, c)",
                                 "        fill(grid, r - 1, c)"};
    Rect code = room.take_top(ui.px(22) * static_cast<float>(example.size()) + ui.px(24));
    ui.box(code, palette.window, theme::panel_radius);
    code = code.inset(ui.px(16), ui.padding);
    for (const char* line : example)
        draw_code_line(ui, code.take_top(ui.px(22)), line, "python", theme::code_text, false);
    room.take_top(ui.px(16));
    ui.paragraph(room,
                 "The program runs with your rights, just as it would in a terminal. Open only files that "
                 "you would run yourself.",
                 {palette.soft_text, theme::list_text});
}

}  // namespace fillscope::ui
