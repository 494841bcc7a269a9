// The band above the board: a lesson's page, a question, or the program being recorded.
#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

std::string score_text(const app::Score& score) {
    return fmt::format("{} of {} right", score.right, score.asked);
}

/// The question with its choices, or the verdict on the answer. False if there is neither.
bool question_row(const View& view, Rect row) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const app::Quiz* quiz = view.workspace().as<app::Quiz>();
    if (quiz != nullptr && quiz->judgement) {
        ui.paragraph(row, quiz->judgement->text,
                     {quiz->judgement->right ? palette.good : palette.bad, theme::text, Font::Bold}, true);
        return true;
    }
    if (quiz == nullptr || !quiz->question) return false;
    const Question* question = app::open_question(view.state);
    const auto centred = [&](const Rect& rect) {
        return Rect::around(rect.centre(), rect.width() / 2, ui.px(theme::control_height / 2));
    };
    if (question == nullptr) {
        if (view.viewer().playback.playing) return false;
        if (ui.button("question", centred(row.take_left(ui.button_width("Go to the question"))),
                      "Go to the question", Emphasis::Primary))
            ui.emit(app::Seek{max_events});
        return true;
    }
    float choices_width = 0;
    for (const std::string& choice : question->choices)
        choices_width += std::max(ui.px(52), ui.button_width(choice)) + ui.margin;
    const TextStyle style{palette.accent_text, 15, Font::Bold};
    ui.paragraph(row.take_left(
                     std::min(ui.width_of(question->prompt, style) + ui.px(10), row.width() - choices_width)),
                 question->prompt, style, true);
    for (std::size_t index = 0; index < question->choices.size(); ++index) {
        row.take_left(ui.margin);
        const std::string& choice = question->choices[index];
        if (ui.button(Id("answer")[index],
                      centred(row.take_left(std::max(ui.px(52), ui.button_width(choice)))), choice))
            ui.emit(app::GiveAnswer{index});
    }
    return true;
}

std::string_view exercise_text(Exercise exercise) {
    constexpr Names<Exercise, exercise_names.size()> texts{"",
                                                           "Take a few steps with Into",
                                                           "Play to the end",
                                                           "Take a step back",
                                                           "Step out",
                                                           "Click a cell",
                                                           "Flip a guard's switch",
                                                           "Change the order"};
    return texts[exercise];
}

void lesson_band(const View& view, Rect room, const app::LessonRun& run) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Lesson& lesson = view.state.lessons[run.lesson];
    const Page& page = lesson.pages[run.page];

    Rect side = room.take_right(ui.px(176));
    room.take_right(ui.px(20));
    ui.paragraph(side.take_top(ui.px(36)), lesson.title, {palette.text, theme::list_text, Font::Bold});
    Rect buttons = side.take_bottom(ui.control_height);
    Rect place = side.take_top(ui.px(26));
    if (ui.button("lessons", place.take_right(ui.px(84)).inset(0, ui.hair), "All lessons", Emphasis::Quiet,
                  theme::small_text))
        ui.emit(app::LeaveLesson{});
    ui.text(place,
            run.finished ? "Finished" : fmt::format("Page {} of {}", run.page + 1, lesson.pages.size()),
            {palette.soft_text, theme::small_text});

    const bool unanswered = page.ask && !run.answers.contains(run.page);
    const bool ready =
        run.finished || (!unanswered && (page.exercise == Exercise::Nothing || run.exercise_done));
    if (ui.button("previous", buttons.take_left(ui.px(74)), "Previous",
                  run.page == 0 ? Emphasis::Disabled : Emphasis::Plain))
        ui.emit(app::Proceed{Way::Backward});
    buttons.take_left(ui.margin);
    const bool more_lessons = run.lesson + 1 < view.state.lessons.size();
    const std::string_view onward = run.finished ? (more_lessons ? "Next lesson" : "Done")
                                    : run.page + 1 < lesson.pages.size() ? "Next"
                                                                         : "Finish";
    if (ui.button("next", buttons, onward,
                  unanswered ? Emphasis::Disabled
                  : ready    ? Emphasis::Primary
                             : Emphasis::Plain))
        ui.emit(app::Proceed{});

    if (run.finished) {
        const std::string score = run.score().asked > 0 ? ", with " + score_text(run.score()) : "";
        return ui.paragraph(
            room,
            fmt::format(
                "You have finished this lesson{}. The board is yours: step through it, or click a cell.",
                score),
            {palette.text, theme::large_text}, true);
    }
    const Rect task = room.take_bottom(ui.px(40));
    ui.paragraph(room, page.text, {palette.text, theme::large_text});
    if (question_row(view, task) || page.exercise == Exercise::Nothing) return;
    ui.text(task, fmt::format("{}  {}", run.exercise_done ? "✓" : "○", exercise_text(page.exercise)),
            {run.exercise_done ? palette.good : palette.accent_text, theme::text, Font::Bold});
}

void predict_band(const View& view, Rect room, const app::Quiz& quiz) {
    Widgets& ui = view.ui;
    Rect side = room.take_right(ui.px(176));
    room.take_right(ui.px(20));
    ui.text(side.take_top(ui.px(30)), "Predict: " + score_text(quiz.score),
            {view.palette().text, theme::text, Font::Bold});
    Rect buttons = side.take_bottom(ui.control_height);
    ui.command(buttons.take_left(ui.px(74)), "Stop", "Predict");
    buttons.take_left(ui.margin);
    if (ui.button("next", buttons, "Go on", quiz.judgement ? Emphasis::Primary : Emphasis::Disabled))
        ui.emit(app::Proceed{});
    if (question_row(view, room)) return;
    ui.paragraph(room,
                 quiz.question ? "Watch closely. Playback will stop and ask what happens next."
                               : "This trace has no more questions. Click a cell to predict another fill.",
                 {view.palette().soft_text, 15}, true);
}

}  // namespace

void band(const View& view) {
    const Rect room = view.ui.panel(view.layout.band).inset(view.ui.small_gap, 0);
    if (const auto* run = view.workspace().as<app::LessonRun>()) return lesson_band(view, room, *run);
    if (const auto* quiz = view.workspace().as<app::Quiz>()) return predict_band(view, room, *quiz);
    program_band(view, room);
}

}  // namespace fillscope::ui
