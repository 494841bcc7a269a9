// What is said differently in a browser, where files are downloads and nothing can be compiled.
#pragma once

#include "app/state/state.hpp"

namespace fillscope::app {

/// Why that program cannot run here; nothing if it can.
std::optional<std::string> why_not_runnable(const State& state, const std::filesystem::path& program);

/// `text`, with no word of the folder that a browser keeps this job's file in.
std::string without_browser_folder(const State& state, const Work& work, std::string text);
/// What to say of a file that has been written, given what the desktop says.
std::string written_notice(const State& state, const work::Write& work, const std::string& written);

}  // namespace fillscope::app
