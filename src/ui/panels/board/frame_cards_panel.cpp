// The open frames, in the board's place. A click picks one.
#include "fillscope/scene/frame_cards.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct DrawnCards {
    std::optional<std::tuple<EventIndex, Rect, float, const Palette*>> cards_for;
    FrameCards cards;
};

}  // namespace

void frame_cards(const View& view) {
    Widgets& ui = view.ui;
    auto& memory = view.cached.of<DrawnCards>();
    const Rect& area = view.layout.board_view;
    const std::tuple wanted(view.replay().position().event, area, ui.scale, &view.palette());
    if (std::exchange(memory.cards_for, wanted) != wanted)
        memory.cards = draw_frame_cards(view.replay(), view.cached.of<Values>(view.trace()), area, ui.scale,
                                        view.palette());

    const Clip clip(area);
    ui.paint(memory.cards.scene);
    const std::optional<ProgramFrame>& picked = view.viewer().picked_frame;
    for (const auto& [level, rect] : memory.cards.places) {
        const bool is_picked = picked && view.trace().program()[picked->id].depth == level;
        const Touch touched = ui.touch(Id("card")[level], rect, false);
        if (touched.clicked) ui.emit(app::SelectFrame{is_picked ? std::nullopt : std::optional(level)});
        if (is_picked || touched.hovered)
            ui.outline(rect, view.palette().selection.faded(is_picked ? 1 : 0.3F), theme::panel_radius, 2);
    }
}

}  // namespace fillscope::ui
