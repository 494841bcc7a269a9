// Draws the state as one frame, and gathers what the user asks for in it.
#pragma once

#include "ui/panels.hpp"
#include "ui/platform.hpp"

namespace fillscope::ui {

class Screen {
public:
    explicit Screen(Platform& platform) : platform_(platform) {}

    struct Drawn {
        std::vector<app::Action> actions;
        /// When this frame will be out of date by itself, if ever.
        std::optional<double> seconds_to_next;
        /// A frame that needed new fonts is not shown.
        bool shown = false;
    };

    Drawn draw(const app::State& state, double now, bool system_dialog = false);

private:
    void add_key_action(const app::State& state, const std::string& key,
                        std::vector<app::Action>& actions) const;

    Platform& platform_;
    BackdropRenderer renderer_;
    FontAtlas fonts_;
    WidgetMemory widgets_;
    PanelMemory panels_;
    int frames_owed_ = 0;
};

}  // namespace fillscope::ui
