// Draws the state as one frame, and gathers what the user asks for in it. It needs ImGui, but no display.
#pragma once

#include "ui/panels/view.hpp"

namespace fillscope::ui {

class Screen {
public:
    struct Drawn {
        std::vector<app::Action> actions;
        Backdrop backdrop;
        /// When this frame will be out of date by itself, if ever.
        std::optional<double> seconds_to_next;
    };

    /// Call within an ImGui frame, which this ends.
    Drawn draw(const app::State& state, Input input, double now);

    /// Those that the last frame drew and that could be used.
    const std::vector<Control>& controls() const { return widgets_.controls; }
    std::optional<Id> focus() const { return widgets_.focus; }

    FontAtlas fonts;

private:
    WidgetMemory widgets_;
    Store kept_;
    /// The trace that `cached_` points into.
    app::SharedRecorded shown_;
    Store cached_;
    int frames_owed_ = 0;
};

}  // namespace fillscope::ui
