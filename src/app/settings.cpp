#include "app/settings.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "fillscope/base/files.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope::app {
namespace {

/// Calls `visit(key, member)` for each plain setting, so that loading and saving cannot disagree.
template <class AnySettings, class Visit>
void for_each_setting(AnySettings& settings, const Visit& visit) {
    visit("colour_safe", settings.colour_safe);
    visit("reduced_motion", settings.reduced_motion);
    visit("slow_moves", settings.slow_moves);
    visit("scale_percent", settings.scale_percent);
    visit("language", settings.language);
    visit("side_percent", settings.side_percent);
    visit("code_percent", settings.code_percent);
    visit("timeline_percent", settings.timeline_percent);
}

Settings settings_from(const toml::table& file) {
    Settings settings;
    for_each_setting(settings, [&](const char* key, auto& member) { member = file[key].value_or(member); });
    settings.theme = theme_names.find(file["theme"].value_or(std::string())).value_or(Theme::Dark);
    if (const toml::table* lessons = file["lessons"].as_table()) {
        for (const auto& [title, node] : *lessons) {
            const toml::node_view score(node);
            settings.lessons[std::string(title.str())] = {score["right"].value_or(0),
                                                          score["asked"].value_or(0)};
        }
    }
    return limited(settings);
}

}  // namespace

Settings limited(Settings settings) {
    settings.scale_percent = std::clamp(settings.scale_percent, 70, 250);
    settings.side_percent = std::clamp(settings.side_percent, 25, 60);
    settings.code_percent = std::clamp(settings.code_percent, 25, 80);
    settings.timeline_percent = std::clamp(settings.timeline_percent, 12, 50);
    return settings;
}

std::filesystem::path settings_path() {
    const char* config = std::getenv("XDG_CONFIG_HOME");
    const char* home = std::getenv("HOME");
    if (config != nullptr && *config == '/') return std::filesystem::path(config) / "fillscope/settings.toml";
    if (home != nullptr && *home == '/')
        return std::filesystem::path(home) / ".config/fillscope/settings.toml";
    return {};
}

LoadedSettings load_settings(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return {};
    try {
        return {settings_from(toml::parse(decoded_text(read_file(path, 64 << 10)))), ""};
    } catch (const std::exception&) {
        const std::string kept = path.string() + ".damaged";
        std::filesystem::rename(path, kept, ignored);
        return {{},
                "Your settings could not be read, so these are the defaults. The file is kept as " + kept};
    }
}

void save_settings(const Settings& settings, const std::filesystem::path& path) {
    toml::table file{{"settings", settings_version}, {"theme", std::string(theme_names[settings.theme])}};
    for_each_setting(settings, [&](const char* key, const auto& member) { file.insert(key, member); });
    toml::table lessons;
    for (const auto& [title, score] : settings.lessons)
        lessons.insert(title, toml::table{{"right", score.right}, {"asked", score.asked}});
    file.insert("lessons", std::move(lessons));

    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::ostringstream text;
    text << file << '\n';
    write_file(path, text.str());
}

}  // namespace fillscope::app
