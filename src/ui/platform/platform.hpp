// The operating system's window, with its OpenGL context, its ImGui context and its input.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "ui/platform/backdrop.hpp"
#include "ui/platform/input.hpp"

struct GLFWwindow;

namespace fillscope::ui {

class Platform {
public:
    /// Null if there is no display. Throws InputError if there is no OpenGL 3.3.
    static std::unique_ptr<Platform> open(Size size);
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    ~Platform();

    /// Whether it is asked to close again and again, as it is once a Wayland display has gone.
    bool is_lost() const { return close_requests_ > 100; }

    /// Sleeps until there is input or that many seconds have passed.
    void wait(std::optional<double> seconds);
    /// Ends a wait. Any thread may call it.
    static void wake();
    bool has_input() const { return !queue_.empty(); }
    static void upload_fonts();
    Input begin_frame();
    /// Draws ImGui's lists over the backdrop, and shows the result.
    void present(const Backdrop& backdrop);

    /// Whether present() keeps to the display's rate.
    static void wait_for_display(bool waits);

    void set_title(const std::string& title);
    void set_clipboard(const std::string& text);

private:
    /// Applies one event to the input, and says whether the frame should end its input there.
    using Happening = std::function<bool(Input&)>;

    explicit Platform(GLFWwindow* window);
    static Platform& of(GLFWwindow* window);
    void listen();
    Size size() const;

    GLFWwindow* window_;
    std::deque<Happening> queue_;
    Input input_;
    std::string title_;
    std::optional<BackdropRenderer> renderer_;
    int close_requests_ = 0;  ///< With no other input between them.
};

}  // namespace fillscope::ui
