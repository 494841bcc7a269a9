// The desktop's own dialogs for opening and saving.
#pragma once

#include <filesystem>

#include "fillscope/base/progress.hpp"

namespace fillscope {

bool has_file_dialog();

struct ChosenFile {
    std::filesystem::path path;  ///< Empty if the user cancelled, or the dialog failed.
    bool cancelled = false;
};

/// `start` is absolute, and ends with a separator if it suggests no name. A dialog for saving asks before it
/// gives a file that exists. Throws Cancelled when asked.
ChosenFile ask_for_file(const std::filesystem::path& start, bool saving, const Progress& progress);

}  // namespace fillscope
