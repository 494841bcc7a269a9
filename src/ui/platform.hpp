// The operating system's window, with its OpenGL context, its ImGui context and its input.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "ui/input.hpp"

struct GLFWwindow;

namespace fillscope::ui {

class Platform {
public:
    /// Null if there is no display. Throws InputError if there is no OpenGL 3.3.
    static std::unique_ptr<Platform> open(Size size);
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    ~Platform();

    bool closing() const;
    /// In pixels of the framebuffer, which is what all drawing and input use.
    Size size() const;
    /// 2 on a display whose pixels are half the usual size.
    float density() const;

    /// Sleeps until there is input or that many seconds have passed.
    void wait(std::optional<double> seconds);
    bool has_input() const { return !queue_.empty(); }
    Input begin_frame();
    /// Draws ImGui's lists over whatever OpenGL has drawn, and shows the result.
    void present();

    /// Whether present() keeps to the display's rate, as it does at first.
    static void wait_for_display(bool waits);

    void set_title(const std::string& title);
    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    /// Applies one event to the input, and says whether the frame should end its input there.
    using Happening = std::function<bool(Input&)>;

    explicit Platform(GLFWwindow* window);
    static Platform& of(GLFWwindow* window);
    void listen();

    GLFWwindow* window_;
    std::deque<Happening> queue_;
    Input input_;
    std::string title_;
};

}  // namespace fillscope::ui
