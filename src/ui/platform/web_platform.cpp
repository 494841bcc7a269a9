#include "ui/platform/web_platform.hpp"

#include <imgui_shim.hpp>

#include "fillscope/base/text.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope::ui {
namespace {

/// Those that ImGui's text fields use. What Tab and Enter do in a field is up to Widgets.
constexpr std::array<std::pair<std::string_view, ImGuiKey>, 13> field_keys{{{"←", ImGuiKey_LeftArrow},
                                                                            {"→", ImGuiKey_RightArrow},
                                                                            {"Home", ImGuiKey_Home},
                                                                            {"End", ImGuiKey_End},
                                                                            {"Delete", ImGuiKey_Delete},
                                                                            {"Backspace", ImGuiKey_Backspace},
                                                                            {"Esc", ImGuiKey_Escape},
                                                                            {"A", ImGuiKey_A},
                                                                            {"C", ImGuiKey_C},
                                                                            {"V", ImGuiKey_V},
                                                                            {"X", ImGuiKey_X},
                                                                            {"Y", ImGuiKey_Y},
                                                                            {"Z", ImGuiKey_Z}}};

/// An empty name lets go of every key.
void hold_in_imgui(std::string_view name) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = name.starts_with("Ctrl+");
    io.KeyShift = name.find("Shift+") != std::string_view::npos;
    const std::string_view plain = name.substr(name.rfind('+') + 1);
    for (const auto& [spelling, key] : field_keys) io.KeysDown[key] = spelling == plain;
}

/// As CSS names it.
const char* cursor_name(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_Hand: return "pointer";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        default: return "default";
    }
}

Vec2 vector_in(const nlohmann::json& event) {
    return {event["x"], event["y"]};
}

}  // namespace

WebPlatform::WebPlatform() {
    ImGuiIO& io = ImGui::GetIO();
    for (const auto& [spelling, key] : field_keys) io.KeyMap[key] = key;
    io.ClipboardUserData = &pasted_;
    io.GetClipboardTextFn = [](void* pasted) { return static_cast<std::string*>(pasted)->c_str(); };
    io.SetClipboardTextFn = [](void*, const char* text) { page::call("copy", {text}); };
    start_webgl();
}

void WebPlatform::start_webgl() {
    start_drawing("#version 300 es", "precision highp float;\nprecision highp int;\n");
}

void WebPlatform::wait(std::optional<double> seconds) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    if (std::exchange(has_drawn_, false)) {
        while (page::ask("awaitsDisplay")) page::pause(std::nullopt);
    }
    take_events();
    // A timer could only miss the display's next beat.
    constexpr double too_short = 0.005;
    if (seconds) *seconds -= std::chrono::duration<double>(Clock::now() - start).count();
    page::pause(has_input() || (seconds && *seconds < too_short) ? 0 : seconds);
    take_events();
}

void WebPlatform::take_events() {
    for (const nlohmann::json& event : page::ask("takeEvents")) take(event);
}

void WebPlatform::take(const nlohmann::json& event) {
    const std::string kind = event["kind"];
    if (kind == "move") return post_move(vector_in(event));
    if (kind == "leave") return post_leave();
    if (kind == "button") return post_button(event["button"], event["down"], event["shift"]);
    if (kind == "wheel") return post_wheel(vector_in(event));
    if (kind == "drop") return post_drop({event["path"].get<std::string>()});
    if (kind == "key") {
        if (!event.value("repeats", false) || !is_behind())
            post_key(event["name"], event.value("pasted", ""));
    } else if (kind == "text") {
        const std::string text = event["text"];
        for (std::string_view rest = text; !rest.empty();) post_character(take_character(rest));
    } else if (kind == "swipe") {
        post([from = event.contains("x") ? std::optional(vector_in(event)) : std::nullopt](Input& input) {
            input.swiped_from = from;
            return false;
        });
    } else {
        if (kind == "restored") {
            stop_drawing();
            start_webgl();
        }
        post_redraw();
    }
}

void WebPlatform::post_key(const std::string& name, std::string pasted) {
    post([this, name, pasted = std::move(pasted)](Input& input) {
        pasted_ = pasted;
        hold_in_imgui(name);
        input.key = name;
        return true;
    });
    post([](Input&) {
        hold_in_imgui("");
        return ImGui::GetIO().WantTextInput;
    });
}

void WebPlatform::describe(Input& input) {
    const nlohmann::json canvas = page::ask("fitCanvas");
    input.screen = {canvas["width"], canvas["height"]};
    input.density = canvas["density"];
    input.clipboard = [this] { return pasted_; };
    const auto now = std::chrono::steady_clock::now();
    ImGui::GetIO().DeltaTime =
        std::clamp(std::chrono::duration<float>(now - std::exchange(last_frame_, now)).count(), 1e-4F, 10.0F);
}

void WebPlatform::show_frame() {
    has_drawn_ = true;
    page::call("showFrame", {cursor_name(ImGui::GetMouseCursor()),
                             ImGui::GetCurrentContext()->WantTextInputNextFrame == 1});
}

void WebPlatform::set_title(const std::string& title) {
    page::call("setTitle", {title});
}

}  // namespace fillscope::ui
