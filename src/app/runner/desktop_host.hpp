// The host on a computer of the user's own.
#pragma once

#include <functional>

#include "app/runner/host.hpp"

namespace fillscope::app {

class DesktopHost : public Host {
public:
    /// Settings, drafts and rescued boards go in `folder`; if that is empty, nowhere.
    DesktopHost(Path folder, std::function<void(const std::string&)> set_clipboard)
        : folder_(std::move(folder)), set_clipboard_(std::move(set_clipboard)) {}

    Surroundings surroundings() override;
    void remember(const Settings& before, const Settings& after) override;
    void keep_drafts(const Drafts& before, const Drafts& after) override;
    work::Chosen ask_for_path(const work::AskForPath& request, Progress& progress) override;
    std::optional<std::filesystem::file_time_type> time_saved(const Path& path) override;
    void rescue(std::string_view board_text) override;
    Trace record(const work::RunProgram& run, Progress& progress) override;
    std::pair<judging::Verdict, std::optional<Trace>> judge(const work::Judge& work,
                                                            Progress& progress) override;
    void copy(const std::string& text) override { set_clipboard_(text); }
    void log(std::string_view line) override;

private:
    Path folder_;
    std::function<void(const std::string&)> set_clipboard_;
};

}  // namespace fillscope::app
