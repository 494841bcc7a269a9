#include "fillscope/system/atomic_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <random>

#include "fillscope/base/error.hpp"

namespace fillscope {

namespace fs = std::filesystem;

AtomicFile::AtomicFile(const fs::path& path) : name_(path.string()), target_(path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) throw InputError(name_, "this is a folder, not a file");
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_.reset(std::fopen(path.c_str(), "wbe"));
        if (!file_) fail();
        return;
    }
    if (fs::exists(status)) {
        if (access(path.c_str(), W_OK) != 0) fail();
        target_ = fs::canonical(path);  // A link keeps pointing at the file.
    }
    temporary_ = target_.parent_path() / fmt::format(".fillscope-{:08x}.part", std::random_device()());
    file_.reset(std::fopen(temporary_.c_str(), "wbxe"));
    if (!file_) fail();
    if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void AtomicFile::commit() {
    if (std::fflush(file_.get()) != 0) fail();
    if (temporary_.empty()) return;
    if (fsync(fileno(file_.get())) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
    temporary_.clear();
}

void AtomicFile::fail() const {
    throw InputError(name_, "cannot write it: " + last_system_error());
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace fillscope
