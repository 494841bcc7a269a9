#include "app/runner/settings_file.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "fillscope/base/files.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"

namespace fillscope::app {
namespace {

constexpr int settings_version = 1;

/// Calls `visit(key, member)` for each plain setting, so that loading and saving cannot disagree.
template <class Visit>
void for_each_setting(const Visit& visit) {
    visit("colour_safe", &Settings::colour_safe);
    visit("reduced_motion", &Settings::reduced_motion);
    visit("slow_moves", &Settings::slow_moves);
    visit("all_tools", &Settings::all_tools);
    visit("scale_percent", &Settings::scale_percent);
    visit("language", &Settings::language);
    visit("side_percent", &Settings::side_percent);
    visit("code_percent", &Settings::code_percent);
    visit("timeline_percent", &Settings::timeline_percent);
}

Settings settings_from(const toml::table& file) {
    Settings settings;
    for_each_setting(
        [&](const char* key, auto member) { settings.*member = file[key].value_or(settings.*member); });
    settings.theme = theme_names.find(file["theme"].value_or(std::string())).value_or(Theme::Dark);
    if (const toml::table* lessons = file["lessons"].as_table()) {
        for (const auto& [title, node] : *lessons) {
            const toml::node_view score(node);
            settings.lessons[std::string(title.str())] = {score["right"].value_or(0),
                                                          score["asked"].value_or(0)};
        }
    }
    if (const toml::array* solved = file["solved"].as_array()) {
        for (const toml::node& task : *solved) settings.solved.insert(task.value_or(std::string()));
    }
    return limited(settings);
}

}  // namespace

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

void save_settings(const Settings& before, const Settings& after, const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const FolderLock lock(path.parent_path());
    Settings settings = load_settings(path).settings;
    // It was never there, or has been deleted or set aside as damaged.
    if (!std::filesystem::exists(path, ignored)) settings = before;
    const auto newest = [&](auto member) {
        return before.*member != after.*member ? after.*member : settings.*member;
    };
    for (const auto& [title, score] : after.lessons) {
        const bool is_new = !before.lessons.contains(title) || before.lessons.at(title) != score;
        if (is_new && score.beats(settings.lessons[title])) settings.lessons[title] = score;
    }

    toml::table file{{"settings", settings_version},
                     {"theme", std::string(theme_names[newest(&Settings::theme)])}};
    for_each_setting([&](const char* key, auto member) { file.insert(key, newest(member)); });
    toml::table lessons;
    for (const auto& [title, score] : settings.lessons)
        lessons.insert(title, toml::table{{"right", score.right}, {"asked", score.asked}});
    file.insert("lessons", std::move(lessons));
    settings.solved.insert(after.solved.begin(), after.solved.end());
    toml::array solved;
    for (const std::string& task : settings.solved) solved.push_back(task);
    file.insert("solved", std::move(solved));

    std::ostringstream text;
    text << file << '\n';
    write_file(path, text.str());
}

}  // namespace fillscope::app
