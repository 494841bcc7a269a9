#include "fillscope/system/atomic_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/file_details.hpp"
#include "fillscope/system/streams.hpp"

namespace fillscope {
namespace {

namespace fs = std::filesystem;

bool is_named_as_source(const fs::path& path) {
    constexpr std::string_view extensions =
        ".py .pyw .ipynb .js .mjs .cjs .jsx .ts .mts .cts .tsx .c .cc .cpp .cxx .h .hh .hpp .hxx .java "
        ".kt .cs .go .rs .rb .swift";
    return std::ranges::count(split(extensions, ' '), lowercase(path.extension().string())) > 0;
}

}  // namespace

bool is_standard_output(const fs::path& path) {
    return descriptor_at(destination_of(path)) == our_output;
}

void check_output(const fs::path& path, const std::vector<fs::path>& inputs) {
    const fs::path target = destination_of(path);
    std::error_code ignored;
    for (const fs::path& input : inputs) {
        if (fs::is_regular_file(target, ignored) && is_same_file(input, target))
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
        file_ = open_descriptor(*descriptor);
    } else if (is_device(target_)) {
        file_ = open_file(target_, "wb");
    } else if (!fs::exists(status) || is_writable(target_)) {
        temporary_ = target_.parent_path() / fmt::format(".fillscope-{:08x}.part", std::random_device()());
        file_ = open_new_file(temporary_);
    }
    if (!file_) fail();
    if (!temporary_.empty() && fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    file_.reset();
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void AtomicFile::commit() {
    if (std::fflush(file_.get()) != 0) fail();
    if (temporary_.empty()) return;
    if (!flush_to_disk(file_.get())) fail();
    file_.reset();  // Windows neither renames nor removes an open file.
    if (!rename_over(temporary_, target_)) {
        if (on_windows && errno == EBUSY)
            throw InputError(name_, "cannot write it: another program has it open; close it there");
        fail();
    }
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
