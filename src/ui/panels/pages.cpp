// What a tab shows before it has a trace: the lessons, and the programs to begin from.
#include <fmt/core.h>

#include <cmath>

#include "app/state/examples.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/task_file.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct Card {
    std::string badge, title, note, summary;
    bool is_done = false;
};

/// A column in the middle of the page, which scrolls, under its title and introduction.
void page_column(const View& view, std::string_view title, std::string_view introduction,
                 const std::function<void(Rect& room)>& draw) {
    Widgets& ui = view.ui;
    Rect area = ui.panel(view.layout.page);
    area = area.inset(std::floor(std::max(ui.padding, (area.width() - ui.px(1040)) / 2)), 0);
    ui.column("page", area, [&](Rect& room) {
        room.take_top(std::floor(std::clamp((area.height() - ui.px(580)) / 2.5F, 0.0F, ui.px(160))));
        ui.text(room.take_top(ui.px(46)), title, {view.palette().text, theme::title_text, Font::Bold});
        const TextStyle style{view.palette().soft_text, theme::text};
        ui.paragraph(room.take_top(ui.paragraph_height(introduction, room.width(), style)), introduction,
                     style);
        room.take_top(ui.padding);
        draw(room);
    });
}

/// True when it is clicked.
bool card_button(const View& view, Id id, Rect rect, const Card& card) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const bool clicked = ui.button(id, rect, "");
    rect = rect.inset(ui.padding, ui.gap);
    if (!card.badge.empty()) {
        Rect side = rect.take_left(ui.px(48)).take_left(ui.px(38));
        const Rect badge = side.take_top(ui.px(36));
        ui.paint({shape::Disc{badge.centre(), ui.px(16), card.is_done ? palette.good : palette.panel}});
        ui.text(badge, card.badge,
                {card.is_done ? text_on(palette.good) : palette.accent_text, theme::large_text, Font::Bold,
                 Align::Centre});
        ui.text(
            side.take_top(ui.row_height).inset(-ui.gap, 0), card.note,
            {card.is_done ? palette.good : palette.soft_text, theme::small_text, Font::Sans, Align::Centre});
    } else if (!card.note.empty()) {
        const Rect top = Rect(rect).take_top(ui.px(20));
        ui.text(
            top, card.note,
            {card.is_done ? palette.good : palette.soft_text, theme::small_text, Font::Bold, Align::Right});
    }
    const TextStyle bold{palette.text, theme::text, Font::Bold};
    ui.paragraph(rect.take_top(std::min(ui.paragraph_height(card.title, rect.width(), bold),
                                        rect.height() - ui.px(18))),
                 card.title, bold);
    ui.paragraph(rect, card.summary, {palette.soft_text, theme::small_text});
    return clicked;
}

/// Calls `draw(index, rectangle)` for each of so many, in rows. A narrow page has fewer columns.
void card_grid(const View& view, Rect& room, std::size_t count, std::size_t most_columns, float height,
               const std::function<void(std::size_t, Rect)>& draw) {
    Widgets& ui = view.ui;
    const float share_of_full = std::min(1.0F, room.width() / ui.px(900));
    const auto columns =
        std::max<std::size_t>(1, static_cast<std::size_t>(share_of_full * static_cast<float>(most_columns)));
    const float width = std::floor((room.width() + ui.gap) / static_cast<float>(columns));
    Rect row;
    for (std::size_t index = 0; index < count; ++index) {
        if (index % columns == 0) row = room.take_top(ui.px(height) + ui.gap).take_top(ui.px(height));
        draw(index, row.take_left(width).take_left(width - ui.gap));
    }
}

void section(const View& view, Rect& room, std::string_view title) {
    view.ui.text(room.take_top(view.ui.px(32)), title, {view.palette().text, theme::large_text, Font::Bold});
}

