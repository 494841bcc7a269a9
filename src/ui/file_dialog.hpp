// The desktop's own file dialog, through zenity or kdialog.
#pragma once

#include "app/actions.hpp"

namespace fillscope::ui {

class SystemFileDialog {
public:
    /// Opens and closes to match the state, and returns what the user did in it.
    std::optional<app::Action> follow(const app::State& state);
    /// If not, and the state asks for a file, the window shows its own path field.
    bool showing() const { return answer_.running(); }

private:
    /// The action to take; nothing if the dialog could not be shown.
    app::Task<std::optional<app::Action>> answer_;
};

}  // namespace fillscope::ui
