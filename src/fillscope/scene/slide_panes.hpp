// The code, the stack and the variables, as they stand beside the board or the tree on a slide.
#pragma once

#include "fillscope/replay/variables.hpp"
#include "fillscope/scene/palette.hpp"

namespace fillscope {

/// Each draws what fits in `area`, and counts the rest.
struct SlidePanes {
    Scene& scene;
    const Replay& replay;
    const Palette& palette;
    std::size_t listing;
    float scale;

    void add_code(Rect area) const;
    void add_stack(Rect area) const;
    void add_variables(Rect area, Variables& variables) const;

private:
    /// Draws the pane's back and title, and returns the room inside it.
    Rect begin(Rect area, std::string_view title) const;
    /// Takes a row for as many as fit, with a last one that counts the others.
    template <class Draw>
    void add_rows(Rect room, std::int64_t count, const Draw& draw) const;
};

}  // namespace fillscope
