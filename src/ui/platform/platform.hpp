// A surface to draw on, with its OpenGL context, its ImGui context and its input. The desktop and the browser
// each have one.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "ui/platform/backdrop.hpp"
#include "ui/platform/input.hpp"

namespace fillscope::ui {

class Platform {
public:
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    virtual ~Platform();

    bool has_input() const { return !queue_.empty(); }
    static void upload_fonts();
    Input begin_frame();
    /// Draws ImGui's lists over the backdrop, and shows the result.
    void present(const Backdrop& backdrop);

    virtual void set_title(const std::string& title) = 0;

protected:
    /// Applies one event to the input, and says whether the frame should end its input there.
    using Happening = std::function<bool(Input&)>;

    Platform();

    /// The OpenGL context must be current from one to the other. `preamble` goes before each shader.
    void start_drawing(const char* glsl_version, std::string_view preamble = "");
    void stop_drawing();

    void post(Happening happening) { queue_.push_back(std::move(happening)); }
    /// Whether a key that is held should repeat no more, lest it run on after it is let go.
    bool is_behind() const { return queue_.size() > 2; }
    void post_redraw();
    void post_move(Vec2 to);
    void post_leave();
    void post_button(Button button, bool down, bool shift);
    void post_wheel(Vec2 notches);
    void post_character(char32_t character);
    void post_drop(std::vector<std::filesystem::path> files);

private:
    /// Sets the screen, the density and the clipboard, and tells ImGui the time.
    virtual void describe(Input& input) = 0;
    virtual void show_frame() = 0;

    std::deque<Happening> queue_;
    Input input_;
    std::optional<BackdropRenderer> renderer_;
};

}  // namespace fillscope::ui
