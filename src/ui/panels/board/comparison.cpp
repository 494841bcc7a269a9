// Two traces side by side on one clock.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

void describe_side(const View& view, const Rect& board, std::string_view letter, const Replay& replay,
                   const Survey& survey, const Ink& ink) {
    Widgets& ui = view.ui;
    const Trace& trace = replay.trace();
    const std::string title = fmt::format("{}: {}", letter, printable(shortened(trace.header().title, 60)));
    ui.text(Rect{board.left, board.top - ui.px(30), board.right, board.top}.inset(ui.px(34), 0), title,
            {ink.strong, theme::text, Font::Bold, Align::Centre});

    const bool is_loop = trace.is_loop();
    const std::string_view holder = is_loop && survey.pending.is_queue() ? "queue" : "stack";
    const TextStyle style{ink.soft, theme::small_text, Font::Sans, Align::Centre};
    Rect below{board.left, board.bottom, board.right, board.bottom + ui.px(38)};
    ui.text(below.take_top(ui.px(18)),
            fmt::format("{} · {} touched", counted(trace.steps(), "step"),
                        counted(survey.touched.size(), "cell")),
            style);
    ui.text(below.take_top(ui.px(18)),
            fmt::format("{} now {} · peak {}", holder,
                        with_commas(is_loop ? replay.position().pending : replay.position().depth),
                        with_commas(is_loop ? trace.peak_pending() : trace.deepest())),
            {ink.strong, style.size, Font::Bold, style.align});
}

}  // namespace

void comparison(const View& view, const BoardStyle& style) {
    Widgets& ui = view.ui;
    const Layout& layout = view.layout;
    describe_side(view, layout.board_view, "A", view.replay(), view.viewer().survey(), style.ink);
    const std::optional<app::Rival>& rival = view.viewer().rival;
    if (rival) {
        describe_side(view, layout.rival_view, "B", rival->replay, rival->recorded->survey, style.ink);
        BoardStyle unlit = style;
        unlit.lit.reset();
        Scene scene;
        add_board(
            scene, rival->replay, rival->recorded->survey,
            BoardGeometry(rival->replay.board_size(), layout.rival_view, ui.scale, view.workspace().camera),
            unlit);
        const Clip clip(layout.rival_view);
        ui.paint(scene);
    }

    const Rect close = layout.board.inset(ui.gap).take_top(ui.px(24)).take_right(ui.px(24));
    if (ui.button("stop comparing", close, "×")) ui.emit(app::CompareWith{nullptr});
    ui.tip(close, "Stop comparing");

    Rect footer = layout.sentence;
    const Difference* difference =
        rival ? view.viewer().answer(app::study::Contrast{rival->recorded}) : nullptr;
    if (difference != nullptr && !difference->same) {
        const Rect button = footer.take_right(ui.button_width("Go there"));
        if (ui.button("go there", Rect::around(button.centre(), button.width() / 2, ui.px(13)), "Go there"))
            ui.emit(app::Seek{difference->step_a});
        footer.take_right(ui.gap);
    }
    ui.paragraph(footer, difference != nullptr ? difference->summary : "Comparing…",
                 {style.ink.strong, theme::text, Font::Sans, Align::Centre}, true);
}

}  // namespace fillscope::ui
