// What the desktop's host and the browser's share: settings and drafts in a folder, and programs that run on
// the user's own machine.
#pragma once

#include "app/runner/host.hpp"

namespace fillscope::app {

class LocalHost : public Host {
public:
    /// If `folder` is empty, nothing is kept.
    explicit LocalHost(Path folder) : folder_(std::move(folder)) {}

    Surroundings surroundings() override;
    void remember(const Settings& before, const Settings& after) override;
    void keep_drafts(const Drafts& before, const Drafts& after) override;
    std::optional<std::filesystem::file_time_type> time_saved(const Path& path) override;
    Trace record(const work::RunProgram& run, Progress& progress) override;
    std::pair<judging::Verdict, std::optional<Trace>> judge(const work::Judge& work,
                                                            Progress& progress) override;

protected:
    const Path& kept_folder() const { return folder_; }

private:
    Path folder_;
};

}  // namespace fillscope::app
