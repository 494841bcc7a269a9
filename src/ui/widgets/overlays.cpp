// What lies over the panels: the open menu, the tip and the keyboard's focus.
#include "ui/widgets/imgui_types.hpp"
#include "ui/widgets/widgets.hpp"

namespace fillscope::ui {
namespace {

Rect kept_within(Rect rect, const Rect& screen) {
    const float x = std::max(screen.left - rect.left, std::min(0.0F, screen.right - rect.right));
    const float y = std::max(screen.top - rect.top, std::min(0.0F, screen.bottom - rect.bottom));
    return {rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

}  // namespace

void Widgets::tip(const Rect& rect, std::string text, bool eager) {
    if (!points_at(rect) || input.down[left_button]) return;
    tip_ = std::move(text);
    tip_owner_ = rect;
    tip_is_eager_ = eager;
}

void Widgets::draw_tip(const Rect& screen) {
    constexpr double delay = 0.6;
    if (std::exchange(memory_.tip_owner, tip_owner_) != tip_owner_) memory_.tip_since = now_;
    if (tip_.empty()) return;
    if (!tip_is_eager_ && now_ < memory_.tip_since + delay) {
        seconds_to_next_ = seconds_to_next_.value_or(memory_.tip_since + delay - now_);
        return;
    }
    const TextStyle style{palette.text, theme::small_text};
    const float width = std::min(width_of(tip_, style) + 1, px(520));
    const float height = paragraph_height(tip_, width, style) + px(10);
    const float top = input.mouse.y - height - px(14) > screen.top ? input.mouse.y - height - px(14)
                                                                   : input.mouse.y + px(22);
    const Rect rect =
        kept_within({input.mouse.x, top, input.mouse.x + width + px(16), top + height}, screen.inset(px(4)));
    box(rect, palette.control);
    outline(rect, palette.border);
    paragraph(rect.inset(px(8), px(5)), tip_, style);
}

void Widgets::draw_menu(const Rect& screen) {
    if (!memory_.menu || menu_just_opened_) return;
    const WidgetMemory::Menu menu = *memory_.menu;
    const TextStyle detail_style{palette.soft_text, theme::small_text, Font::Sans, Align::Right};
    float width = menu.anchor.width();
    for (const MenuItem& item : menu.items)
        width = std::max(width, width_of(item.label, {}) + width_of(item.detail, detail_style) + px(56));
    const float top = menu.anchor.bottom + small_gap;
    const float height = control_height * static_cast<float>(menu.items.size()) + px(12);
    const Rect rect =
        kept_within({menu.anchor.left, top, menu.anchor.left + width, top + height}, screen.inset(gap));
    box(rect.inset(-px(3)), palette.shade.faded(0.4F), 10);
    box(rect, palette.panel, theme::panel_radius);
    outline(rect, palette.border, theme::panel_radius);

    live_ = true;
    const std::vector<Rect> covered = std::exchange(memory_.covered, {});
    if (input.key == "↓" || input.key == "↑") input.key = input.key == "↓" ? "Tab" : "Shift+Tab";
    Rect rows = rect.inset(px(6));
    for (const MenuItem& item : menu.items) {
        const Scope scope(*this, Id("menu")[&item - menu.items.data()]);
        const Rect line = rows.take_top(control_height);
        if (row(line, item.chosen)) {
            emit(item.action);
            memory_.menu.reset();
        }
        text(line.inset(px(10), 0), item.label, {palette.text});
        text(line.inset(px(10), 0), item.detail, detail_style);
    }
    memory_.covered = covered;
    const bool pressed_outside = input.pressed != Input{}.pressed && !rect.contains(input.mouse);
    if (take_key("Esc") || pressed_outside) memory_.menu.reset();
}

void Widgets::move_focus() {
    memory_.focus_moved = false;
    std::vector<Id> order;
    for (const Control& control : memory_.controls) {
        if (control.focusable) order.push_back(control.id);
    }
    const auto found = std::ranges::find_if(order, [&](Id id) { return id == memory_.focus; });
    const bool backwards = input.key == "Shift+Tab";
    if (found == order.end() || input.key == "Esc") memory_.focus.reset();
    if ((input.key != "Tab" && !backwards) || order.empty()) return;

    const auto count = std::ssize(order);
    const auto from = found != order.end() ? found - order.begin() : backwards ? 0 : -1;
    memory_.focus = order[static_cast<std::size_t>((from + (backwards ? count - 1 : 1)) % count)];
    memory_.focus_moved = true;
    ImGui::ClearActiveID();
}

std::vector<app::Action> Widgets::finish(const Rect& screen) {
    draw_menu(screen);
    draw_tip(screen);
    move_focus();
    return std::move(actions_);
}

}  // namespace fillscope::ui
