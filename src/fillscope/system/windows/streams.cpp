#include "fillscope/system/streams.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope {
namespace {

constexpr DWORD pipe_capacity = 1 << 16;

int open_nameless_file() {
    std::array<wchar_t, MAX_PATH + 1> folder{}, path{};
    if (GetTempPathW(folder.size(), folder.data()) == 0 ||
        GetTempFileNameW(folder.data(), L"fil", 0, path.data()) == 0)
        return -1;
    return _wopen(path.data(), _O_RDWR | _O_BINARY | _O_TEMPORARY | _O_NOINHERIT);
}

}  // namespace

// The C library's own test is true of NUL too.
bool is_terminal(int descriptor) {
    DWORD mode = 0;
    return descriptor >= 0 && GetConsoleMode(win32::handle_of(descriptor), &mode) != 0;
}

int descriptor_of(std::FILE* file) {
    return _fileno(file);
}

ScratchFile::ScratchFile() : descriptor_(open_nameless_file()) {
    if (descriptor_ < 0) win32::fail("cannot make a temporary file");
}

ScratchFile::~ScratchFile() {
    _close(descriptor_);
}

std::string ScratchFile::contents() const {
    std::string all(static_cast<std::size_t>(_filelength(descriptor_)), '\0');
    OVERLAPPED from_start{};
    DWORD count = 0;
    if (!all.empty() && !ReadFile(win32::handle_of(descriptor_), all.data(), static_cast<DWORD>(all.size()),
                                  &count, &from_start))
        win32::fail("cannot read a temporary file");
    return all;
}

template <Towards way>
Pipe<way>::Pipe() {
    if (_pipe(ends_.data(), pipe_capacity, _O_BINARY | _O_NOINHERIT) != 0) win32::fail("cannot make a pipe");
    if (DWORD mode = PIPE_NOWAIT; way == Towards::Child)
        SetNamedPipeHandleState(win32::handle_of(ends_[1]), &mode, nullptr, nullptr);
}

template <Towards way>
Pipe<way>::~Pipe() {
    for (const int end : ends_) _close(end);
}

// A write that does not wait takes nothing unless there is room for all of it.
template <Towards way>
std::size_t Pipe<way>::send(std::string_view bytes) const {
    const auto offered = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), pipe_capacity / 4));
    DWORD count = 0;
    if (offered > 0) WriteFile(win32::handle_of(ends_[1]), bytes.data(), offered, &count, nullptr);
    return count;
}

template <Towards way>
std::string Pipe<way>::receive() const {
    DWORD count = 0;
    PeekNamedPipe(win32::handle_of(ends_[0]), nullptr, 0, nullptr, &count, nullptr);
    std::string bytes(count, '\0');
    if (count > 0) ReadFile(win32::handle_of(ends_[0]), bytes.data(), count, &count, nullptr);
    bytes.resize(count);
    return bytes;
}

template class Pipe<Towards::Child>;
template class Pipe<Towards::Parent>;

KeptTerminal::KeptTerminal(bool is_shared) {
    if (DWORD mode = 0; is_shared && GetConsoleMode(win32::handle_of(our_input), &mode))
        restore_ = [mode] { SetConsoleMode(win32::handle_of(our_input), mode); };
}

}  // namespace fillscope
