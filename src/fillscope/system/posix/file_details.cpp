#include "fillscope/system/file_details.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "fillscope/base/error.hpp"

namespace fillscope {

namespace fs = std::filesystem;

OwnedFile open_descriptor(int descriptor) {
    return OwnedFile(fdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "wb"));
}

OwnedFile open_new_file(const fs::path& path) {
    return open_file(path, "wbx");
}

bool is_writable(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool rename_over(const fs::path& from, const fs::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

fs::path make_temporary_folder() {
    std::error_code ignored;
    std::string name =
        (fs::absolute(fs::temp_directory_path(ignored), ignored) / "fillscope-XXXXXX").string();
    if (ignored || mkdtemp(name.data()) == nullptr)
        throw InputError("cannot make a temporary folder; set TMPDIR to one you can write");
    return fs::canonical(name);
}

}  // namespace fillscope
