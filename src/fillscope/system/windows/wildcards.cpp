#include "fillscope/system/windows/wildcards.hpp"

#include <algorithm>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope::win32 {
namespace {

namespace fs = std::filesystem;

bool has_wildcard(const fs::path& path) {
    return path.native().find_first_of(L"*?") != std::wstring::npos;
}

}  // namespace

std::vector<fs::path> paths_matching(const fs::path& pattern) {
    std::vector<fs::path> found;
    const fs::path parent = pattern.parent_path(), name = pattern.filename();
    if (!has_wildcard(pattern) || pattern.native().size() > MAX_PATH) return found;
    for (const fs::path& folder : has_wildcard(parent) ? paths_matching(parent) : std::vector{parent}) {
        if (!has_wildcard(name)) {
            if (GetFileAttributesW((folder / name).c_str()) != INVALID_FILE_ATTRIBUTES)
                found.push_back(folder / name);
            continue;
        }
        WIN32_FIND_DATAW entry{};
        HANDLE search = FindFirstFileW((folder / name).c_str(), &entry);
        if (search == INVALID_HANDLE_VALUE) continue;
        do {
            if (entry.cFileName[0] != L'.') found.push_back(folder / entry.cFileName);
        } while (FindNextFileW(search, &entry));
        FindClose(search);
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace fillscope::win32
