// A message, and the progress of jobs, at the top of the window.
#include <cmath>

#include "app/words/sentences.hpp"
#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

/// The next card, below those in `cards`. Returns the room inside it.
Rect add_card(const View& view, std::vector<Rect>& cards, float width, float height, Colour edge) {
    Widgets& ui = view.ui;
    const Layout& layout = view.layout;
    // Over the board, whose own controls are around it, so that it hides no button.
    const Rect& host = layout.board.height() > 0 && !view.state.dialog ? layout.board_view : layout.screen;
    const float left = std::max(ui.gap, std::round(host.centre().x - width / 2));
    const float top = std::max({host.top, layout.bar.bottom, view.state.dialog ? 0 : layout.page.top,
                                cards.empty() ? 0 : cards.back().bottom}) +
                      ui.gap;
    const Rect& card = cards.emplace_back(Rect{left, top, left + width, top + height});
    ui.box(card.inset(-ui.px(3)), view.palette().shade.faded(0.4F), 10);
    ui.box(card, view.palette().control, theme::panel_radius);
    ui.outline(card, edge, theme::panel_radius);
    return card.inset(ui.padding, ui.gap);
}

void job_card(const View& view, std::vector<Rect>& cards, const app::Job& job) {
    Widgets& ui = view.ui;
    Rect room = add_card(view, cards, ui.px(300), ui.px(50), view.palette().border);
    if (ui.button(Id("cancel")[job.id], room.take_right(ui.px(66)).inset(0, ui.px(3)), "Cancel",
                  Emphasis::Primary))
        ui.emit(app::CancelJob{job.id});
    room.take_right(ui.padding);
    ui.text(room.take_top(ui.row_height), app::title_of(job) + "…", {view.palette().text, theme::list_text});
    Rect bar = room.inset(0, ui.small_gap);
    ui.box(bar, view.palette().border, 2);
    ui.box(bar.take_left(bar.width() * static_cast<float>(std::clamp(job.fraction, 0.02, 1.0))),
           view.palette().accent, 2);
}

void notice_card(const View& view, std::vector<Rect>& cards, const app::Notice& notice) {
    Widgets& ui = view.ui;
    const std::string text = shortened(notice.text, 700);
    const TextStyle style{view.palette().text, theme::list_text};
    const float over_board = std::max(ui.px(view.state.surroundings.is_compact ? 300 : 220),
                                      view.layout.board_view.width() - ui.px(70));
    const float widest = std::min(view.layout.board.height() > 0 ? over_board : ui.px(560),
                                  view.layout.screen.width() - ui.px(72));
    const float width = std::min(ui.width_of(text, style) + 1, widest);
    Rect room = add_card(view, cards, width + ui.px(56), ui.paragraph_height(text, width, style) + 2 * ui.gap,
                         notice.is_error ? view.palette().bad : view.palette().border);
    if (ui.button("close", room.take_right(ui.px(22)).take_top(ui.px(19)), "×", Emphasis::Quiet))
        ui.emit(app::CloseNotice{});
    ui.paragraph(room.take_left(width), text, style);
}

}  // namespace

void notices(const View& view) {
    std::vector<Rect> cards;
    view.ui.cover({});
    // A job that is soon over should not flash a card.
    for (const app::Job* job : app::jobs_in_view(view.state)) {
        if (job->seconds > 0.25) job_card(view, cards, *job);
    }
    if (view.state.notice) notice_card(view, cards, *view.state.notice);
    view.ui.cover(std::move(cards));
}

}  // namespace fillscope::ui
