// A compact window's one row of controls, in place of the bars and the timeline.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct SideChoice {
    bool is_flipped = false;
};

void step_slider(const View& view, Rect row) {
    Widgets& ui = view.ui;
    const auto step = static_cast<int>(view.viewer().clock()),
               last = static_cast<int>(view.viewer().last_step());
    const TextStyle style{view.palette().soft_text, theme::list_text, Font::Sans, Align::Right};
    // How many steps there are may be the answer to a question.
    if (!view.visible().future || last == 0) {
        ui.text(row, "step " + with_commas(step), style);
        return;
    }
    const auto count = [&](int at) { return fmt::format("{} / {}", with_commas(at), with_commas(last)); };
    if (const float width = ui.width_of(count(last), style) + ui.gap; row.width() > width + ui.px(60))
        ui.text(row.take_right(width), count(step), style);
    if (const int chosen = ui.slider("step", row, step, last); chosen != step)
        ui.emit(app::Seek{static_cast<Step>(chosen)});
}

}  // namespace

bool side_shows_inspector(const View& view) {
    // A lesson or a link has chosen any panel but the stack on purpose.
    return (view.workspace().panel != app::Panel::Stack) != view.cached.of<SideChoice>().is_flipped;
}

void compact_controls(const View& view) {
    Widgets& ui = view.ui;
    Rect row = ui.panel(view.layout.timeline);
    const auto left = [&](float width) {
        return row.take_left(ui.px(width) + ui.small_gap).take_left(ui.px(width));
    };
    const auto right = [&] { return row.take_right(ui.px(54) + ui.small_gap).take_right(ui.px(54)); };
    ui.command(left(50), "Back", "Step back");
    ui.command(left(56), view.viewer().playback.playing ? "Pause" : "Play", "Play or pause",
               Emphasis::Primary);
    ui.command(left(50), "Step", "Step");
    if (shows_all_steps(view.state)) ui.command(left(44), "Out", "Step out");

    if (view.layout.shares_side()) {
        const bool was_inspector = side_shows_inspector(view);
        if (ui.button("side", right(), was_inspector ? "Code" : "Stack", Emphasis::Quiet)) {
            view.cached.of<SideChoice>().is_flipped ^= true;
            ui.draw_again();
        }
    }
    if (const std::vector<app::Stage> stages = app::stages_of(view.state); stages.size() > 1) {
        const auto after = std::ranges::find(stages, app::stage_of(view.state).value()) + 1;
        const app::Stage next = after == stages.end() ? stages.front() : *after;
        if (ui.button("stage", right(), stage_titles[next], Emphasis::Quiet)) ui.emit(app::ShowStage{next});
    }
    step_slider(view, row.inset(ui.small_gap, 0));
}

}  // namespace fillscope::ui
