// Puts the panels together, with the splitters between them.
#include "ui/panels.hpp"

#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/imgui_types.hpp"

namespace fillscope::ui {
namespace {

/// A gap between two panels that can be dragged. `share_at` turns the mouse's place into the setting.
void splitter(const View& view, const Rect& gap, int app::Settings::*setting, float share_at_mouse) {
    Widgets& ui = view.ui;
    // It moves as it is dragged, so it cannot be known by its place as other controls are.
    const bool hovered = ui.live() && gap.contains(ui.input.mouse) && !view.memory.drag;
    if (hovered && ui.input.pressed[left_button]) view.memory.dragged_splitter = setting;
    const bool held = view.memory.dragged_splitter == setting;
    if (!hovered && !held) return;

    const bool upright = gap.height() > gap.width();
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ui.box(Rect::around(gap.centre(), ui.px(upright ? 1.5F : 24), ui.px(upright ? 24 : 1.5F)),
           view.palette().accent, 2);
    app::Settings settings = view.state.settings;
    settings.*setting = static_cast<int>(std::lround(100 * std::clamp(share_at_mouse, 0.0F, 1.0F)));
    if (held && ui.input.moved != Vec2{}) ui.emit(app::ChangeSettings{settings});
}

void splitters(const View& view) {
    const Layout& at = view.layout;
    const Vec2 mouse = view.ui.input.mouse;
    if (!view.ui.input.down[left_button]) view.memory.dragged_splitter = nullptr;
    splitter(view, {at.board.right, at.board.top, at.code.left, at.board.bottom},
             &app::Settings::side_percent, (at.code.right - mouse.x) / at.timeline.width());
    splitter(view, {at.code.left, at.code.bottom, at.code.right, at.inspector.top},
             &app::Settings::code_percent, (mouse.y - at.code.top) / at.board.height());
    splitter(view, {at.timeline.left, at.board.bottom, at.timeline.right, at.timeline.top},
             &app::Settings::timeline_percent,
             (at.timeline.bottom - mouse.y + at.band.height() / 2) / (at.timeline.bottom - at.bar.bottom));
}

void forget_other_traces(const View& view) {
    PanelMemory& memory = view.memory;
    const app::SharedRecorded shown = view.state.viewer() != nullptr ? view.viewer().recorded : nullptr;
    if (memory.shown == shown) return;
    memory.frames.reset();
    if (shown) memory.frames.emplace(shown->trace);
    memory.icicle.reset();
    memory.hovered_cell.reset();
    memory.hovered_call.reset();
    memory.code.followed = -1;
    memory.shown = shown;
}

}  // namespace

void draw_panels(const View& view, const Rect& screen) {
    const app::State& state = view.state;
    const bool live = view.ui.live();
    forget_other_traces(view);

    view.ui.set_live(live && state.dialog == app::Dialog::None);
    if (view.layout.bar.height() > 0) top_bar(view);
    if (view.layout.band.height() > 0) band(view);
    if (app::console_of(state) == nullptr) view.memory.console = {};
    if (app::console_of(state) != nullptr) {
        console_panel(view, state.viewer() != nullptr ? view.layout.board : view.layout.page);
    } else if (state.viewer() == nullptr) {
        state.tab == app::Tab::Lessons ? lessons_page(view) : code_page(view);
    } else {
        board_panel(view);
    }
    if (state.viewer() != nullptr) code_panel(view);
    if (state.viewer() != nullptr && !state.presenting) {
        inspector(view);
        timeline_panel(view);
        splitters(view);
    }
    view.ui.set_live(live);
    dialog(view, screen);
    notices(view, screen);
}

std::string line_text(const Header& header, int line, std::size_t listing) {
    if (!header.has_frames || header.listings.size() < 2 || listing >= header.listings.size())
        return fmt::format("line {}", line);
    const std::string file = std::filesystem::path(header.listings[listing].file).filename().string();
    return fmt::format("line {} of {}", line, printable(shortened(file, 24)));
}

void empty_note(const View& view, const Rect& area, std::string_view text) {
    view.ui.paragraph(area.inset(view.ui.px(theme::padding), 0), text,
                      {view.palette().soft_text, theme::list_text, Font::Sans, Align::Centre}, true);
}

}  // namespace fillscope::ui
