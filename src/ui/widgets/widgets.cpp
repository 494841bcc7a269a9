// Buttons, switches and fields.
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/shortcuts.hpp"
#include "ui/widgets/imgui_types.hpp"

namespace fillscope::ui {

Widgets::Widgets(const Canvas& canvas, Input& its_input, WidgetMemory& memory, double now)
    : Canvas(canvas), input(its_input), memory_(memory), now_(now) {
    if (input.pressed[left_button]) memory_.focus.reset();
    if (std::exchange(memory_.took_space, false) && input.typed == " ") input.typed.clear();
    memory_.controls.clear();
}

bool Widgets::take_key(std::string_view key) {
    if (!live_ || input.key != key) return false;
    input.key.clear();
    return true;
}

bool Widgets::points_at(const Rect& rect) const {
    const auto has_mouse = [&](const Rect& each) { return each.contains(input.mouse); };
    return live_ && has_mouse(rect) && std::ranges::none_of(memory_.covered, has_mouse);
}

Touch Widgets::touch(Id id, const Rect& rect, bool focusable) {
    if (!live_ || rect.width() < 1 || rect.height() < 1) return {};
    id = scope_ / id;
    memory_.controls.push_back({id, rect, focusable});
    Touch result;
    ImGui::PushID(id.number());
    if (points_at(rect) || ImGui::GetActiveID() == ImGui::GetID("control")) {
        ImGui::SetCursorScreenPos({rect.left, rect.top});
        result.clicked = ImGui::InvisibleButton("control", {rect.width(), rect.height()});
        result.hovered = ImGui::IsItemHovered();
        // The mouse may move and be let go within one frame.
        result.held = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    }
    ImGui::PopID();
    if (!focusable) return result;

    result.focused = memory_.focus == id;
    if (result.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (result.focused) {
        const Rect ring = rect.inset(-px(1));
        imgui_shim::outline(*ImGui::GetForegroundDrawList(), {ring.left, ring.top}, {ring.right, ring.bottom},
                            to_imgui(palette.back), px(theme::control_radius), px(2));
        memory_.took_space = take_key("Space");
        result.clicked = result.clicked || take_key("Enter") || memory_.took_space;
    }
    return result;
}

float Widgets::button_width(std::string_view label) {
    return width_of(label, {{}, theme::list_text, Font::Bold}) + 2 * padding;
}

bool Widgets::button(Id id, const Rect& rect, std::string_view label, Emphasis emphasis, float size) {
    const Touch touched = emphasis == Emphasis::Disabled ? Touch{} : touch(id, rect);
    TextStyle style{palette.text, size, Font::Bold, Align::Centre};
    Colour fill = touched.hovered ? palette.control_hover : palette.control;
    if (emphasis == Emphasis::Primary) {
        fill = touched.hovered ? mix(palette.accent, palette.text, 0.15F) : palette.accent;
        style.colour = palette.on_accent;
    } else if (emphasis != Emphasis::Plain && !touched.hovered) {
        fill = mix(palette.panel, palette.control, 0.45F);
        style.colour = emphasis == Emphasis::Quiet ? palette.soft_text : palette.faint_text;
    }
    box(rect, fill);
    text(rect.inset(px(2), 0), label, style);
    return touched.clicked;
}

void Widgets::command(const Rect& rect, std::string_view label, std::string_view shortcut,
                      Emphasis emphasis) {
    const app::Shortcut& row = app::shortcut_named(shortcut, in_browser);
    if (button(Id("command")[&row - app::shortcuts(in_browser).data()], rect, label, emphasis))
        emit(row.action);
    tip(rect, fmt::format("{}  ·  {}", row.name, row.key));
}

void Widgets::menu_button(Id id, const Rect& rect, std::string_view label,
                          const std::function<std::vector<MenuItem>()>& items) {
    const Touch touched = touch(id, rect);
    box(rect, touched.hovered ? palette.control_hover : palette.control);
    Rect inside = rect.inset(px(10), 0);
    const Vec2 middle = inside.take_right(px(9)).centre();
    paint({shape::Polygon{
        {middle + Vec2{-4, -2} * scale, middle + Vec2{4, -2} * scale, middle + Vec2{0, 3} * scale},
        palette.soft_text}});
    text(inside, label, {palette.text, theme::list_text, Font::Bold});
    if (!touched.clicked) return;
    memory_.menu = {rect, items()};
    menu_just_opened_ = true;
}

bool Widgets::check_box(Id id, const Rect& rect, std::string_view label, bool on, std::optional<Ink> ink,
                        bool round) {
    const Touch touched = touch(id, rect);
    const Ink colours = ink.value_or(palette.ink());
    Rect rest = rect;
    const Rect mark = Rect::around(rest.take_left(px(14)).centre(), px(7), px(7));
    const Colour fill = on ? palette.accent : colours.soft.faded(touched.hovered ? 0.55F : 0.3F);
    round ? paint({shape::Disc{mark.centre(), px(7), fill}}) : box(mark, fill, 3);
    const auto at = [&](float x, float y) { return mark.centre() + Vec2{x, y} * scale; };
    if (on && round) paint({shape::Disc{mark.centre(), 2.6F * scale, palette.on_accent}});
    if (on && !round)
        paint(
            {shape::Line{{at(-3.4F, 0.2F), at(-1, 2.7F), at(3.5F, -2.6F)}, palette.on_accent, 1.7F * scale}});
    rest.take_left(px(7));
    text(rest, label, {on || touched.hovered ? colours.strong : colours.soft, theme::list_text});
    return touched.clicked;
}

bool Widgets::tab(Id id, const Rect& rect, std::string_view label, bool chosen, float size) {
    const Touch touched = touch(id, rect);
    text(rect, label,
         {chosen || touched.hovered ? palette.text : palette.soft_text, size,
          chosen ? Font::Bold : Font::Sans, Align::Centre});
    if (chosen) box(Rect(rect).take_bottom(px(2)).inset(px(4), 0), palette.accent, 0);
    return touched.clicked;
}

int Widgets::stepper(Id id, Rect rect, std::string_view value, std::optional<Ink> ink) {
    const bool less = button(id / "less", rect.take_left(rect.height()), "−");
    const bool more = button(id / "more", rect.take_right(rect.height()), "+");
    text(rect, value, {ink.value_or(palette.ink()).strong, theme::list_text, Font::Bold, Align::Centre});
    return static_cast<int>(more) - static_cast<int>(less);
}

int Widgets::slider(Id id, const Rect& rect, int value, int last) {
    const Touch touched = touch(id, rect);
    const float share = static_cast<float>(value) / static_cast<float>(last);
    Rect track = Rect::around(rect.centre(), rect.width() / 2 - px(7), px(2));
    const Vec2 knob{track.left + share * track.width(), track.centre().y};
    box(track, palette.border, 2);
    paint({shape::Disc{knob, px(touched.hovered || touched.held ? 8 : 7), palette.accent}});
    if (touched.held)
        value = static_cast<int>(
            std::lround(static_cast<float>(last) * (input.mouse.x - track.left) / track.width()));
    if (touched.focused) value += static_cast<int>(take_key("→")) - static_cast<int>(take_key("←"));
    return std::clamp(value, 0, last);
}

bool Widgets::text_field(Id id, const Rect& rect, std::string& value, std::string_view hint,
                         bool takes_focus) {
    if (!edit_text(id, rect, value, hint, takes_focus, nullptr) || !take_key("Enter")) return false;
    ImGui::ClearActiveID();
    return true;
}

std::optional<std::string> Widgets::line_field(Id id, const Rect& rect, std::string& value,
                                               std::string_view hint, bool takes_focus) {
    std::string line;
    const bool active = edit_text(id, rect, value, hint, takes_focus, input.key == "Enter" ? &line : nullptr);
    return active && take_key("Enter") ? std::optional(line) : std::nullopt;
}

bool Widgets::edit_text(Id id, const Rect& rect, std::string& value, std::string_view hint, bool takes_focus,
                        std::string* taken) {
    const TextStyle style{palette.text, theme::list_text, Font::Mono};
    box(rect, palette.window);
    outline(rect, palette.border);
    if (value.empty() || !live_)
        text(rect.inset(px(8), 0), value.empty() ? hint : value,
             {value.empty() ? palette.faint_text : palette.text, style.size, style.font});
    if (!live_ || rect.width() < 1) return false;

    id = scope_ / id;
    memory_.controls.push_back({id, rect});
    const FontAtlas::Face found = face(style, value);
    imgui_shim::push_font(found.font, found.height);
    ImGui::PushID(id.number());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {px(8), std::max(0.0F, std::floor((rect.height() - found.height) / 2))});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(palette.text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, to_imgui(palette.accent.faded(0.35F)));
    ImGui::SetCursorScreenPos({rect.left, rect.top});
    ImGui::SetNextItemWidth(rect.width());
    if (takes_focus || (memory_.focus == id && memory_.focus_moved)) ImGui::SetKeyboardFocusHere();

    constexpr std::size_t longest_entry = 1 << 14;
    value.resize(longest_entry);
    // While a field is active ImGui owns its text, which only a callback can change.
    const auto take_text = [](ImGuiInputTextCallbackData* field) {
        *static_cast<std::string*>(field->UserData) = field->Buf;
        field->DeleteChars(0, field->BufTextLen);
        return 0;
    };
    ImGui::InputText(
        "##field", value.data(), longest_entry,
        ImGuiInputTextFlags_AutoSelectAll | (taken != nullptr ? ImGuiInputTextFlags_CallbackAlways : 0),
        take_text, taken);
    value.resize(value.find('\0'));
    const bool active = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::PopFont();
    if (!active) return false;

    outline(rect, palette.accent);
    if (!memory_.focus_moved) memory_.focus = id;
    typing_ = true;
    return true;
}

}  // namespace fillscope::ui
