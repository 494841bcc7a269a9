// The band above the board: a lesson's page, a question, or the program being recorded.
#include <fmt/core.h>

#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

constexpr float predict_side = 196;

void predict_band(const View& view, Rect room, const app::Quiz& quiz) {
    Widgets& ui = view.ui;
    Rect side = room.take_right(ui.px(predict_side)).take_right(ui.px(176));
    ui.text(side.take_top(ui.px(30)),
            fmt::format("Predict: {} of {} right", quiz.score.right, quiz.score.asked),
            {view.palette().text, theme::text, Font::Bold});
    Rect buttons = side.take_bottom(ui.control_height);
    ui.command(buttons.take_left(ui.px(74)), "Stop", "Predict");
    buttons.take_left(ui.margin);
    if (ui.button("next", buttons, "Go on", quiz.judgement ? Emphasis::Primary : Emphasis::Disabled))
        ui.emit(app::Proceed{});
    if (question_rows(view, room)) return;
    ui.paragraph(room,
                 quiz.question ? "Watch closely. Playback will stop and ask what happens next."
                               : "This trace has no more questions.",
                 {view.palette().soft_text, 15}, true);
}

}  // namespace

float band_height(Canvas& canvas, const app::State& state, float width) {
    width -= 2 * (canvas.padding + canvas.small_gap);
    const float inside =
        state.workspace().is<app::LessonRun>() ? lesson_band_height(canvas, state, width)
        : state.workspace().is<app::Quiz>()
            ? std::max(canvas.px(68), question_height(canvas, state, width - canvas.px(predict_side)))
            : program_band_height(canvas, state, width);
    return inside > 0 ? inside + 2 * canvas.gap : 0;
}

void band(const View& view) {
    const Rect room = view.ui.panel(view.layout.band).inset(view.ui.small_gap, 0);
    if (view.workspace().is<app::LessonRun>()) return lesson_band(view, room);
    if (const auto* quiz = view.workspace().as<app::Quiz>()) return predict_band(view, room, *quiz);
    program_band(view, room);
}

}  // namespace fillscope::ui
