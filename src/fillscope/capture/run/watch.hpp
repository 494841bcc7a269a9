// Looks after a running program: its input and output, its time, and Ctrl+C.
#pragma once

#include "fillscope/capture/run/request.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::capture {

enum class Stop { ByItself, Timeout, Memory, Interrupt };

/// Runs `words` to their end, connected and limited as `request` says. Throws Cancelled when asked.
std::pair<Stop, ProcessExit> run_watched(std::vector<std::string> words, const RecordRequest& request,
                                         Progress& progress);

}  // namespace fillscope::capture
