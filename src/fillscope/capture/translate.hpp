// The last pass over a raw log: with the fill and its grids known, it becomes a trace.
#pragma once

#include "fillscope/capture/layout.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::capture {

/// `header` has the title, the listing and the ending; `ending_line` is where the program failed, or 0.
Trace translate(const RawLog& log, const Fill& fill, const Layout& layout, Header header, int ending_line,
                Stage stage);

}  // namespace fillscope::capture
