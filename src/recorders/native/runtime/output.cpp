#include "recorders/native/runtime/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <bit>
#include <cstdio>
#include <iostream>

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {
namespace {

constexpr std::size_t most_logged = 1'000'000;

/// How many bytes at the end are the start of a character that is not all there.
std::size_t unfinished_bytes(std::string_view text) {
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, text.size()); ++count) {
        const auto byte = static_cast<unsigned char>(text[text.size() - count]);
        if (byte >> 6 != 2) return std::cmp_greater(std::countl_one(byte), count) ? count : 0;
    }
    return 0;
}

class Stream {
public:
    explicit Stream(int descriptor) : descriptor_(descriptor) {}

    void divert() {
        std::FILE* file = std::tmpfile();
        if (file == nullptr) return;
        file_ = fileno(file);
        fcntl(file_, F_SETFL, O_APPEND);
        real_ = fcntl(descriptor_, F_DUPFD_CLOEXEC, 0);
        dup2(file_, descriptor_);
    }

    void pass() {
        static std::array<char, 1 << 16> piece;
        for (ssize_t count = std::ssize(piece); file_ >= 0 && count == std::ssize(piece);) {
            count = pread(file_, piece.data(), piece.size(), passed_);
            if (count <= 0) break;
            passed_ += count;
            take({piece.data(), static_cast<std::size_t>(count)});
        }
        if (passed_ > 1 << 20 && ftruncate(file_, 0) == 0) passed_ = 0;
    }

    void restore() {
        pass();
        struct stat ours {
        }, now{};
        // The program may have reopened the stream on a file of its own.
        if (file_ >= 0 && fstat(file_, &ours) == 0 && fstat(descriptor_, &now) == 0 &&
            ours.st_ino == now.st_ino)
            dup2(real_, descriptor_);
        file_ = -1;
    }

private:
    void take(std::string_view text) {
        for (std::string_view rest = text; !rest.empty();) {
            const ssize_t sent = write(real_, rest.data(), rest.size());
            if (sent <= 0) break;
            rest.remove_prefix(static_cast<std::size_t>(sent));
        }
        if (logged_ >= most_logged) return;
        unlogged_ += text.substr(0, most_logged - logged_);
        logged_ += text.size();
        const std::size_t whole = unlogged_.size() - unfinished_bytes(unlogged_);
        if (whole > 0) raw_log.put_text(Op::Output, 0, 0, std::string_view(unlogged_).substr(0, whole));
        unlogged_.erase(0, whole);
    }

    int descriptor_, real_ = -1, file_ = -1;
    off_t passed_ = 0;
    std::size_t logged_ = 0;
    std::string unlogged_;
};

std::array streams{Stream(STDOUT_FILENO), Stream(STDERR_FILENO)};
bool is_diverted = false;

void flush_buffers() {
    std::fflush(stdout);
    if (std::streambuf* buffer = std::cout.rdbuf()) buffer->pubsync();
}

}  // namespace

void divert_output() {
    for (Stream& stream : streams) stream.divert();
    is_diverted = true;
}

void pass_output(bool is_due) {
    constexpr unsigned between_passes = 256;
    static unsigned calls = 0;
    if (!is_diverted || (!is_due && ++calls % between_passes != 0)) return;
    const int error = errno;
    flush_buffers();
    for (Stream& stream : streams) stream.pass();
    errno = error;
}

void restore_output(bool may_flush) {
    if (!std::exchange(is_diverted, false)) return;
    if (may_flush) flush_buffers();
    for (Stream& stream : streams) stream.restore();
}

}  // namespace fillscope::native
