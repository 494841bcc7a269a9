#include "fillscope/system/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

namespace fs = std::filesystem;

/// The 1 of /dev/fd/1, which is where /dev/stdout leads.
std::optional<int> descriptor_at(const fs::path& path) {
    std::error_code ignored;
    if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
    return parse_integer(path.filename().string());
}

bool is_named_as_source(const fs::path& path) {
    constexpr std::string_view extensions =
        ".py .pyw .ipynb .js .mjs .cjs .jsx .ts .mts .cts .tsx .c .cc .cpp .cxx .h .hh .hpp .hxx .java "
        ".kt .cs .go .rs .rb .swift";
    return std::ranges::count(split(extensions, ' '), lowercase(path.extension().string())) > 0;
}

}  // namespace

fs::path destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    fs::path place = fs::absolute(path == "-" ? "/dev/fd/1" : path, ignored);
    for (int links = 0; !descriptor_at(place) && fs::is_symlink(place, ignored); ++links) {
        if (links == most_links)
            throw InputError(path.string(), "cannot write it: its links go round in a loop");
        place = place.parent_path() / fs::read_symlink(place);
    }
    const fs::path folder = fs::canonical(place.parent_path(), ignored);
    return folder.empty() ? place : folder / place.filename();
}

bool is_standard_output(const fs::path& path) {
    return descriptor_at(destination_of(path)) == STDOUT_FILENO;
}

void check_output(const fs::path& path, const std::vector<fs::path>& inputs) {
    const fs::path target = destination_of(path);
    std::error_code ignored;
    for (const fs::path& input : inputs) {
        if (fs::is_regular_file(target, ignored) &&
            fs::equivalent(target, input == "-" ? "/dev/stdin" : input, ignored))
            throw InputError(path.string(),
                             "this is also an input, and is not written over; name another file");
    }
    if (is_named_as_source(path) || is_named_as_source(target))
        throw InputError(path.string(),
                         "this is a program's name, and is not written over; name another file");
}

AtomicFile::AtomicFile(const fs::path& path)
    : name_(path == "-" ? "standard output" : path.string()), target_(destination_of(path)) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    if (fs::is_directory(status)) throw InputError(name_, "this is a folder, not a file");
    if (const auto descriptor = descriptor_at(target_)) {
        // A copy keeps the shell's place in the file, and its >>.
        file_.reset(fdopen(fcntl(*descriptor, F_DUPFD_CLOEXEC, 0), "wb"));
    } else if (fs::is_other(status)) {
        file_.reset(std::fopen(target_.c_str(), "wbe"));
    } else if (!fs::exists(status) || access(target_.c_str(), W_OK) == 0) {
        temporary_ = target_.parent_path() / fmt::format(".fillscope-{:08x}.part", std::random_device()());
        file_.reset(std::fopen(temporary_.c_str(), "wbxe"));
    }
    if (!file_) fail();
    if (!temporary_.empty() && fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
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
