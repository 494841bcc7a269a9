// Finding every group on a board, which chain builds on.
#pragma once

#include <functional>

#include "fillscope/algorithms/connected.hpp"
#include "fillscope/algorithms/sweep_script.hpp"

namespace fillscope::sweep {

/// Runs the recursive fill from each cell in reading order that `can_start` and is in no group yet.
void for_each_group(connected::Fill& field, const std::function<bool(Value)>& can_start,
                    const std::function<void(std::span<const Point>)>& found);

}  // namespace fillscope::sweep
