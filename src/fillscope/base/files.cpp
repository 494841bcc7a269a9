#include "fillscope/base/files.hpp"

#include <algorithm>
#include <cerrno>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_bytes = std::size_t{1} << 16;

}  // namespace

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
}

OwnedFile open_file(const fs::path& path, const std::string& mode) {
#ifdef _WIN32
    return OwnedFile(_wfopen(path.c_str(), fs::path(mode + 'N').c_str()));
#else
    return OwnedFile(std::fopen(path.c_str(), (mode + 'e').c_str()));
#endif
}

bool is_on_share(const fs::path& path) {
    return on_windows && replaced(path.string(), "\\", "/").starts_with("//");
}

fs::path seen_from(const fs::path& folder, const fs::path& path) {
    return is_on_share(path) ? path : folder / path;
}

fs::path absolute_path(const fs::path& path) {
    return is_on_share(path) ? path : fs::absolute(path);
}

Source::Source(const fs::path& path) : name_(path == "-" ? "standard input" : path.string()) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw InputError(name_, "this is a folder, not a file");
    file_ = path == "-" ? OwnedFile(stdin) : open_file(path, "rb");
    if (on_windows && !file_ && errno == EINVAL) errno = ENOENT;  // Such as a wildcard that matched nothing.
    if (!file_) throw InputError(name_, "cannot open it: " + last_system_error());
    if (path != "-" && fs::is_regular_file(path, ignored))
        size_ = static_cast<std::size_t>(fs::file_size(path, ignored));
}

Source::Source(std::string name, std::string bytes)
    : name_(std::move(name)), buffer_(std::move(bytes)), size_(buffer_.size()) {}

void Source::fill(std::size_t count) {
    if (taken_) buffer_.clear();
    taken_ = false;
    // Piece by piece, so that asking for much of a small file costs little.
    while (file_ && buffer_.size() < count && std::feof(file_.get()) == 0) {
        const std::size_t held = buffer_.size(), wanted = std::min(piece_bytes, count - held);
        buffer_.resize(held + wanted);
        buffer_.resize(held + std::fread(&buffer_[held], 1, wanted, file_.get()));
        if (std::ferror(file_.get()) != 0) throw InputError(name_, "cannot read it: " + last_system_error());
    }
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

}  // namespace fillscope
