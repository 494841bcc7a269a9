// The window: a platform, a screen and a runner, joined by one frame().
#pragma once

#include "app/runner/runner.hpp"
#include "ui/platform/platform.hpp"
#include "ui/screen.hpp"

namespace fillscope::ui {

/// The clock that frames go by.
double seconds_now();

/// Draws one frame, and shows it unless it needed new fonts.
Screen::Drawn show(Platform& platform, Screen& screen, const app::State& state, double now);

class Window {
public:
    Window(Platform& platform, app::Runner& runner) : platform_(platform), runner_(runner) {}

    /// Lets time pass, draws if anything has changed, and applies what the user asked for. Returns how many
    /// seconds may pass before the next call, if there is no input; nothing for any number.
    std::optional<double> frame(double now);

private:
    void draw(double now);

    Platform& platform_;
    app::Runner& runner_;
    Screen screen_;
    std::optional<double> last_tick_, frame_due_ = 0;
};

}  // namespace fillscope::ui
