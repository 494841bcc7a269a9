// Starts python3 or node on a program, under the recorder that is embedded for it.
#pragma once

#include <optional>

#include "fillscope/capture/process.hpp"
#include "fillscope/capture/raw_log.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::capture {

std::optional<Language> language_of(const std::filesystem::path& program);

enum class Stop { ByItself, Timeout, LogFull };

struct Execution {
    std::vector<Word> log;
    Stop stop = Stop::ByItself;
    ProcessExit exit;
};

Execution execute(const RecordRequest& request, Language language, Progress& progress);

}  // namespace fillscope::capture
