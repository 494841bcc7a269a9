// The recursive fill of blocks, which sweep and chain build on.
#pragma once

#include "fillscope/algorithms/blocks.hpp"

namespace fillscope::connected {

void visit(BlockField& field, Point at, SiteId from);

/// Its code. A script that uses visit has this as its first part.
Part part();

}  // namespace fillscope::connected
