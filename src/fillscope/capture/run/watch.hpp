// Looks after a running program: its input and output, its time, and Ctrl+C.
#pragma once

#include "fillscope/capture/run/request.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::capture {

enum class Stop { ByItself, Timeout, Memory, Interrupt, EndlessBuild };

/// Runs `words` to their end, connected and limited as `request` says. If there is a path `started`, they
/// are building the program until that file exists, which is not the program's time. Throws Cancelled when
/// asked.
std::pair<Stop, ProcessExit> run_watched(std::vector<std::string> words, const RecordRequest& request,
                                         const std::filesystem::path& started, Progress& progress);

}  // namespace fillscope::capture
