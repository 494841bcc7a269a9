// The file that keeps the settings, which several windows may share.
#pragma once

#include <filesystem>

#include "app/state/settings.hpp"

namespace fillscope::app {

struct LoadedSettings {
    Settings settings;
    std::string note;  ///< Says so if the file was damaged.
};

/// Never fails: a damaged file is set aside, and a value that makes no sense gets its default.
LoadedSettings load_settings(const std::filesystem::path& path);
/// Changes in the file only what differs between the two, and lowers no score. Throws InputError.
void save_settings(const Settings& before, const Settings& after, const std::filesystem::path& path);

}  // namespace fillscope::app
