#include "ui/file_dialog.hpp"

#include "fillscope/system/process.hpp"

namespace fillscope::ui {
namespace {

std::vector<std::string> dialog_command(const app::FileRequest& request) {
    const bool saving =
        request.purpose == app::FilePurpose::SaveBoard || request.purpose == app::FilePurpose::Export;
    std::error_code ignored;
    const std::string start = (std::filesystem::current_path(ignored) / request.path).string();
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

std::optional<app::Action> ask_for_file(const std::vector<std::string>& command, const Progress& progress) {
    constexpr int cancelled_status = 1;
    if (command.empty()) return std::nullopt;
    ProcessAnswer answer = ask_program(command, progress);
    if (answer.exit.signal == 0 && answer.exit.status == cancelled_status)
        return app::ShowDialog{app::Dialog::None};
    if (answer.output.ends_with('\n')) answer.output.pop_back();
    if (answer.exit.status != 0 || answer.output.empty()) return std::nullopt;
    return app::ChooseFile{answer.output};
}

}  // namespace

std::optional<app::Action> SystemFileDialog::follow(const app::State& state) {
    if (state.dialog != app::Dialog::ChooseFile) {
        answer_ = {};
        return std::nullopt;
    }
    if (!answer_.started()) {
        answer_ = decltype(answer_)([command = dialog_command(state.file_request)](Progress& progress) {
            return ask_for_file(command, progress);
        });
    }
    answer_.poll();
    return answer_.result() != nullptr ? *answer_.result() : std::nullopt;
}

}  // namespace fillscope::ui
