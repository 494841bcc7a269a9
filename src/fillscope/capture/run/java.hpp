// Starts the Java recorder and runner. They ship as source, so that building fillscope needs no JDK.
#pragma once

#include "fillscope/base/build_target.hpp"
#include "fillscope/capture/run/request.hpp"

namespace fillscope::capture {

constexpr std::string_view java_needs = on_windows
                                            ? "a JDK, version 17 or later"
                                            : "a JDK, version 17 or later (on Debian, default-jdk-headless)";

/// The words after `java`. The first use compiles the classes, and throws InputError if it cannot.
std::vector<std::string> java_arguments(const std::filesystem::path& recorder, const RecordRequest& request);
std::vector<std::string> java_runner_arguments(const std::filesystem::path& runner, int seed);

}  // namespace fillscope::capture
