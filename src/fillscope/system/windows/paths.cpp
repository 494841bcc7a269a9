#include "fillscope/system/paths.hpp"

#include "fillscope/system/streams.hpp"
#include "fillscope/system/windows/win32.hpp"

namespace fillscope {

namespace fs = std::filesystem;

namespace {

/// Without the prefix of a raw path, which few programs understand.
std::wstring path_of(HANDLE file) {
    std::wstring path = win32::text_from(
        [&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
    if (path.starts_with(LR"(\\?\UNC\)")) return path.replace(0, 7, 1, L'\\');
    return path.starts_with(LR"(\\?\)") ? path.substr(4) : path;
}

/// It can be asked about, and hinders no one. Null if there is no such file or folder.
win32::Handle look_at(const fs::path& path) {
    return win32::owned(CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

}  // namespace

fs::path destination_of(const fs::path& path) {
    if (path == "-") return path;
    fs::path place = win32::text_from(
        [&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
    if (is_device(place)) return place;
    if (std::wstring file = path_of(look_at(place).get()); !file.empty()) return file;
    const fs::path folder = path_of(look_at(place.parent_path()).get());
    return folder.empty() ? place : folder / place.filename();
}

std::optional<int> descriptor_at(const fs::path& destination) {
    return destination == "-" ? std::optional(our_output) : std::nullopt;
}

bool is_device(const fs::path& destination) {
    return destination.native().starts_with(LR"(\\.\)");
}

bool is_same_file(const fs::path& input, const fs::path& destination) {
    const win32::Handle named = input == "-" ? nullptr : look_at(input), other = look_at(destination);
    HANDLE one = input == "-" ? GetStdHandle(STD_INPUT_HANDLE) : named.get();
    BY_HANDLE_FILE_INFORMATION a{}, b{};
    if (GetFileType(one) != FILE_TYPE_DISK || !GetFileInformationByHandle(one, &a) ||
        !GetFileInformationByHandle(other.get(), &b))
        return false;
    // Some network drives give every file the number 0.
    if (a.nFileIndexHigh == 0 && a.nFileIndexLow == 0) return path_of(one) == path_of(other.get());
    return a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
           a.nFileIndexLow == b.nFileIndexLow;
}

// The standard library asks the folder, which learns the size only when the file is closed.
std::uintmax_t size_now(const fs::path& path) {
    LARGE_INTEGER size{};
    GetFileSizeEx(look_at(path).get(), &size);
    return static_cast<std::uintmax_t>(size.QuadPart);
}

// The standard library's has only whole seconds, and would miss a second save.
std::optional<fs::file_time_type> time_written(const fs::path& path) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days first_day(std::chrono::year(1601) / 1 / 1);
    FILETIME time{};
    if (!GetFileTime(look_at(path).get(), nullptr, nullptr, &time)) return std::nullopt;
    return std::chrono::file_clock::from_sys(
        first_day + Ticks(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime));
}

fs::path path_in_environment(const char* variable) {
    const wchar_t* path = _wgetenv(win32::wide(variable).c_str());
    return path != nullptr ? path : L"";
}

}  // namespace fillscope
