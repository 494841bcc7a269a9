#include "fillscope/system/file_details.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>
#include <random>

#include "fillscope/base/error.hpp"
#include "fillscope/system/paths.hpp"
#include "fillscope/system/windows/win32.hpp"

namespace fillscope {

namespace fs = std::filesystem;

namespace {

OwnedFile stream_on(int descriptor) {
    if (descriptor < 0) return nullptr;
    _setmode(descriptor, _O_BINARY);
    return OwnedFile(_fdopen(descriptor, "wb"));
}

}  // namespace

OwnedFile open_descriptor(int descriptor) {
    return stream_on(_dup(descriptor));
}

OwnedFile open_new_file(const fs::path& path) {
    return stream_on(
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_NOINHERIT, _S_IREAD | _S_IWRITE));
}

bool is_writable(const fs::path& path) {
    return _waccess(path.c_str(), W_OK) == 0;
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// Whoever has either file open prevents it, and a virus scanner or another window often has, for a moment.
bool rename_over(const fs::path& from, const fs::path& to) {
    for (int tries = 0; tries < 20; ++tries, Sleep(50)) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING)) return true;
        if (GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION) continue;
        errno = EINVAL;
        return false;
    }
    errno = EBUSY;
    return false;
}

// It takes its rights from the user's own folder for such files.
fs::path make_temporary_folder() {
    const fs::path parent =
        win32::text_from([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); });
    std::random_device random;
    const fs::path folder = parent / fmt::format("fillscope-{:08x}{:08x}", random(), random());
    if (!CreateDirectoryW(folder.c_str(), nullptr))
        throw InputError("cannot make a temporary folder; set TMP to one you can write");
    return destination_of(folder);
}

}  // namespace fillscope
