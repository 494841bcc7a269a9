#include "fillscope/system/streams.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace fillscope {
namespace {

[[noreturn]] void fail_system_call(const char* what) {
    throw std::system_error(errno, std::generic_category(), what);
}

int open_nameless_file() {
#ifdef __linux__
    return memfd_create("fillscope", MFD_CLOEXEC);
#else
    std::string name = (std::filesystem::temp_directory_path() / "fillscope-XXXXXX").string();
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    unlink(name.c_str());
    return descriptor;
#endif
}

}  // namespace

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

int descriptor_of(std::FILE* file) {
    return fileno(file);
}

ScratchFile::ScratchFile() : descriptor_(open_nameless_file()) {
    if (descriptor_ < 0) fail_system_call("cannot make a temporary file");
}

ScratchFile::~ScratchFile() {
    close(descriptor_);
}

std::string ScratchFile::contents() const {
    std::string all;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0; (count = pread(descriptor_, piece.data(), piece.size(), std::ssize(all))) != 0;) {
        if (count < 0 && errno != EINTR) fail_system_call("cannot read a temporary file");
        if (count > 0) all.append(piece.data(), static_cast<std::size_t>(count));
    }
    return all;
}

template <Towards way>
Pipe<way>::Pipe() {
    if (pipe(ends_.data()) != 0) fail_system_call("cannot make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends_[way == Towards::Child ? 1 : 0], F_SETFL, O_NONBLOCK);
}

template <Towards way>
Pipe<way>::~Pipe() {
    for (const int end : ends_) close(end);
}

template <Towards way>
std::size_t Pipe<way>::send(std::string_view bytes) const {
    return static_cast<std::size_t>(std::max<ssize_t>(0, write(ends_[1], bytes.data(), bytes.size())));
}

template <Towards way>
std::string Pipe<way>::receive() const {
    std::string bytes(1 << 16, '\0');
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(0, read(ends_[0], bytes.data(), bytes.size()))));
    return bytes;
}

template class Pipe<Towards::Child>;
template class Pipe<Towards::Parent>;

KeptTerminal::KeptTerminal(bool is_shared) {
    // Setting the modes from the background would stop this process.
    if (termios modes{};
        is_shared && tcgetpgrp(STDIN_FILENO) == getpgrp() && tcgetattr(STDIN_FILENO, &modes) == 0)
        restore_ = [modes] { tcsetattr(STDIN_FILENO, TCSANOW, &modes); };
}

}  // namespace fillscope
