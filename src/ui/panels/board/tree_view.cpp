// The call tree, and what the mouse does on it.
#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/scene/tree_scene.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct TreeDrag {
    Vec2 from;
    bool panning = false;
};

std::string node_tip(const View& view, const CallTree& tree, NodeId id) {
    const CallTree::Node& node = tree[id];
    std::string tip = call_text(view.trace(), view.trace().position(node.from - 1));
    const bool has_returned = node.until <= view.replay().position().event;
    if (const std::string result =
            has_returned ? tree.result(id, view.cached.of<Values>(view.trace()), longest_value_text) : "";
        !result.empty())
        tip += " returned " + result;
    if (node.times > 1)
        tip += fmt::format(". Called with these arguments {} times by then", with_commas(node.times));
    return tip + ". Click to go to the call.";
}

/// Under a node that has calls below it. Returns whether the mouse is on it.
bool fold_handle(const View& view, const TreeGeometry& geometry, const TreePicture::Place& place) {
    Widgets& ui = view.ui;
    const CallTree& tree = geometry.tree();
    const bool has_children =
        tree[place.node].end > place.node + 1 && tree[place.node + 1].from <= view.replay().position().event;
    const Rect handle =
        Rect::around({place.rect.centre().x, place.rect.bottom + ui.px(8)}, ui.px(14), ui.px(8));
    if (!has_children || !geometry.box_of(place.node)) return false;
    if (!view.viewer().tree.folded.contains(place.node)) {
        ui.box(handle.inset(ui.small_gap, 0), view.palette().control_hover, 8);
        ui.text(handle, "−", {view.palette().text, theme::list_text, Font::Bold, Align::Centre});
    }
    return handle.contains(ui.input.mouse);
}

void use_mouse_on_tree(const View& view, const TreeGeometry& geometry, const TreePicture& picture) {
    Widgets& ui = view.ui;
    const Input& input = ui.input;
    const Touch touched = ui.touch("tree", geometry.view(), false);
    auto& drag = view.kept.of<TreeDrag>();
    if (input.pressed[left_button]) drag = {input.mouse};
    drag.panning = drag.panning || (touched.held && std::hypot(input.mouse.x - drag.from.x,
                                                               input.mouse.y - drag.from.y) > ui.margin);
    if (touched.held && drag.panning) {
        if (input.moved != Vec2{}) ui.emit(app::MoveTreeCamera{geometry.panned(input.moved)});
        return;
    }
    if (!touched.hovered) return;
    if (input.wheel.y != 0)
        ui.emit(app::MoveTreeCamera{geometry.zoomed(std::pow(1.25, input.wheel.y), input.mouse)});
    if (input.wheel.x != 0) ui.emit(app::MoveTreeCamera{geometry.panned({input.wheel.x * ui.px(60), 0})});

    const auto place = std::ranges::find_if(picture.places, [&](const TreePicture::Place& each) {
        return Rect{each.rect.left, each.rect.top, each.rect.right,
                    each.rect.bottom + (geometry.box_of(each.node) ? ui.px(16) : 0)}
            .contains(input.mouse);
    });
    if (place == picture.places.end()) return;
    ui.outline(place->rect.inset(-ui.hair), view.palette().selection.faded(0.5F), theme::panel_radius);
    const bool folds = fold_handle(view, geometry, *place);
    ui.tip(place->rect, node_tip(view, geometry.tree(), place->node));
    if ((touched.clicked && folds) || input.pressed[right_button]) {
        ui.emit(app::FoldCall{place->node});
    } else if (touched.clicked && place->rect.contains(input.mouse)) {
        ui.emit(app::Seek{view.trace().position(geometry.tree()[place->node].from).steps});
    }
}

}  // namespace

void tree_view(const View& view) {
    Widgets& ui = view.ui;
    const Rect& area = view.layout.board_view;
    const CallTree* tree = view.viewer().answer(app::study::Tree{});
    if (tree == nullptr) {
        const app::Studied* studied = view.viewer().studied(app::study::Tree{});
        return empty_note(view, area, studied != nullptr ? studied->failure : "Reading the calls…");
    }
    const EventIndex now = view.replay().position().event;
    ui.text({area.left, area.top - ui.row_height, area.right, area.top}, tree_caption(*tree, now),
            {view.palette().soft_text, theme::list_text, Font::Sans, Align::Centre});
    const TreeGeometry geometry(*tree, area, ui.scale, view.viewer().tree);
    const TreePicture picture = draw_tree(geometry, now, view.cached.of<Values>(view.trace()), view.palette(),
                                          view.viewer().playback.motion);
    const Clip clip(area);
    ui.paint(picture.scene);
    use_mouse_on_tree(view, geometry, picture);
}

}  // namespace fillscope::ui
