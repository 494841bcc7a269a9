// The recursive fill of blocks, which sweep and chain build on.
#pragma once

#include "fillscope/algorithms/blocks.hpp"
#include "fillscope/algorithms/connected_script.hpp"

namespace fillscope::connected {

struct Fill : BlockField {
    using BlockField::BlockField;
    using Call = CallIn<part>;

    void visit(Point at);

    const BlockMarks<part> marks{recorder};
};

}  // namespace fillscope::connected
