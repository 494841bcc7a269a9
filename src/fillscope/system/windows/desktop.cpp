#include "fillscope/system/desktop.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "fillscope/system/paths.hpp"
#include "fillscope/system/signals.hpp"
#include "fillscope/system/windows/win32.hpp"

namespace fillscope {
namespace {

std::filesystem::path our_folder_in(const char* variable) {
    const std::filesystem::path parent = path_in_environment(variable);
    return parent.empty() ? parent : parent / "fillscope";
}

}  // namespace

std::filesystem::path home_folder() {
    return path_in_environment("USERPROFILE");
}

std::filesystem::path config_folder() {
    return our_folder_in("APPDATA");
}

std::filesystem::path cache_folder() {
    return our_folder_in("LOCALAPPDATA");
}

// Only a file can be locked.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(
          _wopen((folder / ".lock").c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {
    OVERLAPPED from_start{};
    if (descriptor_ >= 0)
        LockFileEx(win32::handle_of(descriptor_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start);
}

FolderLock::~FolderLock() {
    if (descriptor_ < 0) return;
    UnlockFile(win32::handle_of(descriptor_), 0, 0, 1, 0);
    _close(descriptor_);
}

struct LastWord::Listener {
    Listener(std::function<void()> wake, std::function<void()> last)
        : tidy(std::move(last)), interrupt(ending, [this, wake = std::move(wake)](bool) {
              ending.cancel();
              wake();
              return false;
          }) {
        const WNDCLASSW kind{.lpfnWndProc = hear, .lpszClassName = L"fillscope's last word"};
        RegisterClassW(&kind);
        window = CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
        SetPropW(window, L"listener", this);
    }

    /// Only a window hears of a logoff or a restart, and the process may be ended as soon as this returns.
    static LRESULT CALLBACK hear(HWND window, UINT message, WPARAM is_ending, LPARAM detail) {
        if (message != WM_ENDSESSION || is_ending == FALSE)
            return DefWindowProcW(window, message, is_ending, detail);
        static_cast<Listener*>(GetPropW(window, L"listener"))->tidy();
        ExitProcess(0);
    }

    std::function<void()> tidy;
    Progress ending;
    DeferredInterrupt interrupt;
    HWND window = nullptr;  ///< Never shown.
};

LastWord::LastWord(std::function<void()> wake, std::function<void()> tidy)
    : listener_(std::make_unique<Listener>(std::move(wake), std::move(tidy))) {}

LastWord::~LastWord() {
    DestroyWindow(listener_->window);
    listener_->tidy();
}

bool LastWord::is_due() const {
    return listener_->ending.cancelled();
}

// The program is marked as one for the console, or a shell would neither wait for it nor show what it prints.
std::function<void(const std::string&)> leave_own_console() {
    DWORD sharer = 0;
    if (GetConsoleProcessList(&sharer, 1) != 1) return nullptr;
    // Or the numbers of the console's handles would come to stand for files that we open.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) continue;
        const int nothing = _open("NUL", _O_RDWR);
        _dup2(nothing, _fileno(stream));
        _close(nothing);
    }
    FreeConsole();
    return [](const std::string& text) {
        MessageBoxW(nullptr, win32::wide(text).c_str(), L"fillscope", MB_ICONERROR | MB_SETFOREGROUND);
    };
}

}  // namespace fillscope
