// A lesson's page, what it asks, and the way to its other pages.
#include <fmt/core.h>

#include <cmath>

#include "app/words/sentences.hpp"
#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

/// Unscaled: the controls' width with their gap, the least height, and the size of the text.
struct BandSizes {
    float side, gap, height, text;
};

BandSizes band_sizes(const app::State& state) {
    return state.surroundings.is_compact ? BandSizes{122, 12, 58, theme::list_text}
                                         : BandSizes{224, 20, 100, 15};
}

std::string_view exercise_text(Exercise exercise) {
    constexpr Names<Exercise, exercise_names.size()> texts{"",
                                                           "Take a few steps with Step",
                                                           "Play to the end",
                                                           "Take a step back",
                                                           "Step out",
                                                           "Click a cell",
                                                           "Flip a guard's switch",
                                                           "Change the order"};
    return texts[exercise];
}

void page_choice(const View& view, Rect row, const app::LessonRun& run, std::size_t pages) {
    constexpr std::size_t most_buttons = 8;
    Widgets& ui = view.ui;
    const bool is_compact = view.state.surroundings.is_compact;
    if (pages > most_buttons || is_compact) {
        return ui.menu_button(
            "pages", row, fmt::format("{}{} of {}", is_compact ? "" : "Page ", run.page + 1, pages), [&] {
                // The first, the last, and as many between them as a menu holds.
                const std::size_t reach = is_compact ? 4 : 7;
                std::vector<MenuItem> items;
                for (std::size_t page = 0; page < pages; ++page) {
                    if (page > 0 && page + 1 < pages && (page + reach < run.page || page > run.page + reach))
                        continue;
                    items.push_back(
                        {fmt::format("{}. {}", page + 1,
                                     shortened(view.state.lessons[run.lesson].pages[page].text, 48)),
                         app::GoToPage{page}, page == run.page});
                }
                return items;
            });
    }
    for (std::size_t page = 0; page < pages; ++page) {
        const Rect rect = row.take_left(ui.px(25)).take_left(ui.px(22));
        const bool is_here = page == run.page && !run.finished;
        if (ui.button(Id("page")[page], rect, std::to_string(page + 1),
                      is_here ? Emphasis::Plain : Emphasis::Quiet, theme::small_text))
            ui.emit(app::GoToPage{page});
        if (is_here) ui.outline(rect, view.palette().accent);
        if (const auto answer = run.answers.find(page); answer != run.answers.end())
            ui.text(Rect::around({rect.right - ui.hair, rect.top}, ui.margin, ui.margin),
                    answer->second ? "✓" : "×",
                    {answer->second ? view.palette().good : view.palette().bad, theme::smallest_code_text,
                     Font::Bold, Align::Centre});
        ui.tip(rect, fmt::format("Go to page {}", page + 1));
    }
}

void lesson_controls(const View& view, Rect side, const app::LessonRun& run) {
    Widgets& ui = view.ui;
    const Lesson& lesson = view.state.lessons[run.lesson];
    const Page& page = lesson.pages[run.page];
    Rect buttons = side.take_bottom(ui.control_height);
    side.take_bottom(ui.margin);
    page_choice(view, side.take_bottom(ui.px(22)), run, lesson.pages.size());
    if (!view.state.surroundings.is_compact) {
        ui.paragraph(side, lesson.title, {view.palette().text, theme::list_text, Font::Bold});
        if (ui.button("lessons", buttons.take_left(ui.px(86)), "All lessons", Emphasis::Quiet))
            ui.emit(app::LeaveLesson{});
        buttons.take_left(ui.margin);
    }
    const bool is_done =
        run.finished || (page.is_marked() ? run.answers.contains(run.page)
                                          : page.exercise == Exercise::Nothing || run.exercise_done);
    const std::string_view onward =
        run.finished ? (run.lesson + 1 < view.state.lessons.size() ? "Next lesson" : "Done")
        : !is_done   ? "Skip"
        : run.page + 1 < lesson.pages.size() ? "Next"
                                             : "Finish";
    if (ui.button("next", buttons, onward, is_done ? Emphasis::Primary : Emphasis::Plain))
        ui.emit(app::Proceed{});
}

/// A text that does not fit even in small type scrolls.
void page_words(const View& view, const Rect& room, TextStyle style, const app::LessonRun& run) {
    Widgets& ui = view.ui;
    const std::string text = app::page_text(view.state);
    const TextStyle small{style.colour, theme::small_text};
    const float least = ui.paragraph_height(text, room.width(), small);
    if (least <= room.height()) return ui.paragraph(room, text, style, run.finished);
    ui.column(Id("text")[run.page], room,
              [&](Rect& rest) { ui.paragraph(rest.take_top(least), text, small); });
}

float activity_height(Canvas& canvas, const app::State& state, float width) {
    const Page& page = *app::page_of(state);
    if (state.workspace().as<app::LessonRun>()->finished) return 0;
    return page.ask                                          ? question_height(canvas, state, width)
           : page.task || page.exercise != Exercise::Nothing ? canvas.px(34)
                                                             : 0;
}

}  // namespace

float lesson_band_height(Canvas& canvas, const app::State& state, float width) {
    const BandSizes sizes = band_sizes(state);
    width -= canvas.px(sizes.side);
    return std::max(canvas.px(sizes.height),
                    canvas.paragraph_height(app::page_text(state), width, {{}, sizes.text}) +
                        activity_height(canvas, state, width));
}

void lesson_band(const View& view, Rect room) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const app::LessonRun& run = *view.workspace().as<app::LessonRun>();
    const Page& page = *app::page_of(view.state);
    const BandSizes sizes = band_sizes(view.state);
    lesson_controls(view, room.take_right(ui.px(sizes.side)).take_right(ui.px(sizes.side - sizes.gap)), run);
    Rect activity = room.take_bottom(activity_height(ui, view.state, room.width()));
    page_words(view, room, {palette.text, sizes.text}, run);
    if (run.finished || question_rows(view, activity) || (!page.task && page.exercise == Exercise::Nothing))
        return;
    if (page.task) {
        const std::string_view label = "Open the exercise";
        if (ui.button("exercise", activity.take_left(ui.button_width(label)).take_bottom(ui.control_height),
                      label, run.exercise_done ? Emphasis::Plain : Emphasis::Primary))
            ui.emit(app::StartExercise{page.task});
        activity.take_left(ui.padding);
    }
    ui.text(activity.take_bottom(ui.control_height),
            fmt::format("{}  {}", run.exercise_done ? "✓" : "○",
                        page.task ? "Pass the judge" : exercise_text(page.exercise)),
            {run.exercise_done ? palette.good : palette.accent_text, theme::text, Font::Bold});
}

}  // namespace fillscope::ui
