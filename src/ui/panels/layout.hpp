// Where the panels go.
#pragma once

#include <functional>

#include "app/state/state.hpp"

namespace fillscope::ui {

/// A panel that is not shown has an empty rectangle.
struct Layout {
    Rect screen, bar;
    /// All below the bar, for a tab that has neither a trace nor a program.
    Rect page;
    /// A lesson's text, a question, or a program's name.
    Rect band;
    Rect board;
    /// Within `board`: its bar, the cells or the tree, the tools beside the cells, and the sentence.
    Rect stage_bar, board_view, rival_view, gutter, sentence;
    Rect code, inspector, timeline;
    /// Tall and narrow, as a tablet is held: the code is under the board, and the bar has two rows.
    bool is_upright = false;

    /// A compact window with no room for both gives the code and the inspector the same rectangle.
    bool shares_side() const { return code.height() > 0 && code == inspector; }
};

/// How large one unscaled pixel is: larger on a dense or a big screen, and never too large for the panels.
float scale_for(Size screen, float density, const app::State& state);
/// How tall the band would like to be in a given width, in pixels.
using BandHeight = std::function<float(float width)>;

/// Without `band_height`, there is no band.
Layout lay_out(Size screen, float scale, const app::State& state, const BandHeight& band_height = {});

/// Whether the second row of step buttons is out.
bool shows_all_steps(const app::State& state);

}  // namespace fillscope::ui
