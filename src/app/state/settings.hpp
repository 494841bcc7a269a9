// What is remembered from one start to the next.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "fillscope/scene/palette.hpp"

namespace fillscope::app {

struct Score {
    int right = 0;
    int asked = 0;

    friend bool operator==(const Score&, const Score&) = default;

    /// A score on another number of questions is of an older lesson.
    bool beats(const Score& old) const { return right >= old.right || asked != old.asked; }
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
    /// The tasks that have been passed, by key_of.
    std::set<std::string> solved;
    /// Whether the debugger's further buttons, tabs and switches are shown.
    bool all_tools = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Every number within its range.
inline Settings limited(Settings settings) {
    settings.scale_percent = std::clamp(settings.scale_percent, 70, 250);
    settings.side_percent = std::clamp(settings.side_percent, 25, 60);
    settings.code_percent = std::clamp(settings.code_percent, 25, 80);
    settings.timeline_percent = std::clamp(settings.timeline_percent, 12, 50);
    return settings;
}

}  // namespace fillscope::app
