// The host on a computer of the user's own.
#pragma once

#include <functional>

#include "app/runner/local_host.hpp"

namespace fillscope::app {

class DesktopHost : public LocalHost {
public:
    /// Settings, drafts and rescued boards go in `folder`; if that is empty, nowhere.
    DesktopHost(Path folder, std::function<void(const std::string&)> set_clipboard)
        : LocalHost(std::move(folder)), set_clipboard_(std::move(set_clipboard)) {}

    /// For a window that was not started in a folder of the user's choice.
    void run_programs_in_their_folders() { runs_in_their_folders_ = true; }

    Surroundings surroundings() override;
    Trace record(const work::RunProgram& run, Progress& progress) override;
    work::Chosen ask_for_path(const work::AskForPath& request, Progress& progress) override;
    void rescue(std::string_view board_text) override;
    void copy(const std::string& text) override { set_clipboard_(text); }
    void log(std::string_view line) override;

private:
    std::function<void(const std::string&)> set_clipboard_;
    bool runs_in_their_folders_ = false;
};

}  // namespace fillscope::app
