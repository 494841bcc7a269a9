// What differs from one machine to another: settings, choosing and watching files, running programs, and the
// clipboard. Jobs call it from their own threads.
#pragma once

#include "app/state/state.hpp"
#include "fillscope/base/files.hpp"

namespace fillscope::app {

class Host {
public:
    using Path = std::filesystem::path;

    virtual ~Host() = default;

    virtual Surroundings surroundings() = 0;
    /// Keeps what has changed, and leaves the rest as another window may have set it.
    virtual void remember(const Settings& before, const Settings& after) = 0;
    virtual void keep_drafts(const Drafts& before, const Drafts& after) = 0;

    virtual work::Chosen ask_for_path(const work::AskForPath& request, Progress& progress) = 0;
    /// Nothing if there is no such file.
    virtual std::optional<std::filesystem::file_time_type> time_saved(const Path& path) = 0;
    /// Fetches a file that is about to be read, if it is one that must be.
    virtual void bring(const Path& /*path*/, Progress& /*progress*/) {}
    /// Hands over a file that has just been written, where the user cannot reach it there.
    virtual void deliver(const Path& /*path*/) {}
    /// Keeps a board whose edits there is no time to ask about.
    virtual void rescue(std::string_view board_text) = 0;

    virtual Trace record(const work::RunProgram& run, Progress& progress) = 0;
    /// Gives the recording on a counterexample too.
    virtual std::pair<judging::Verdict, std::optional<Trace>> judge(const work::Judge& work,
                                                                    Progress& progress) = 0;

    /// These two are called only on the window's thread.
    virtual void copy(const std::string& text) = 0;
    virtual void log(std::string_view line) = 0;
};

}  // namespace fillscope::app
