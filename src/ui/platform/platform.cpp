#include "ui/platform/platform.hpp"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <imgui_shim.hpp>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "ui/platform/keys.hpp"

namespace fillscope::ui {
namespace {

GLFWwindow* create_window(Size size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    // The desktop finds the icon by these. GLFW 3.3 has no name for Wayland's, and ignores it.
    constexpr int wayland_app_id = 0x00026001;
    for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, wayland_app_id})
        glfwWindowHintString(name, "fillscope");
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
    // Wayland never tears, and there GLFW would wait for ever on a display that has gone.
    wait_for_display(std::getenv("WAYLAND_DISPLAY") == nullptr);
    glfwSetWindowSizeLimits(window, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowUserPointer(window, this);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    renderer_.emplace();
    listen();
}

Platform::~Platform() {
    renderer_.reset();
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
            input.typed += to_utf8(character);
            input.key = typed_key_name(character);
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
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) {
        of(window).queue_.emplace_back([window](Input& input) {
            ++of(window).close_requests_;
            return input.closes = true;
        });
    });
    glfwSetWindowRefreshCallback(
        window_, [](GLFWwindow* window) { of(window).queue_.emplace_back([](Input&) { return false; }); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) {
        of(window).queue_.emplace_back([](Input&) { return false; });
    });
}

Size Platform::size() const {
    Size size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    return {std::max(1, size.width), std::max(1, size.height)};
}

void Platform::wait(std::optional<double> seconds) {
    if (has_input() || (seconds && *seconds <= 0)) return glfwPollEvents();
    seconds ? glfwWaitEventsTimeout(*seconds) : glfwWaitEvents();
}

void Platform::wake() {
    glfwPostEmptyEvent();
}

void Platform::upload_fonts() {
    imgui_shim::upload_fonts();
}

Input Platform::begin_frame() {
    const auto clipboard = [this] {
        const char* text = glfwGetClipboardString(window_);
        return std::string(text != nullptr ? text : "");
    };
    Vec2 density;
    glfwGetWindowContentScale(window_, &density.x, &density.y);
    input_ = {.screen = size(),
              .density = std::max(1.0F, density.x),
              .clipboard = clipboard,
              .mouse = input_.mouse,
              .down = input_.down};
    for (bool enough = false; !enough && has_input(); queue_.pop_front()) enough = queue_.front()(input_);
    if (!input_.closes) close_requests_ = 0;

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::GetIO().DisplaySize = {static_cast<float>(size().width), static_cast<float>(size().height)};
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    imgui_shim::set_mouse({input_.mouse.x, input_.mouse.y}, input_.down);
    ImGui::NewFrame();
    return input_;
}

void Platform::present(const Backdrop& backdrop) {
    renderer_->draw(backdrop, input_.screen);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

void Platform::wait_for_display(bool waits) {
    glfwSwapInterval(waits ? 1 : 0);
}

void Platform::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Platform::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

}  // namespace fillscope::ui
