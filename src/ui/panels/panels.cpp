// Puts the panels together, with the splitters between them.
#include "ui/panels/panels.hpp"

#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/widgets/imgui_types.hpp"

namespace fillscope::ui {
namespace {

/// A gap between two panels that can be dragged.
void splitter(const View& view, Id id, const Rect& gap, int app::Settings::*setting, float share_at_mouse) {
    Widgets& ui = view.ui;
    const Touch touched = ui.touch(id, gap, false);
    if (!touched.hovered && !touched.held) return;

    const bool upright = gap.height() > gap.width();
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ui.box(Rect::around(gap.centre(), ui.px(upright ? 1.5F : 24), ui.px(upright ? 24 : 1.5F)),
           view.palette().accent, 2);
    app::Settings settings = view.state.settings;
    settings.*setting = static_cast<int>(std::lround(100 * std::clamp(share_at_mouse, 0.0F, 1.0F)));
    if (touched.held && ui.input.moved != Vec2{}) ui.emit(app::ChangeSettings{settings});
}

void splitters(const View& view) {
    const Layout& at = view.layout;
    const Vec2 mouse = view.ui.input.mouse;
    const float height = at.screen.bottom - at.bar.bottom;
    const float widened = view.workspace().is<app::Program>() ? 0.06F : 0;
    splitter(view, "side", {at.board.right, at.board.top, at.code.left, at.timeline.bottom},
             &app::Settings::side_percent,
             (at.code.right - mouse.x) / (at.code.right - at.board.left) - widened);
    if (at.inspector.height() > 0) {
        splitter(view, "code", {at.code.left, at.code.bottom, at.code.right, at.inspector.top},
                 &app::Settings::code_percent, (mouse.y - at.code.top) / (at.inspector.bottom - at.code.top));
    }
    if (view.trace().has_board()) {
        splitter(view, "timeline", {at.timeline.left, at.board.bottom, at.timeline.right, at.timeline.top},
                 &app::Settings::timeline_percent,
                 (at.timeline.bottom - mouse.y + at.band.height() / 2) / height);
    }
}

}  // namespace

void draw_panels(const View& view) {
    const app::State& state = view.state;
    const auto draw = [&](Id id, void (*panel)(const View&)) {
        const Scope scope(view.ui, id);
        panel(view);
    };
    const bool live = view.ui.live();
    view.ui.set_live(live && !state.dialog);
    if (view.layout.bar.height() > 0) draw("bar", top_bar);
    if (view.layout.band.height() > 0) draw("band", band);
    if (app::console_of(state) != nullptr) {
        draw("console", console_panel);
    } else if (view.layout.page.height() > 0) {
        draw("page", app::task_of(state) != nullptr   ? task_page
                     : state.tab == app::Tab::Lessons ? lessons_page
                                                      : code_page);
    } else {
        draw("board", stage_panel);
    }
    const bool take_turns = view.layout.shares_side();
    const bool hides_code = take_turns && side_shows_inspector(view);
    if (view.layout.code.height() > 0 && !hides_code) draw("code", code_panel);
    if (view.layout.inspector.height() > 0 && take_turns == hides_code) draw("inspector", inspector);
    if (view.layout.timeline.height() > 0) {
        draw("timeline", state.surroundings.is_compact ? compact_controls : timeline_panel);
        if (!state.surroundings.is_compact && !view.layout.is_upright) draw("splitters", splitters);
    }
    view.ui.set_live(live);
    draw("dialog", dialog);
    draw("notices", notices);
}

std::string line_text(const Header& header, int line, std::size_t listing) {
    if (!header.has_frames || header.listings.size() < 2 || listing >= header.listings.size())
        return fmt::format("line {}", line);
    const std::string file = std::filesystem::path(header.listings[listing].file).filename().string();
    return fmt::format("line {} of {}", line, printable(shortened(file, 24)));
}

void empty_note(const View& view, const Rect& area, std::string_view text) {
    view.ui.paragraph(area.inset(view.ui.padding, 0), text,
                      {view.palette().soft_text, theme::list_text, Font::Sans, Align::Centre}, true);
}

}  // namespace fillscope::ui
