#include "fillscope/system/file_dialog.hpp"

#include "fillscope/system/process.hpp"

namespace fillscope {
namespace {

/// Empty if the desktop has no file dialog.
std::vector<std::string> dialog_command(const std::string& start, bool saving) {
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

}  // namespace

bool has_file_dialog() {
    return !dialog_command("", false).empty();
}

ChosenFile ask_for_file(const std::filesystem::path& start, bool saving, const Progress& progress) {
    constexpr int cancelled_status = 1;
    std::vector<std::string> command = dialog_command(start.string(), saving);
    if (command.empty()) return {};
    ProcessAnswer answer = ask_program(std::move(command), progress);
    if (answer.output.ends_with('\n')) answer.output.pop_back();
    return {answer.exit.status == 0 ? answer.output : "",
            answer.exit.signal == 0 && answer.exit.status == cancelled_status};
}

}  // namespace fillscope
