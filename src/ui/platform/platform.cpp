#include "ui/platform/platform.hpp"

#include <cmath>
#include <imgui_shim.hpp>

#include "fillscope/base/text.hpp"

namespace fillscope::ui {

Platform::Platform() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
}

Platform::~Platform() {
    ImGui::DestroyContext();
}

void Platform::start_drawing(const char* glsl_version, std::string_view preamble) {
    ImGui_ImplOpenGL3_Init(glsl_version);
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    renderer_.emplace(std::string(glsl_version) + '\n' + std::string(preamble));
}

void Platform::stop_drawing() {
    renderer_.reset();
    ImGui_ImplOpenGL3_Shutdown();
}

void Platform::post_redraw() {
    post([](Input&) { return false; });
}

void Platform::post_move(Vec2 to) {
    post([to](Input& input) {
        // A finger comes from nowhere.
        if (input.mouse != Input{}.mouse) input.moved = input.moved + to - input.mouse;
        input.mouse = to;
        return false;
    });
}

void Platform::post_leave() {
    post([](Input& input) {
        if (input.down == Input{}.down) input.mouse = Input{}.mouse;
        return false;
    });
}

void Platform::post_button(Button button, bool down, bool shift) {
    post([=](Input& input) {
        input.down[button] = down;
        (down ? input.pressed : input.released)[button] = true;
        input.shift = shift;
        return true;
    });
}

void Platform::post_wheel(Vec2 notches) {
    post([=](Input& input) {
        input.wheel = input.wheel + notches;
        // A trackpad sends small turns faster than frames are drawn.
        return std::hypot(input.wheel.x, input.wheel.y) >= 1;
    });
}

void Platform::post_character(char32_t character) {
    post([character](Input& input) {
        ImGui::GetIO().AddInputCharacter(character);
        input.typed += to_utf8(character);
        input.key = typed_key_name(character);
        return !input.key.empty();
    });
}

void Platform::post_drop(std::vector<std::filesystem::path> files) {
    post([files = std::move(files)](Input& input) {
        input.dropped = files;
        return true;
    });
}

void Platform::upload_fonts() {
    imgui_shim::upload_fonts();
}

Input Platform::begin_frame() {
    input_ = {.mouse = input_.mouse, .swiped_from = input_.swiped_from, .down = input_.down};
    for (bool enough = false; !enough && has_input(); queue_.pop_front()) enough = queue_.front()(input_);

    ImGui_ImplOpenGL3_NewFrame();
    describe(input_);
    ImGui::GetIO().DisplaySize = {static_cast<float>(input_.screen.width),
                                  static_cast<float>(input_.screen.height)};
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    imgui_shim::set_mouse({input_.mouse.x, input_.mouse.y}, input_.down);
    ImGui::NewFrame();
    return input_;
}

void Platform::present(const Backdrop& backdrop) {
    renderer_->draw(backdrop, input_.screen);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    show_frame();
}

}  // namespace fillscope::ui
