#include "app/runner/desktop_host.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/runner/drafts_file.hpp"
#include "app/runner/settings_file.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/judging/judge.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"
#include "fillscope/system/process.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::app {
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* drafts_name = "drafts.json";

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

/// The user knows the file by its name alone.
std::string without_folder(const std::string& text, const TemporaryFolder& folder) {
    return replaced(text, (folder.path() / "").string(), "");
}

}  // namespace

Surroundings DesktopHost::surroundings() {
    const LoadedSettings loaded = folder_.empty() ? LoadedSettings{} : load_settings(folder_ / settings_name);
    const LoadedDrafts drafts = folder_.empty() ? LoadedDrafts{} : load_drafts(folder_ / drafts_name);
    Path rescued;
    for (int number = 1; !folder_.empty() && time_saved(folder_ / rescue_name(number)); ++number)
        rescued = folder_ / rescue_name(number);
    std::error_code ignored;
    return {loaded.settings,
            drafts.drafts,
            drafts.note.empty() ? loaded.note : drafts.note,
            rescued,
            fresh_seed(),
            !dialog_command({}, false).empty(),
            std::filesystem::current_path(ignored),
            home_folder()};
}

void DesktopHost::remember(const Settings& before, const Settings& after) {
    if (!folder_.empty()) save_settings(before, after, folder_ / settings_name);
}

void DesktopHost::keep_drafts(const Drafts& before, const Drafts& after) {
    if (folder_.empty()) throw InputError("there is no home folder to keep your draft in; save it as a file");
    save_drafts(before, after, folder_ / drafts_name);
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

Trace DesktopHost::record(const work::RunProgram& run, Progress& progress) {
    const TemporaryFolder folder;
    RecordRequest request = run.request;
    if (!run.has_file) request.program = folder.add(request.program, run.code.value());
    if (!run.input.empty())
        request.input_file = folder.add(".input", run.input + (run.input.ends_with('\n') ? "" : "\n"));
    try {
        return record_program(request, progress);
    } catch (const InputError& error) {
        throw InputError(without_folder(error.what(), folder));
    }
}

std::pair<judging::Verdict, std::optional<Trace>> DesktopHost::judge(const work::Judge& work,
                                                                     Progress& progress) {
    const TemporaryFolder folder;
    std::optional<Trace> recording;
    judging::Verdict verdict = judging::judge_files({.files = {folder.add(work.name, work.code).string()},
                                                     .task = *work.task,
                                                     .seed = tasks::default_seed,
                                                     .mend = work.seeks_mend},
                                                    progress,
                                                    [&](std::size_t, const judging::Verdict&, Trace* trace) {
                                                        if (trace != nullptr) recording = std::move(*trace);
                                                    })
                                   .front();
    verdict.file = work.name;
    verdict.error = without_folder(verdict.error, folder);
    for (std::string& note : verdict.notes) note = without_folder(note, folder);
    return {std::move(verdict), std::move(recording)};
}

void DesktopHost::log(std::string_view line) {
    std::cerr << "fillscope: " << printable(line) << '\n';
}

}  // namespace fillscope::app
