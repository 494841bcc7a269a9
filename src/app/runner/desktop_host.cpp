#include "app/runner/desktop_host.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/runner/settings_file.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::app {
namespace {

constexpr const char* settings_name = "settings.toml";

/// Empty if the desktop has no file dialog.
std::vector<std::string> dialog_command(const std::filesystem::path& suggested, bool saving) {
    std::error_code ignored;
    const std::string start = (std::filesystem::current_path(ignored) / suggested).string();
    if (find_executable("zenity")) {
        std::vector<std::string> command{"zenity", "--file-selection", "--title=fillscope",
                                         "--filename=" + start};
        if (saving) command.insert(command.end(), {"--save", "--confirm-overwrite"});
        return command;
    }
    if (find_executable("kdialog"))
        return {"kdialog", saving ? "--getsavefilename" : "--getopenfilename", start};
    return {};
}

std::string rescue_name(int number) {
    return fmt::format("unsaved-board-{}.txt", number);
}

}  // namespace

Surroundings DesktopHost::surroundings() {
    const LoadedSettings loaded = folder_.empty() ? LoadedSettings{} : load_settings(folder_ / settings_name);
    Path rescued;
    for (int number = 1; !folder_.empty() && time_saved(folder_ / rescue_name(number)); ++number)
        rescued = folder_ / rescue_name(number);
    std::error_code ignored;
    return {loaded.settings,
            loaded.note,
            rescued,
            fresh_seed(),
            !dialog_command({}, false).empty(),
            std::filesystem::current_path(ignored),
            home_folder()};
}

void DesktopHost::remember(const Settings& before, const Settings& after) {
    if (!folder_.empty()) save_settings(before, after, folder_ / settings_name);
}

work::Chosen DesktopHost::ask_for_path(const work::AskForPath& request, Progress& progress) {
    constexpr int cancelled_status = 1;
    std::vector<std::string> command = dialog_command(request.suggested, request.saving);
    if (command.empty()) return {};
    ProcessAnswer answer = ask_program(std::move(command), progress);
    if (answer.output.ends_with('\n')) answer.output.pop_back();
    return {answer.exit.status == 0 ? answer.output : "",
            answer.exit.signal == 0 && answer.exit.status == cancelled_status};
}

std::optional<std::filesystem::file_time_type> DesktopHost::time_saved(const Path& path) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(path, missing);
    return missing ? std::nullopt : std::optional(time);
}

void DesktopHost::rescue(std::string_view board_text) {
    if (folder_.empty()) return;
    std::filesystem::create_directories(folder_);
    const FolderLock lock(folder_);
    Path path;
    for (int number = 1; path.empty() || time_saved(path); ++number) path = folder_ / rescue_name(number);
    write_file(path, board_text);
    log("the board had unsaved edits, and is kept as " + path.string());
}

Trace DesktopHost::record(const RecordRequest& request, Progress& progress) {
    return record_program(request, progress);
}

void DesktopHost::log(std::string_view line) {
    std::cerr << "fillscope: " << printable(line) << '\n';
}

}  // namespace fillscope::app
