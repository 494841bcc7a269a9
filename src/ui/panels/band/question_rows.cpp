// A question with its choices, and then the verdict on the answer.
#include <cmath>

#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

constexpr float least_question_height = 42, prompt_text = 15, choice_row = 32;

/// From the top left of the room that they are given.
struct QuestionPlaces {
    Rect prompt;
    std::vector<Rect> choices;
    float height = 0;
};

/// The choices follow the prompt on its line if they all fit there, and otherwise go under it.
QuestionPlaces places_of(Canvas& canvas, const Question& question, const Rect& room) {
    const TextStyle style{{}, prompt_text, Font::Bold};
    std::vector<float> widths;
    float all = 0;
    for (const std::string& choice : question.choices) {
        widths.push_back(
            std::clamp(canvas.width_of(choice, {{}, theme::list_text, Font::Bold}) + 2 * canvas.padding,
                       std::min(canvas.px(52), room.width()), room.width()));
        all += widths.back() + canvas.margin;
    }
    const float prompt_width = canvas.width_of(question.prompt, style) + canvas.padding;
    const bool is_one_line = prompt_width + all <= room.width();
    QuestionPlaces places;
    Rect rest = room;
    places.prompt = rest.take_top(
        is_one_line ? canvas.px(least_question_height)
                    : canvas.paragraph_height(question.prompt, room.width(), style) + canvas.margin);
    Rect row = is_one_line ? places.prompt : Rect{};
    if (is_one_line) places.prompt = row.take_left(prompt_width);
    for (const float width : widths) {
        if (width > row.width()) row = rest.take_top(canvas.px(choice_row));
        places.choices.push_back(
            Rect::around(row.take_left(width).centre(), width / 2, canvas.control_height / 2));
        row.take_left(canvas.margin);
    }
    places.height = rest.top - room.top;
    return places;
}

}  // namespace

float question_height(Canvas& canvas, const app::State& state, float width) {
    const app::Quiz* quiz = state.workspace().as<app::Quiz>();
    float height = canvas.px(least_question_height);
    if (quiz != nullptr && quiz->question && !quiz->judgement)
        height = std::max(height, places_of(canvas, *quiz->question, {0, 0, width, 0}).height);
    if (quiz != nullptr && quiz->judgement)
        height = std::max(
            height, canvas.paragraph_height(quiz->judgement->text, width, {{}, theme::text, Font::Bold}));
    return height;
}

bool question_rows(const View& view, Rect room) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const app::Quiz* quiz = view.workspace().as<app::Quiz>();
    if (quiz != nullptr && quiz->judgement) {
        ui.paragraph(room, quiz->judgement->text,
                     {quiz->judgement->right ? palette.good : palette.bad, theme::text, Font::Bold}, true);
        return true;
    }
    if (quiz == nullptr || !quiz->question) return false;
    const Question* question = app::open_question(view.state);
    if (question == nullptr) {
        if (view.viewer().playback.playing) return false;
        const Rect place = room.take_left(ui.button_width("Go to the question"));
        if (ui.button("question", Rect::around(place.centre(), place.width() / 2, ui.control_height / 2),
                      "Go to the question", Emphasis::Primary))
            ui.emit(app::Seek{max_events});
        return true;
    }
    room.take_top(std::floor((room.height() - places_of(ui, *question, room).height) / 2));
    const QuestionPlaces places = places_of(ui, *question, room);
    ui.paragraph(places.prompt, question->prompt, {palette.accent_text, prompt_text, Font::Bold}, true);
    for (std::size_t index = 0; index < places.choices.size(); ++index) {
        if (ui.button(Id("answer")[index], places.choices[index], question->choices[index]))
            ui.emit(app::GiveAnswer{index});
    }
    return true;
}

}  // namespace fillscope::ui
