// What a panel is given: the state to read, controls to draw with, and somewhere to keep what is its own.
#pragma once

#include <typeindex>

#include "app/state/stage.hpp"
#include "ui/panels/layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace fillscope::ui {

/// One value of each type that is asked for, so a panel declares what it keeps in its own file.
class Store {
public:
    template <class Kept, class... Arguments>
    Kept& of(const Arguments&... for_the_first_time) {
        std::shared_ptr<void>& slot = slots_[typeid(Kept)];
        if (!slot) slot = std::make_shared<Kept>(for_the_first_time...);
        return *static_cast<Kept*>(slot.get());
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> slots_;
};

struct View {
    const app::State& state;
    const Layout& layout;
    Widgets& ui;
    /// For as long as the window is open, and for as long as it shows this trace.
    Store &kept, &cached;

    const app::Workspace& workspace() const { return state.workspace(); }
    const app::Viewer& viewer() const { return *state.viewer(); }
    const Trace& trace() const { return viewer().trace(); }
    const Replay& replay() const { return viewer().replay; }
    const Palette& palette() const { return ui.palette; }
    app::Visibility visible() const { return app::visibility_of(state); }
};

/// What the mouse is over, which the board and the timeline each show of the other.
struct Hover {
    struct Cell {
        Point at;
        Selection calls;
    };

    std::optional<Cell> cell;
    std::optional<CallSpan> call;
};

}  // namespace fillscope::ui
