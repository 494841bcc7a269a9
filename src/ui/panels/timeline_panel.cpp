// The transport buttons, and the call tree as a scrubber.
#include <fmt/core.h>

#include <cmath>

#include "app/shortcuts.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct Timeline {
    std::optional<Icicle> chart;
    bool panning = false;
};

std::string speed_text(double speed) {
    if (speed >= app::speeds.back()) return "instant";
    if (speed >= 1e3) return speed >= 1e6 ? "1M steps/s" : fmt::format("{}k steps/s", speed / 1e3);
    return counted(static_cast<std::int64_t>(speed), "step") + "/s";
}

/// What a debugger has beyond Play, Step and Back.
void further_steps(const View& view, Rect row) {
    Widgets& ui = view.ui;
    for (const auto& [label, shortcut] : {std::pair{"Start", "Start"},
                                          {"Over", "Step over"},
                                          {"Out", "Step out"},
                                          {"Continue", "Continue"},
                                          {"Deepest", "Deepest point"},
                                          {"End", "End"}}) {
        ui.command(row.take_left(ui.button_width(label) - ui.px(12)), label, shortcut);
        row.take_left(ui.small_gap);
    }
    ui.menu_button("backwards", row.take_left(std::min(row.width(), ui.button_width("Backwards") + ui.gap)),
                   "Backwards", [] {
                       std::vector<MenuItem> items;
                       for (const char* name : {"Back over", "Back out", "Continue backwards"})
                           items.push_back({name, app::shortcut_named(name).action, false,
                                            std::string(app::shortcut_named(name).key)});
                       return items;
                   });
}

void transport(const View& view, Rect row) {
    Widgets& ui = view.ui;
    ui.command(row.take_left(ui.px(58)), "Back", "Step back");
    row.take_left(ui.small_gap);
    ui.command(row.take_left(ui.px(66)), view.viewer().playback.playing ? "Pause" : "Play", "Play or pause",
               Emphasis::Primary);
    row.take_left(ui.small_gap);
    ui.command(row.take_left(ui.px(58)), "Step", "Step");
    ui.command(row.take_right(ui.px(54)), view.state.settings.all_tools ? "Less" : "More",
               "More or fewer tools", Emphasis::Quiet);
    row.take_right(ui.gap);

    const TextStyle label{view.palette().soft_text, theme::list_text};
    const bool roomy = row.width() > ui.px(290);
    row.take_left(ui.gap);
    const auto speed = static_cast<int>(view.state.speed);
    const Rect slider = row.take_left(ui.px(roomy ? 104 : 80));
    if (const int chosen = ui.slider("speed", slider, speed, app::speeds.size() - 1); chosen != speed)
        ui.emit(app::SetSpeed{chosen});
    const std::string rate = speed_text(app::speeds[view.state.speed]);
    ui.tip(slider, "Speed: " + rate);
    row.take_left(ui.small_gap);
    if (roomy) ui.text(row.take_left(ui.px(84)), rate, label);

    const Position& now = view.replay().position();
    const std::string step = "step " + with_commas(view.viewer().clock());
    const std::string of_all =
        !view.visible().future ? step : fmt::format("{} of {}", step, with_commas(view.viewer().last_step()));
    const TextStyle status{label.colour, label.size, label.font, Align::Right};
    for (const std::string& text :
         {fmt::format("{}   ·   depth {}", of_all, with_commas(now.depth)), of_all, step}) {
        const bool has_no_depth = view.trace().calls() == 0 && text.size() > of_all.size();
        if (has_no_depth || (ui.width_of(text, status) > row.width() && text != step)) continue;
        ui.text(row, text, status);
        break;
    }
}

void phase_labels(const View& view, const Icicle& chart, const Rect& strip) {
    Widgets& ui = view.ui;
    const Trace& trace = view.trace();
    for (float x = strip.left; x < strip.right;) {
        const auto phase = major_phase_at(
            trace, std::min(trace.steps(), static_cast<Step>(std::max(0.0, chart.step_at(x))) + 1));
        const float left = phase ? std::max(strip.left, chart.x_of(phase->start)) : x;
        const float right = phase ? std::min(strip.right, chart.x_of(phase->end)) : x;
        x = std::max(x + ui.small_gap, right + 1);
        if (!phase) continue;
        const Rect rect{left, strip.top, std::max(left + 1, right - 1), strip.bottom};
        const bool current = view.replay().step() > phase->start && view.replay().step() <= phase->end;
        ui.box(rect, current ? view.palette().control_hover : view.palette().control, 2);
        std::string name = printable(shortened(trace.text(phase->event.text), 30));
        if (view.state.dawn.target != nullptr) name += " " + trace.header().name_of(phase->event.cell);
        const TextStyle style{current ? view.palette().text : view.palette().soft_text,
                              theme::smallest_code_text};
        if (ui.width_of(name, style) + ui.gap < rect.width())
            ui.text(rect.inset(ui.small_gap, 0), name, style);
    }
}

