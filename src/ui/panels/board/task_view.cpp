// An exercise's statement and, after a failure, the board with the right answer and the one given.
#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/tasks/drawing.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {

void task_view(const View& view, const Rect& area) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const tasks::Task& task = *app::task_of(view.state);
    const app::Program* program = view.workspace().as<app::Program>();
    ui.column(
        "task", area.inset(std::floor(std::max(ui.gap, (area.width() - ui.px(640)) / 2)), ui.gap),
        [&](Rect& room) {
            const auto add = [&](std::string_view text, const TextStyle& style) {
                ui.paragraph(room.take_top(ui.paragraph_height(text, room.width(), style)), text, style);
                room.take_top(style.font == Font::Mono ? 0 : ui.gap);
            };
            const std::vector<std::string> paragraphs = split_lines(task.statement);
            for (const std::string& text : paragraphs) {
                const bool is_title = &text == paragraphs.data() && paragraphs.size() > 1;
                add(printable(text),
                    {palette.text, is_title ? theme::heading_text : 15, is_title ? Font::Bold : Font::Sans});
            }
            const TextStyle aside{palette.soft_text, theme::list_text};
            if (const Page* page = app::page_setting_task(view.state))
                add("From the lesson: " + page->text, {palette.soft_text, theme::text});
            if (!task.reference.empty())
                add("Judge also runs " +
                        printable((ui.in_browser ? task.reference.filename() : task.reference).string()) +
                        (ui.in_browser ? " for the right answers."
                                       : " for the right answers, with your rights."),
                    aside);
            if (program == nullptr || !program->marking) return;
            const judging::Verdict& verdict = *program->marking->verdict;
            if (verdict.counterexample) {
                add("Where it failed", {palette.text, theme::text, Font::Bold});
                for (const std::string& line :
                     split_lines(panels_as_text(panels_of(task, *verdict.counterexample), "")))
                    ui.text(room.take_top(ui.px(19)), line, {palette.text, theme::list_text, Font::Mono});
                room.take_top(ui.gap);
                add(smallness_sentence(*verdict.counterexample), aside);
            }
            for (const std::string& note : verdict.notes) add(note, aside);
        });
}

}  // namespace fillscope::ui
