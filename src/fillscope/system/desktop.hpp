// What a window needs of the system: the user's folders, sharing one with other windows, and a last word.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace fillscope {

/// Each is empty if the user has none.
std::filesystem::path home_folder();
/// These are fillscope's own, and may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path cache_folder();

/// Closes a console that was opened only because this program was, as by a double click on Windows. If it
/// does, it returns what can then show the user an error.
std::function<void(const std::string&)> leave_own_console();

/// Waits until no other holds the folder, where its file system can say so.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    [[maybe_unused]] int descriptor_;
};

/// Has `tidy` run once, on this thread, for ten seconds at most: as this object goes, or in exit(), which
/// Xlib calls when the display is lost, or as Windows logs off. Ctrl+C, SIGTERM and SIGHUP only call `wake`,
/// from another thread, and take effect after `tidy`. There is one of these at most.
class LastWord {
public:
    LastWord(std::function<void()> wake, std::function<void()> tidy);
    LastWord(const LastWord&) = delete;
    LastWord& operator=(const LastWord&) = delete;
    ~LastWord();

    /// Whether a signal has asked the program to end.
    bool is_due() const;

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace fillscope