void draft_cards(const View& view, Rect& room) {
    Widgets& ui = view.ui;
    const app::Drafts& drafts = view.state.drafts;
    if (drafts.empty()) return;
    section(view, room, "Your drafts");
    auto next = drafts.begin();
    card_grid(view, room, drafts.size(), 4, 54, [&](std::size_t index, Rect rect) {
        const auto& [key, draft] = *next++;
        if (ui.button(Id("delete")[index], rect.take_right(ui.px(26)).take_right(ui.px(24)), "×",
                      Emphasis::Quiet))
            ui.emit(app::DeleteDraft{key});
        const std::string_view start = trimmed(draft.code).substr(0, 200);
        if (card_button(
                view, Id("draft")[index], rect,
                {"", printable(shortened(draft.name, 60)), "", printable(start.substr(0, start.find('\n')))}))
            ui.emit(app::OpenDraft{key});
        if (!draft.file.empty() && !ui.in_browser) ui.tip(rect, "Unsaved edits to " + printable(draft.file));
    });
}

void ways_to_begin(const View& view, Rect row) {
    Widgets& ui = view.ui;
    if (ui.button("new", row.take_left(ui.button_width("New program")), "New program", Emphasis::Primary))
        ui.emit(app::NewProgram{});
    row.take_left(ui.gap);
    ui.command(row.take_left(ui.button_width("Open a program…")), "Open a program…", "Open a file");
    row.take_left(ui.px(24));
    app::Settings settings = view.state.settings;
    for (const auto& [label, is_javascript] : {std::pair{"Python", false}, {"JavaScript", true}}) {
        settings.language = is_javascript ? "javascript" : "python";
        if (ui.check_box(Id("language")[is_javascript], row.take_left(ui.button_width(label) + ui.padding),
                         label, is_javascript == (view.state.settings.language == "javascript"), {}, true))
            ui.emit(app::ChangeSettings{settings});
    }
}

}  // namespace

void lessons_page(const View& view) {
    page_column(
        view, "Lessons",
        "A first course in recursion, about five minutes a lesson: from one call to a flood fill of your "
        "own. "
        "Open… also takes a lesson that your teacher wrote.",
        [&](Rect& room) {
            card_grid(view, room, view.state.lessons.size(), 3, 96, [&](std::size_t index, const Rect& rect) {
                const Lesson& lesson = view.state.lessons[index];
                Card card{std::to_string(index + 1), lesson.title, "", lesson.summary};
                if (const auto best = view.state.settings.lessons.find(lesson.title);
                    best != view.state.settings.lessons.end()) {
                    const auto [right, asked] = best->second;
                    card.is_done = right == asked;
                    card.note =
                        asked == 0 ? "✓" : fmt::format("{}{}/{}", card.is_done ? "✓ " : "", right, asked);
                }
                if (card_button(view, Id("lesson")[index], rect, card)) view.ui.emit(app::StartLesson{index});
            });
        });
}

void code_page(const View& view) {
    Widgets& ui = view.ui;
    page_column(
        view, "Your code",
        std::string(
            "Type, paste or open a program, and step through every call. It needs no import and no edit. ") +
            (ui.in_browser
                 ? "Python and JavaScript run in this browser; C, C++ and Java need the desktop program."
                 : "It runs with your rights, just as it would in a terminal."),
        [&](Rect& room) {
            ways_to_begin(view, room.take_top(ui.px(40)).take_top(ui.px(32)));
            draft_cards(view, room);
            section(view, room, "Gallery");
            card_grid(view, room, app::examples.size(), 4, 54, [&](std::size_t index, const Rect& rect) {
                const app::Example& example = app::examples[index];
                if (card_button(view, Id("example")[index], rect,
                                {"", std::string(example.title), "", std::string(example.point)}))
                    ui.emit(app::OpenExample{index});
            });
            section(view, room, "Exercises");
            card_grid(view, room, judging::built_in_tasks().size(), 4, 71,
                      [&](std::size_t index, const Rect& rect) {
                          const tasks::Task& task = judging::built_in_tasks()[index];
                          const bool is_solved = view.state.settings.solved.contains(task.name);
                          if (card_button(view, Id("task")[index], rect,
                                          {"", task.name, is_solved ? "✓ solved" : "",
                                           split_lines(task.statement).front(), is_solved}))
                              ui.emit(app::StartExercise{std::make_shared<const tasks::Task>(task)});
                      });
        });
}

void task_page(const View& view) {
    task_view(view, view.ui.panel(view.layout.page));
}

}  // namespace fillscope::ui
