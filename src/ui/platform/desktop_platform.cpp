#include "ui/platform/desktop_platform.hpp"

#include <glad/gl.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <imgui_shim.hpp>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "ui/platform/desktop_keys.hpp"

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
        Point corner;
        Vec2 density;
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.width, &room.height);
        glfwGetMonitorContentScale(monitor, &density.x, &density.y);
        const auto fitted = [&](int wanted, int pixels) {
            return std::min(wanted, static_cast<int>(static_cast<float>(pixels) / std::max(1.0F, density.x)));
        };
#ifdef _WIN32
        // Windows would add its title bar and its cascade, and leave the timeline behind the taskbar.
        const int title_bar = static_cast<int>(40 * density.x);
        room.height -= title_bar;
        const auto margin = [&](int wanted, int pixels) {
            return std::max(0, pixels - static_cast<int>(static_cast<float>(wanted) * density.x)) / 2;
        };
        glfwWindowHint(GLFW_POSITION_X, corner.x + margin(size.width, room.width));
        glfwWindowHint(GLFW_POSITION_Y, corner.y + title_bar + margin(size.height, room.height));
#endif
        if (room.area() > 0) size = {fitted(size.width, room.width), fitted(size.height, room.height)};
    }
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, "fillscope", nullptr, nullptr);
    if (window == nullptr) return nullptr;
    glfwMakeContextCurrent(window);
    return gladLoadGL(glfwGetProcAddress) != 0 ? window : nullptr;
}

}  // namespace

std::unique_ptr<DesktopPlatform> DesktopPlatform::open(Size size) {
#ifdef GLFW_PLATFORM_X11
    // GLFW 3.4 would try Wayland first, whose library prints an error if there is no session.
    if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE) return nullptr;
    GLFWwindow* window = create_window(size);
    if (window != nullptr) return std::unique_ptr<DesktopPlatform>(new DesktopPlatform(window));

    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string detail = cause != nullptr ? std::string(" (") + cause + ")" : "";
    glfwTerminate();
    throw InputError(
        "the window needs OpenGL 3.3, which this display lacks" + detail +
        (on_windows ? "; install the graphics card's driver" : "; on Debian, install libgl1-mesa-dri") +
        ". The commands in --help work without it");
}

DesktopPlatform::DesktopPlatform(GLFWwindow* window) : window_(window) {
    // Wayland never tears, and there GLFW would wait for ever on a display that has gone.
    wait_for_display(std::getenv("WAYLAND_DISPLAY") == nullptr);
    glfwSetWindowSizeLimits(window, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowUserPointer(window, this);
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    start_drawing("#version 330 core");
    listen();
}

DesktopPlatform::~DesktopPlatform() {
    stop_drawing();
    ImGui_ImplGlfw_Shutdown();
    glfwTerminate();
}

DesktopPlatform& DesktopPlatform::of(GLFWwindow* window) {
    return *static_cast<DesktopPlatform*>(glfwGetWindowUserPointer(window));
}

void DesktopPlatform::listen() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        int width = 1;
        glfwGetWindowSize(window, &width, nullptr);
        const Vec2 at =
            Vec2{static_cast<float>(x), static_cast<float>(y)} *
            (static_cast<float>(of(window).size().width) / static_cast<float>(std::max(1, width)));
        of(window).post_move(at);
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        entered == GLFW_FALSE ? of(window).post_leave() : of(window).post_redraw();
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        of(window).post_button(static_cast<Button>(button), action == GLFW_PRESS,
                               (modifiers & GLFW_MOD_SHIFT) != 0);
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).post_wheel({static_cast<float>(x), static_cast<float>(y)});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        if (action == GLFW_REPEAT && of(window).is_behind()) return;
        of(window).post([=](Input& input) {
            // What Tab and Enter do in a field is up to Widgets.
            if (key != GLFW_KEY_TAB && key != GLFW_KEY_ENTER && key != GLFW_KEY_KP_ENTER &&
                key != GLFW_KEY_UNKNOWN)
                ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers);
            if (action != GLFW_RELEASE) input.key = key_name(key, scancode, modifiers);
            return action != GLFW_RELEASE || ImGui::GetIO().WantTextInput;
        });
    });
    glfwSetCharCallback(window_,
                        [](GLFWwindow* window, unsigned character) { of(window).post_character(character); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        of(window).post_drop({paths, paths + count});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) {
        of(window).post([window](Input& input) {
            ++of(window).close_requests_;
            return input.closes = true;
        });
    });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { of(window).post_redraw(); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { of(window).post_redraw(); });
}

Size DesktopPlatform::size() {
    Size size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    // On Windows, a minimised window has none.
    if (size.area() > 0) size_ = size;
    return size_;
}

void DesktopPlatform::wait(std::optional<double> seconds) {
    if (has_input() || (seconds && *seconds <= 0)) return glfwPollEvents();
    seconds ? glfwWaitEventsTimeout(*seconds) : glfwWaitEvents();
}

void DesktopPlatform::wake() {
    glfwPostEmptyEvent();
}

void DesktopPlatform::describe(Input& input) {
    Vec2 density;
    glfwGetWindowContentScale(window_, &density.x, &density.y);
    input.screen = size();
    input.density = std::max(1.0F, density.x);
    input.clipboard = [this] {
        const char* text = glfwGetClipboardString(window_);
        return std::string(text != nullptr ? text : "");
    };
    if (!input.closes) close_requests_ = 0;
    ImGui_ImplGlfw_NewFrame();
}

void DesktopPlatform::show_frame() {
    glfwSwapBuffers(window_);
}

void DesktopPlatform::wait_for_display(bool waits) {
    glfwSwapInterval(waits ? 1 : 0);
}

void DesktopPlatform::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void DesktopPlatform::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

}  // namespace fillscope::ui
