// What a run comes to: a trace with its ending, or an error.
#pragma once

#include "fillscope/capture/log/raw_log.hpp"
#include "fillscope/capture/run/execute.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::capture {

/// Throws InputError if the program never began.
void check_started(const RecordRequest& request, const Language& language, const RawLog& log,
                   const Execution& execution);

/// Of a program that began. `header` has the title and any notes.
Trace trace_of(const RecordRequest& request, const RawLog& log, const Execution& execution, Header header,
               Progress& progress);

}  // namespace fillscope::capture
