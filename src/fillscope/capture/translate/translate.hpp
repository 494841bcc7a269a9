// The last pass over a raw log: with the guess made, it becomes a trace.
#pragma once

#include "fillscope/capture/infer/guess.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::capture {

/// `header` has the title, the ending and any notes.
Trace translate(const RawLog& log, const Guess& guess, Header header, Stage stage);

}  // namespace fillscope::capture
