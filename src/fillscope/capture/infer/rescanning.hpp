// Finds a fill that keeps no worklist, and goes over its whole grid again for each ring. It has no visits, so
// it is known by its writes alone: they grow a region, in no reading order, on several sides at once.
#pragma once

#include "fillscope/capture/infer/find_fill.hpp"

namespace fillscope::capture {

/// The function whose one call made all those writes, as a fill that is given no cell.
std::optional<Fill> find_rescanning_fill(const RawLog& log, Stage stage);

}  // namespace fillscope::capture
