// Which way is up. A grid's first index is its row, unless the program shows otherwise.
#pragma once

#include "fillscope/capture/infer/grids.hpp"

namespace fillscope::capture {

/// Whether the first of the fill's own two coordinates is the column.
bool fill_has_x_first(const RawLog& log, const Fill& fill, const std::vector<Kin>& kins);

}  // namespace fillscope::capture
