#include "app/runner/desktop_host.hpp"

#include <fmt/core.h>

#include <iostream>

#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"
#include "fillscope/system/file_dialog.hpp"

namespace fillscope::app {
namespace {

std::string rescue_name(int number) {
    return fmt::format("unsaved-board-{}.txt", number);
}

}  // namespace

Surroundings DesktopHost::surroundings() {
    Surroundings found = LocalHost::surroundings();
    for (int number = 1; !kept_folder().empty() && time_saved(kept_folder() / rescue_name(number)); ++number)
        found.rescued = kept_folder() / rescue_name(number);
    std::error_code ignored;
    found.has_file_dialog = has_file_dialog();
    found.folder = std::filesystem::current_path(ignored);
    found.home = home_folder();
    return found;
}

Trace DesktopHost::record(const work::RunProgram& run, Progress& progress) {
    if (!runs_in_their_folders_ || !run.has_file) return LocalHost::record(run, progress);
    work::RunProgram moved = run;
    moved.request.program = absolute_path(run.request.program);
    moved.request.folder = moved.request.program.parent_path();
    return LocalHost::record(moved, progress);
}

work::Chosen DesktopHost::ask_for_path(const work::AskForPath& request, Progress& progress) {
    std::error_code ignored;
    const auto [path, cancelled] = ask_for_file(
        seen_from(std::filesystem::current_path(ignored), request.suggested), request.saving, progress);
    return {path, cancelled};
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
