// What the files of this folder share: the system's header, its text, its handles and its errors.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace fillscope::win32 {

std::wstring wide(std::string_view utf8);
std::string utf8(std::wstring_view wide);

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

/// Null for both of the values that say "no handle".
Handle owned(HANDLE handle);
HANDLE handle_of(int descriptor);

/// GetLastError(), in the user's language.
std::string last_error();
[[noreturn]] void fail(const std::string& what);

/// For the calls that fill a buffer, or else say how large it must be. Empty if `fill` fails.
template <class Fill>
std::wstring text_from(Fill fill) {
    std::wstring text(MAX_PATH, L'\0');
    for (;;) {
        const std::size_t room = text.size();
        text.resize(fill(text.data(), static_cast<DWORD>(room)));
        if (text.size() <= room) return text;
    }
}

}  // namespace fillscope::win32
