// The files are in this page's own memory, so it shares none.
#include "fillscope/system/desktop.hpp"

namespace fillscope {

std::filesystem::path cache_folder() {
    return {};
}

FolderLock::FolderLock(const std::filesystem::path& /*folder*/) : descriptor_(-1) {}

FolderLock::~FolderLock() {}  // Not defaulted, or the linter asks that of every system.

}  // namespace fillscope
