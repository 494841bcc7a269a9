// Runs a program under its language's recorder, and brings back the log.
#pragma once

#include "fillscope/capture/run/language.hpp"
#include "fillscope/capture/run/watch.hpp"
#include "fillscope/trace/datum.hpp"

namespace fillscope::capture {

struct Execution {
    std::vector<Datum> log;
    Stop stop = Stop::ByItself;
    ProcessExit exit;
};

/// With `may_decline`, a file that only defines things is read and not run.
Execution execute(const RecordRequest& request, const Language& language, bool may_decline,
                  Progress& progress);

}  // namespace fillscope::capture
