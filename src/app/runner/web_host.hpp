// The host in a browser. Its files are in memory: the page puts there what the user opens, downloads what is
// saved, and mirrors the settings and drafts in the browser's storage.
#pragma once

#include "app/runner/local_host.hpp"

namespace fillscope::app {

class WebHost : public LocalHost {
public:
    WebHost() : LocalHost("/kept") {}

    Surroundings surroundings() override;
    void remember(const Settings& before, const Settings& after) override;
    void keep_drafts(const Drafts& before, const Drafts& after) override;
    work::Chosen ask_for_path(const work::AskForPath& request, Progress& progress) override;
    void bring(const Path& path, Progress& progress) override;
    void deliver(const Path& path) override;
    /// A page has no last moment to do it in, so it asks before it is left.
    void rescue(std::string_view /*board_text*/) override {}
    std::pair<judging::Verdict, std::optional<Trace>> judge(const work::Judge& work,
                                                            Progress& progress) override;
    void copy(const std::string& text) override;
    void log(std::string_view line) override;

private:
    void change_kept_files(const std::function<void()>& change);
};

}  // namespace fillscope::app
