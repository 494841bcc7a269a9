#include "ui/panels/dialogs/sheet.hpp"

#include <cmath>

namespace fillscope::ui {
namespace {

struct OpenSheet {
    std::optional<Id> id;
    Entries entries;
};

}  // namespace

Sheet::Sheet(const View& view, std::string_view title, float width, float height) : ui_(view.ui) {
    const Rect& screen = view.layout.screen;
    const Rect rect = Rect::around({std::round(screen.centre().x), std::round(screen.centre().y)},
                                   std::min(ui_.px(width / 2), std::floor(screen.width() / 2) - 4),
                                   std::min(ui_.px(height / 2), std::floor(screen.height() / 2) - 4));
    ui_.box(screen, view.palette().shade, 0);
    ui_.box(rect, view.palette().panel, 12);
    ui_.outline(rect, view.palette().border, 12);
    const bool pressed_outside =
        ui_.input.pressed[left_button] && ui_.points_at(screen) && !ui_.points_at(rect);
    room = rect.inset(ui_.px(22), ui_.px(16));
    foot = Rect(room).take_bottom(ui_.px(30));
    Rect top = line(30);
    if (ui_.button("close", top.take_right(ui_.px(26)).inset(0, ui_.hair), "×", Emphasis::Quiet) ||
        pressed_outside)
        ui_.emit(app::CloseDialog{});
    ui_.text(top, title, {view.palette().text, 18, Font::Bold});
}

Rect Sheet::line(float height) {
    const Rect rect = room.take_top(ui_.px(height));
    room.take_top(ui_.gap);
    return rect;
}

Rect Sheet::labelled(std::string_view label) {
    Rect rect = line();
    ui_.text(rect.take_left(ui_.px(130)), label, {ui_.palette.soft_text});
    return rect;
}

bool Sheet::button(Id id, std::string_view label, Emphasis emphasis) {
    const Rect rect = foot.take_right(ui_.button_width(label) + 2 * ui_.gap);
    foot.take_right(ui_.gap);
    return ui_.button(id, rect, label, emphasis);
}

std::optional<std::size_t> Sheet::choices(const std::vector<std::string_view>& labels, std::size_t columns) {
    std::optional<std::size_t> pressed;
    const float width = std::floor((room.width() + ui_.margin) / static_cast<float>(columns));
    Rect row;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (index % columns == 0) row = line();
        if (ui_.button(Id("choice")[index], row.take_left(width).take_left(width - ui_.margin),
                       labels[index]))
            pressed = index;
    }
    return pressed;
}

void dialog(const View& view) {
    auto& open = view.kept.of<OpenSheet>();
    const std::optional<app::Dialog>& wanted = view.state.dialog;
    if (!wanted) return open.id.reset();
    const auto* form = view.state.dialog_as<app::dialog::Form>();
    const Id id = form != nullptr ? Id("form")[*form] : Id("sheet")[wanted->index()];
    if (open.id != id) open = {id};
    const Scope scope(view.ui, id);
    std::visit([&](const auto& known) { sheet(view, known, open.entries); }, *wanted);
    if (std::exchange(open.entries.just_opened, false)) view.ui.draw_again();
}

}  // namespace fillscope::ui
