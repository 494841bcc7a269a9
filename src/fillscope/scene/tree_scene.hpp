// A call tree as far as it has grown. It costs by the pixel: calls too close to tell apart are drawn as the
// depth that they reach.
#pragma once

#include "fillscope/scene/palette.hpp"
#include "fillscope/scene/tree_geometry.hpp"

namespace fillscope {

struct TreePicture {
    struct Place {
        NodeId node = 0;
        Rect rect;
    };

    /// It may reach a little past the view.
    Scene scene;
    std::vector<Place> places;
};

/// `motion` is how far a result that has just been returned has come, from 0 to 1.
TreePicture draw_tree(const TreeGeometry& geometry, EventIndex now, Values& values, const Palette& palette,
                      float motion = 1);

/// "15 calls so far, and 9 of them repeat an earlier call".
std::string tree_caption(const CallTree& tree, EventIndex now);

}  // namespace fillscope
