// What the fills that use a loop share: the test of one cell.
#pragma once

#include "fillscope/algorithms/blocks.hpp"
#include "fillscope/algorithms/loops_script.hpp"

namespace fillscope::loops {

/// Whether `at` belongs to the group and has no mark yet. Marks it 2 if it is of another type.
bool matches(const BlockField& field, Point at);

/// Without the visited guard a loop has no stack to overflow and would run to the limit of every trace,
/// so it gets a limit that suits its board.
void limit_endless_loop(const BlockField& field);

}  // namespace fillscope::loops
