#include "app/runner/desktop_host.hpp"

#include <fmt/core.h>

#include <iostream>

#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::app {
namespace {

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
    Surroundings found = LocalHost::surroundings();
    for (int number = 1; !kept_folder().empty() && time_saved(kept_folder() / rescue_name(number)); ++number)
        found.rescued = kept_folder() / rescue_name(number);
    std::error_code ignored;
    found.has_file_dialog = !dialog_command({}, false).empty();
    found.folder = std::filesystem::current_path(ignored);
    found.home = home_folder();
    return found;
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

void DesktopHost::rescue(std::string_view board_text) {
    if (kept_folder().empty()) return;
    std::filesystem::create_directories(kept_folder());
    const FolderLock lock(kept_folder());
    Path path;
    for (int number = 1; path.empty() || time_saved(path); ++number)
        path = kept_folder() / rescue_name(number);
    write_file(path, board_text);
    log("the board had unsaved edits, and is kept as " + path.string());
}

void DesktopHost::log(std::string_view line) {
    std::cerr << "fillscope: " << printable(line) << '\n';
}

}  // namespace fillscope::app
