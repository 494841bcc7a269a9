#include "ui/screen.hpp"

#include "app/shortcuts.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/imgui_types.hpp"

namespace fillscope::ui {
namespace {

/// One bare ImGui window covers the screen, and the panels draw in it.
void begin_window(Size screen) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({static_cast<float>(screen.width), static_cast<float>(screen.height)});
    ImGui::GetStyle().WindowPadding = {0, 0};
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui::Begin("fillscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
}

std::optional<app::Action> action_of_key(const app::State& state, const Input& input) {
    const app::Shortcut* shortcut = app::shortcut_for_key(input.key);
    if (shortcut == nullptr) return std::nullopt;
    const app::Action& action = shortcut->action;
    if (state.surroundings.is_compact && action.is<app::ShowTab>()) return std::nullopt;
    const bool leaves_form = action.is<app::ShowDialog>() && state.dialog_as<app::dialog::Form>() != nullptr;
    if (state.dialog && !leaves_form && !action.is<app::Dismiss>()) return std::nullopt;
    return action.is<app::PasteBoard>() ? app::PasteBoard{input.clipboard()} : action;
}

}  // namespace

Screen::Drawn Screen::draw(const app::State& state, Input input, double now) {
    const bool had_input = !input.key.empty() || !input.typed.empty() || input.moved != Vec2{} ||
                           input.wheel != Vec2{} || input.pressed != input.released;
    if (const app::SharedRecorded shown = state.viewer() != nullptr ? state.viewer()->recorded : nullptr;
        shown != shown_) {
        cached_ = {};
        shown_ = shown;
    }
    const float scale = scale_for(input.screen, input.density, state);
    Drawn drawn{.backdrop = {.clear = app::palette_of(state).window, .scale = scale}};
    begin_window(input.screen);
    Widgets ui(Canvas(fonts, drawn.backdrop, app::palette_of(state), scale), input, widgets_, now);
    ui.in_browser = state.surroundings.in_browser;
    const Layout layout =
        lay_out(input.screen, scale, state, [&](float width) { return band_height(ui, state, width); });
    const bool menu_is_open = widgets_.menu.has_value();
    ui.set_live(!menu_is_open);
    draw_panels({state, layout, ui, kept_, cached_});
    drawn.actions = ui.finish(layout.screen);
    drawn.seconds_to_next = ui.seconds_to_next();
    ImGui::End();
    ImGui::Render();

    if (auto action = !menu_is_open && (!ui.typing() || input.key == "Esc" || input.key == "Ctrl+Enter")
                          ? action_of_key(state, input)
                          : std::nullopt)
        drawn.actions.push_back(std::move(*action));
    if (!input.dropped.empty()) drawn.actions.emplace_back(app::OpenFile{input.dropped.front(), false});
    if (input.closes) {
        widgets_.menu.reset();
        drawn.actions.emplace_back(app::CloseWindow{});
    }
    // Input may change what a panel that was drawn earlier in the frame should show.
    const bool settled = !had_input && drawn.actions.empty() && !fonts.stale() && drawn.seconds_to_next != 0;
    frames_owed_ = settled ? std::max(0, frames_owed_ - 1) : 2;
    if (frames_owed_ > 0) drawn.seconds_to_next = 0;
    return drawn;
}

}  // namespace fillscope::ui
