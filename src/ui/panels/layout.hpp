// Where the panels go.
#pragma once

#include <functional>

#include "app/state/state.hpp"

namespace fillscope::ui {

/// A panel that is not shown has an empty rectangle.
struct Layout {
    Rect screen, bar;
    /// All below the bar, for a tab that has no trace.
    Rect page;
    /// A lesson's text, a question, or a program's name.
    Rect band;
    Rect board;
    /// Within `board`: the cells, the tools on either side, and the sentence.
    Rect board_view, rival_view, left_gutter, right_gutter, sentence;
    Rect code, inspector, timeline;
};

/// How large one unscaled pixel is: larger on a dense or a big screen, and never too large for the panels.
float scale_for(Size screen, float density, const app::State& state);
/// How tall one of the band's remarks is in a given width, in pixels.
using RemarkHeight = std::function<float(std::string_view text, float width)>;

/// Without `remark_height`, the band has no room for remarks.
Layout lay_out(Size screen, float scale, const app::State& state, const RemarkHeight& remark_height = {});

}  // namespace fillscope::ui
