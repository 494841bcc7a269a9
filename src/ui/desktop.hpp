// The window as a program on the desktop.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "fillscope/capture/run/request.hpp"

namespace fillscope::ui {

/// Runs until it is closed, and returns the exit status; nothing if there is no display. It opens `file`,
/// if given, at `step`; a program is recorded as `how` says. `file` may be a link's text instead. Throws
/// InputError if there is no OpenGL.
std::optional<int> run_window(const std::optional<std::filesystem::path>& file,
                              std::optional<std::uint32_t> step, const RecordRequest& how);

}  // namespace fillscope::ui
