// What is remembered from one start to the next.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "fillscope/scene/palette.hpp"

namespace fillscope::app {

constexpr int settings_version = 1;

struct Score {
    int right = 0;
    int asked = 0;

    friend bool operator==(const Score&, const Score&) = default;
};

struct Settings {
    Theme theme = Theme::Dark;
    bool colour_safe = false;
    bool reduced_motion = false;
    bool slow_moves = false;
    int scale_percent = 100;
    std::string language = "python";
    /// Shares of the window: the right column's width, the code's height within it, and the timeline's
    /// height.
    int side_percent = 40;
    int code_percent = 60;
    int timeline_percent = 23;
    /// The best score of each finished lesson, by its title.
    std::map<std::string, Score> lessons;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Every number within its range.
Settings limited(Settings settings);

/// settings.toml in the user's config folder; empty if there is no such folder.
std::filesystem::path settings_path();

struct LoadedSettings {
    Settings settings;
    std::string note;  ///< Says so if the file was damaged.
};

/// Never fails: a damaged file is set aside, and a value that makes no sense gets its default.
LoadedSettings load_settings(const std::filesystem::path& path);
/// Throws InputError.
void save_settings(const Settings& settings, const std::filesystem::path& path);

}  // namespace fillscope::app
