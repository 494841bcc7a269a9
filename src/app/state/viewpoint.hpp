// How a trace is looked at, as a link passes it on.
#pragma once

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/scene/board_scene.hpp"

namespace fillscope::app {

enum class Panel { Stack, Events, Cell, Breakpoints, Findings, Totals, Output, Variables };
enum class Stage { Board, Tree, Frames, Task };

struct Viewpoint {
    std::optional<Step> step;
    Overlays overlays;
    Camera camera;
    std::optional<Stage> stage;
    Panel panel = Panel::Stack;
    /// Of a built-in fill's listing, which the sentence quotes.
    std::string language;
    const Algorithm* rival = nullptr;
};

}  // namespace fillscope::app
