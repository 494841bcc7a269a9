// The recursive fill of blocks, which sweep and chain build on.
#pragma once

#include "fillscope/algorithms/blocks.hpp"
#include "fillscope/algorithms/connected_script.hpp"

namespace fillscope::connected {

struct Fill : BlockField {
    using BlockField::BlockField;
    using Call = CallIn<part>;

    /// Flattened, so that all but the cell of each event is known while compiling.
    [[gnu::flatten]] void visit(Point at);

    const BlockMarks<part> marks{recorder};
};

}  // namespace fillscope::connected
