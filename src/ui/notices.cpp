// A message, or the progress of a job, at the top of the window.
#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/panels.hpp"

namespace fillscope::ui {
namespace {

Rect notice_card(const View& view, const Rect& screen, float width, float height, Colour edge) {
    Widgets& ui = view.ui;
    // Over the board, whose own controls are at its sides, so that it hides no button.
    const Rect& host =
        view.state.viewer() != nullptr && view.state.dialog == app::Dialog::None ? view.layout.board : screen;
    const float left = std::round(host.centre().x - width / 2);
    const float top = std::max({host.top, view.layout.bar.bottom,
                                view.state.dialog == app::Dialog::None ? view.layout.page.top : 0}) +
                      ui.px(theme::gap);
    view.memory.notice = {left, top, left + width, top + height};
    ui.box(view.memory.notice.inset(-ui.px(3)), view.palette().shade.faded(0.4F), 10);
    ui.box(view.memory.notice, view.palette().control, theme::panel_radius);
    ui.outline(view.memory.notice, edge, theme::panel_radius);
    return view.memory.notice.inset(ui.px(theme::padding), ui.px(theme::gap));
}

void job_card(const View& view, const Rect& screen, const app::Job& job) {
    Widgets& ui = view.ui;
    Rect room = notice_card(view, screen, ui.px(300), ui.px(50), view.palette().border);
    if (ui.button(room.take_right(ui.px(66)).inset(0, ui.px(3)), "Cancel", Emphasis::Primary))
        ui.emit(app::CancelJob{});
    room.take_right(ui.px(theme::padding));
    ui.text(room.take_top(ui.px(22)), printable(job.title) + "…", {view.palette().text, theme::list_text});
    Rect bar = room.inset(0, ui.px(4));
    ui.box(bar, view.palette().border, 2);
    ui.box(bar.take_left(bar.width() * static_cast<float>(std::clamp(job.task.fraction(), 0.02, 1.0))),
           view.palette().accent, 2);
}

}  // namespace

void notices(const View& view, const Rect& screen) {
    Widgets& ui = view.ui;
    view.memory.notice = {};
    // A job that is soon over should not flash a card.
    if (const app::Job* job = app::job_in_view(view.state); job != nullptr && job->seconds > 0.25)
        return job_card(view, screen, *job);
    if (!view.state.notice) return;

    const app::Notice& notice = *view.state.notice;
    const std::string text = shortened(notice.text, 700);
    const TextStyle style{view.palette().text, theme::list_text};
    const float widest = view.state.viewer() != nullptr
                             ? std::max(ui.px(220), view.layout.board_view.width() - ui.px(70))
                             : ui.px(560);
    const float width = std::min(ui.width_of(text, style) + 1, widest);
    Rect room = notice_card(view, screen, width + ui.px(56),
                            ui.paragraph_height(text, width, style) + 2 * ui.px(theme::gap),
                            notice.is_error ? view.palette().bad : view.palette().border);
    if (ui.button(room.take_right(ui.px(22)).take_top(ui.px(19)), "×", Emphasis::Quiet))
        ui.emit(app::CloseNotice{});
    ui.paragraph(room.take_left(width), text, style);
}

}  // namespace fillscope::ui