void use_mouse_on_chart(const View& view, const Icicle& chart, const Rect& area) {
    Widgets& ui = view.ui;
    const Input& input = ui.input;
    const Touch touched = ui.touch("chart", area, false);
    if (touched.held && (input.pressed[left_button] || input.moved.x != 0))
        ui.emit(app::Seek{chart.nearest_step(input.mouse.x)});
    if (touched.hovered && input.wheel.y != 0)
        ui.emit(
            app::ShowSteps{chart.range().zoomed(std::pow(1.6, input.wheel.y), chart.step_at(input.mouse.x))});

    bool& panning = view.cached.of<Timeline>().panning;
    const bool was_panning = std::exchange(
        panning, (input.down[right_button] || input.down[middle_button]) && (panning || touched.hovered));
    const float pixels =
        (was_panning ? input.moved.x : 0) + (touched.hovered ? input.wheel.x * ui.px(60) : 0);
    const double by = -chart.range().span() * pixels / area.width();
    if (by != 0) ui.emit(app::ShowSteps{StepRange{chart.range().first + by, chart.range().last + by}});

    if (touched.hovered && !touched.held && !panning)
        view.cached.of<Hover>().call = chart.call_under(input.mouse);
    if (const std::optional<CallSpan>& call = view.cached.of<Hover>().call) {
        const bool has_outcome =
            view.trace().header().calls_have_cells || call->outcome == Outcome::Unfinished;
        ui.tip(area,
               fmt::format(
                   "{}{} · depth {} · {}", call_text(view.trace(), call->start),
                   has_outcome ? fmt::format(" · {}", view.trace().header().word_for(call->outcome)) : "",
                   with_commas(call->depth), counted(call->end.calls - call->start.calls, "call")),
               true);
    }
}

void draw_chart(const View& view, const Icicle& chart, const Rect& area) {
    const Palette& palette = view.palette();
    const app::Viewer& viewer = view.viewer();
    Scene scene;
    chart.add_chart(scene, viewer.replay.position(), palette);
    const auto& hover = view.cached.of<Hover>();
    if (hover.call) chart.add_outline(scene, *hover.call, palette.selection);
    if (viewer.picked_depth())
        chart.add_outline(scene, call_at(view.trace(), viewer.replay.position(), *viewer.picked_depth()),
                          palette.selection);
    if (hover.cell) chart.add_marks(scene, hover.cell->calls, palette.selection);
    const float x = std::round(chart.x_of(viewer.replay.step()));
    scene.emplace_back(
        shape::Box{{x - view.ui.px(1), area.top, x + view.ui.px(1), area.bottom}, palette.selection});
    const Clip clip(area.inset(-view.ui.px(3)));
    view.ui.paint(scene);
}

}  // namespace

void timeline_panel(const View& view) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.timeline);
    transport(view, room.take_top(ui.control_height));
    if (shows_all_steps(view.state)) further_steps(view, room.take_top(ui.px(32)).take_bottom(ui.px(26)));
    room.take_top(ui.gap);
    const bool was_lit = std::exchange(view.cached.of<Hover>().call, std::nullopt).has_value();
    if (!view.visible().future)
        return empty_note(view, room, "The chart is hidden, so that it gives nothing away.");
    if (view.trace().steps() == 0)
        return empty_note(view, room, "Every call will appear here: time across, depth down.");

    Rect below_phases = room;
    const Rect strip =
        view.trace().major_phases().empty() ? Rect{} : below_phases.take_top(ui.px(18)).take_top(ui.px(15));
    const StepRange range =
        view.workspace().range.value_or(StepRange{0, static_cast<double>(view.trace().steps())});
    std::optional<Icicle>& chart = view.cached.of<Timeline>().chart;
    if (!chart || chart->range() != range || chart->area() != below_phases)
        chart.emplace(view.trace(), range, below_phases, ui.scale);

    const Rect fit = view.workspace().range ? Rect(room).take_bottom(ui.px(22)).take_left(ui.px(66)) : Rect{};
    if (!fit.contains(ui.input.mouse)) use_mouse_on_chart(view, *chart, room);
    if (was_lit != view.cached.of<Hover>().call.has_value()) ui.draw_again();
    if (view.trace().calls() == 0 && view.trace().header().has_frames)
        empty_note(view, room, "Drag here to move through the steps.");
    phase_labels(view, *chart, strip);
    draw_chart(view, *chart, room);
    if (view.workspace().range && ui.button("show all", fit, "Show all", Emphasis::Plain, theme::small_text))
        ui.emit(app::ShowSteps{});
}

}  // namespace fillscope::ui
