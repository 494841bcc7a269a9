// The file that keeps the drafts, which several windows may share.
#pragma once

#include <filesystem>

#include "app/state/drafts.hpp"

namespace fillscope::app {

struct LoadedDrafts {
    Drafts drafts;
    std::string note;  ///< Says so if the file could not be read.
};

/// Never fails: a file that is damaged, or is a newer fillscope's, is set aside.
LoadedDrafts load_drafts(const std::filesystem::path& path);
/// Changes in the file only what differs between the two. Where another window has changed the same draft,
/// both are kept. Throws InputError.
void save_drafts(const Drafts& before, const Drafts& after, const std::filesystem::path& path);

}  // namespace fillscope::app
