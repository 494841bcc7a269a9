#include "ui/platform.hpp"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <imgui_shim.hpp>
#include <map>

#include "fillscope/base/error.hpp"

namespace fillscope::ui {
namespace {

constexpr std::string_view punctuation_keys = ",.+-=?";

/// A letter is the one that the layout prints, or its place on a US keyboard if the layout is not Latin.
std::string bare_key_name(int key, int scancode, bool with_control) {
    static const std::map<int, std::string> named{
        {GLFW_KEY_SPACE, "Space"},   {GLFW_KEY_ENTER, "Enter"}, {GLFW_KEY_KP_ENTER, "Enter"},
        {GLFW_KEY_ESCAPE, "Esc"},    {GLFW_KEY_TAB, "Tab"},     {GLFW_KEY_LEFT, "←"},
        {GLFW_KEY_RIGHT, "→"},       {GLFW_KEY_UP, "↑"},        {GLFW_KEY_DOWN, "↓"},
        {GLFW_KEY_HOME, "Home"},     {GLFW_KEY_END, "End"},     {GLFW_KEY_PAGE_UP, "PgUp"},
        {GLFW_KEY_F1, "F1"},         {GLFW_KEY_F2, "F2"},       {GLFW_KEY_F5, "F5"},
        {GLFW_KEY_PAGE_DOWN, "PgDn"}};
    if (const auto found = named.find(key); found != named.end()) return found->second;
    const char* printed = glfwGetKeyName(key, scancode);
    const char letter = printed != nullptr ? printed[0] : '\0';
    if (letter >= 'a' && letter <= 'z') return {static_cast<char>(letter - 'a' + 'A')};
    const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    // Without Ctrl, punctuation arrives as a typed character instead.
    if (!is_digit && letter != '\0' && punctuation_keys.find(letter) != std::string_view::npos)
        return with_control ? std::string{letter} : "";
    if (is_digit || (key >= GLFW_KEY_A && key <= GLFW_KEY_Z)) return {static_cast<char>(key)};
    return "";
}

std::string key_name(int key, int scancode, int modifiers) {
    const bool control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
    const std::string bare = bare_key_name(key, scancode, control);
    if (bare.empty() || (modifiers & GLFW_MOD_ALT) != 0) return "";
    const bool shift =
        (modifiers & GLFW_MOD_SHIFT) != 0 && punctuation_keys.find(bare) == std::string_view::npos;
    return std::string(control ? "Ctrl+" : "") + (shift ? "Shift+" : "") + bare;
}

GLFWwindow* create_window(Size size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fillscope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "fillscope");
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        Size room;
        Vec2 density;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
        glfwGetMonitorContentScale(monitor, &density.x, &density.y);
        const auto fitted = [&](int wanted, int pixels) {
            return std::min(wanted, static_cast<int>(static_cast<float>(pixels) / std::max(1.0F, density.x)));
        };
        if (room.area() > 0) size = {fitted(size.width, room.width), fitted(size.height, room.height)};
    }
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, "fillscope", nullptr, nullptr);
    if (window == nullptr) return nullptr;
    glfwMakeContextCurrent(window);
    return gladLoadGL(glfwGetProcAddress) != 0 ? window : nullptr;
}

}  // namespace

std::unique_ptr<Platform> Platform::open(Size size) {
    if (glfwInit() == GLFW_FALSE) return nullptr;
    GLFWwindow* window = create_window(size);
    if (window != nullptr) return std::unique_ptr<Platform>(new Platform(window));

    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string detail = cause != nullptr ? std::string(" (") + cause + ")" : "";
    glfwTerminate();
    throw InputError("the window needs OpenGL 3.3, which this display lacks" + detail +
                     "; on Debian, install libgl1-mesa-dri. The commands in --help work without it");
}

