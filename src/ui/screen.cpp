#include "ui/screen.hpp"

#include "app/shortcuts.hpp"
#include "ui/imgui_types.hpp"

namespace fillscope::ui {
namespace {

/// One bare ImGui window covers the screen, and the panels draw in it.
void begin_window(const Rect& screen) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({screen.right, screen.bottom});
    ImGui::GetStyle().WindowPadding = {0, 0};
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui::Begin("fillscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
}

}  // namespace

void Screen::add_key_action(const app::State& state, const std::string& key,
                            std::vector<app::Action>& actions) const {
    const app::Shortcut* shortcut = app::shortcut_for_key(key);
    if (shortcut == nullptr) return;
    const bool about_dialogs = std::holds_alternative<app::Dismiss>(shortcut->action) ||
                               std::holds_alternative<app::ShowDialog>(shortcut->action);
    if (state.dialog != app::Dialog::None && !about_dialogs) return;
    const bool pastes = std::holds_alternative<app::PasteBoard>(shortcut->action);
    actions.push_back(pastes ? app::PasteBoard{platform_.clipboard()} : shortcut->action);
}

Screen::Drawn Screen::draw(const app::State& state, double now, bool system_dialog) {
    fonts_.refresh();
    Input input = platform_.begin_frame();
    const bool had_input = !input.key.empty() || input.moved != Vec2{} || input.wheel != Vec2{} ||
                           input.pressed != input.released;
    const Size size = platform_.size();
    const Rect screen{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    const float scale = scale_for(size, platform_.density(), state);

    Backdrop backdrop{.clear = app::palette_of(state).window, .scale = scale};
    begin_window(screen);
    Widgets ui(Canvas(fonts_, backdrop, app::palette_of(state), scale), input, widgets_, now);
    const Layout layout = lay_out(size, scale, state, [&](std::string_view text, float width) {
        return ui.paragraph_height(text, width, {{}, theme::list_text});
    });
    const bool menu_is_open = widgets_.menu.has_value();
    ui.set_live(!menu_is_open);
    panels_.system_dialog = system_dialog;
    const bool hovered_a_call = panels_.hovered_call.has_value();
    draw_panels({state, layout, ui, panels_}, screen);
    Drawn drawn{ui.finish(screen), ui.seconds_to_tip()};
    ImGui::End();
    ImGui::Render();

    if (!menu_is_open && (!ui.typing() || input.key == "Esc"))
        add_key_action(state, input.key, drawn.actions);
    if (!input.dropped.empty()) drawn.actions.emplace_back(app::OpenFile{input.dropped.front(), false});
    drawn.shown = !fonts_.stale();
    if (drawn.shown) {
        renderer_.draw(backdrop, size);
        platform_.present();
    }
    // Input may change what a panel that was drawn earlier in the frame should show.
    const bool settled = !had_input && drawn.actions.empty() && !fonts_.stale() &&
                         !panels_.form.just_opened && hovered_a_call == panels_.hovered_call.has_value();
    frames_owed_ = settled ? std::max(0, frames_owed_ - 1) : 2;
    if (frames_owed_ > 0) drawn.seconds_to_next = 0;
    return drawn;
}

}  // namespace fillscope::ui
