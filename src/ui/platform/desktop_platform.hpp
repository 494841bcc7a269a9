// The operating system's window, by way of GLFW.
#pragma once

#include <memory>

#include "ui/platform/platform.hpp"

struct GLFWwindow;

namespace fillscope::ui {

class DesktopPlatform : public Platform {
public:
    /// Null if there is no display. Throws InputError if there is no OpenGL 3.3.
    static std::unique_ptr<DesktopPlatform> open(Size size);
    ~DesktopPlatform() override;

    /// Whether it is asked to close again and again, as it is once a Wayland display has gone.
    bool is_lost() const { return close_requests_ > 100; }

    /// Sleeps until there is input or that many seconds have passed.
    void wait(std::optional<double> seconds);
    /// Ends a wait. Any thread may call it.
    static void wake();
    /// Whether present() keeps to the display's rate.
    static void wait_for_display(bool waits);

    void set_title(const std::string& title) override;
    void set_clipboard(const std::string& text);

private:
    explicit DesktopPlatform(GLFWwindow* window);
    static DesktopPlatform& of(GLFWwindow* window);
    void listen();
    Size size();
    void describe(Input& input) override;
    void show_frame() override;

    GLFWwindow* window_;
    Size size_{800, 500};
    std::string title_;
    int close_requests_ = 0;  ///< With no other input between them.
};

}  // namespace fillscope::ui