Platform::Platform(GLFWwindow* window) : window_(window) {
    wait_for_display(true);
    glfwSetWindowSizeLimits(window, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowUserPointer(window, this);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    listen();
}

Platform::~Platform() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

Platform& Platform::of(GLFWwindow* window) {
    return *static_cast<Platform*>(glfwGetWindowUserPointer(window));
}

void Platform::listen() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        int width = 1;
        glfwGetWindowSize(window, &width, nullptr);
        const Vec2 at =
            Vec2{static_cast<float>(x), static_cast<float>(y)} *
            (static_cast<float>(of(window).size().width) / static_cast<float>(std::max(1, width)));
        of(window).queue_.emplace_back([at](Input& input) {
            input.moved = input.moved + at - std::exchange(input.mouse, at);
            return false;
        });
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        of(window).queue_.emplace_back([entered](Input& input) {
            if (entered == GLFW_FALSE && input.down == Input{}.down) input.mouse = Input{}.mouse;
            return false;
        });
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        of(window).queue_.emplace_back([=](Input& input) {
            const auto index = static_cast<std::size_t>(button);
            input.down[index] = action == GLFW_PRESS;
            (input.down[index] ? input.pressed : input.released)[index] = true;
            input.shift = (modifiers & GLFW_MOD_SHIFT) != 0;
            return true;
        });
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).queue_.emplace_back([=](Input& input) {
            input.wheel = input.wheel + Vec2{static_cast<float>(x), static_cast<float>(y)};
            return true;
        });
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        // A held key must not run on after it is let go.
        if (action == GLFW_REPEAT && of(window).queue_.size() > 2) return;
        of(window).queue_.emplace_back([=](Input& input) {
            // What Tab and Enter do in a field is up to Widgets.
            if (key != GLFW_KEY_TAB && key != GLFW_KEY_ENTER && key != GLFW_KEY_KP_ENTER &&
                key != GLFW_KEY_UNKNOWN)
                ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers);
            if (action != GLFW_RELEASE) input.key = key_name(key, scancode, modifiers);
            return action != GLFW_RELEASE || ImGui::GetIO().WantTextInput;
        });
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        of(window).queue_.emplace_back([character](Input& input) {
            ImGui::GetIO().AddInputCharacter(character);
            if (character < 0x80 &&
                punctuation_keys.find(static_cast<char>(character)) != std::string_view::npos)
                input.key = {static_cast<char>(character)};
            return !input.key.empty();
        });
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        of(window).queue_.emplace_back(
            [files = std::vector<std::filesystem::path>(paths, paths + count)](Input& input) {
                input.dropped = files;
                return true;
            });
    });
    glfwSetWindowRefreshCallback(
        window_, [](GLFWwindow* window) { of(window).queue_.emplace_back([](Input&) { return false; }); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) {
        of(window).queue_.emplace_back([](Input&) { return false; });
    });
}

bool Platform::closing() const {
    return glfwWindowShouldClose(window_) == GLFW_TRUE;
}

Size Platform::size() const {
    Size size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    return {std::max(1, size.width), std::max(1, size.height)};
}

float Platform::density() const {
    float density = 1;
    glfwGetWindowContentScale(window_, &density, nullptr);
    return std::max(1.0F, density);
}

void Platform::wait(std::optional<double> seconds) {
    if (has_input() || (seconds && *seconds <= 0)) return glfwPollEvents();
    seconds ? glfwWaitEventsTimeout(*seconds) : glfwWaitEvents();
}

Input Platform::begin_frame() {
    input_ = {.mouse = input_.mouse, .down = input_.down};
    for (bool enough = false; !enough && has_input(); queue_.pop_front()) enough = queue_.front()(input_);

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::GetIO().DisplaySize = {static_cast<float>(size().width), static_cast<float>(size().height)};
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    imgui_shim::set_mouse({input_.mouse.x, input_.mouse.y}, input_.down);
    ImGui::NewFrame();
    return input_;
}

void Platform::present() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

void Platform::wait_for_display(bool waits) {
    glfwSwapInterval(waits ? 1 : 0);
}

void Platform::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

std::string Platform::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void Platform::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

}  // namespace fillscope::ui
