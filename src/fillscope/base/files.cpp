#include "fillscope/base/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_bytes = std::size_t{1} << 16;

std::string last_system_error() {
    return lowercase(std::generic_category().message(errno));
}

}  // namespace

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
}

Source::Source(const fs::path& path) : name_(path == "-" ? "standard input" : path.string()) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw InputError(name_, "this is a folder, not a file");
    file_.reset(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
    if (!file_) throw InputError(name_, "cannot open it: " + last_system_error());
    if (path != "-" && fs::is_regular_file(path, ignored)) size_ = fs::file_size(path, ignored);
}

Source::Source(std::string name, std::string bytes)
    : name_(std::move(name)), buffer_(std::move(bytes)), size_(buffer_.size()) {}

void Source::fill(std::size_t count) {
    if (taken_) buffer_.clear();
    taken_ = false;
    const std::size_t held = buffer_.size();
    if (!file_ || held >= count) return;
    buffer_.resize(count);
    buffer_.resize(held + std::fread(&buffer_[held], 1, count - held, file_.get()));
    if (std::ferror(file_.get()) != 0) throw InputError(name_, "cannot read it: " + last_system_error());
}

std::string_view Source::peek(std::size_t count) {
    fill(count);
    return std::string_view(buffer_).substr(0, count);
}

std::string_view Source::read() {
    fill(piece_bytes);
    taken_ = true;
    done_ += buffer_.size();
    return buffer_;
}

std::string Source::read_all(std::size_t limit) {
    const auto refuse_above_limit = [&](std::size_t bytes) {
        if (bytes <= limit) return;
        throw InputError(name_,
                         "too large: the limit is " + counted(static_cast<std::int64_t>(limit), "byte"));
    };
    refuse_above_limit(size_);
    std::string bytes;
    bytes.reserve(size_);
    for (std::string_view piece = read(); !piece.empty(); piece = read()) {
        refuse_above_limit(bytes.size() + piece.size());
        bytes += piece;
    }
    return bytes;
}

double Source::fraction() const {
    return size_ == 0 ? 0 : static_cast<double>(done_) / static_cast<double>(size_);
}

std::string read_file(const fs::path& path, std::size_t limit) {
    return Source(path).read_all(limit);
}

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
