#include "fillscope/system/desktop.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "fillscope/system/paths.hpp"
#include "fillscope/system/signals.hpp"

namespace fillscope {
namespace {

std::filesystem::path folder_named_by(const char* variable) {
    const std::filesystem::path path = path_in_environment(variable);
    return path.is_absolute() ? path : "";
}

constexpr unsigned most_seconds_to_tidy = 10;

/// exit() destroys the calling thread's own objects before any static one that a job may be using.
struct AtExit {
    std::function<void()> tidy;

    ~AtExit() { run(); }
    void run() {
        if (!tidy) return;
        alarm(most_seconds_to_tidy);
        std::exchange(tidy, nullptr)();
        alarm(0);
    }
};

thread_local AtExit at_exit;

}  // namespace

std::filesystem::path home_folder() {
    return folder_named_by("HOME");
}

std::filesystem::path config_folder() {
    if (const auto named = folder_named_by("XDG_CONFIG_HOME"); !named.empty()) return named / "fillscope";
    return home_folder().empty() ? "" : home_folder() / ".config/fillscope";
}

std::filesystem::path cache_folder() {
    if (const auto named = folder_named_by("XDG_CACHE_HOME"); !named.empty()) return named / "fillscope";
    return home_folder().empty() ? "" : home_folder() / ".cache/fillscope";
}

std::function<void(const std::string&)> leave_own_console() {
    return nullptr;
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    // A child that is just starting may share the descriptor.
    flock(descriptor_, LOCK_UN);
    close(descriptor_);
}

struct LastWord::Listener {
    explicit Listener(std::function<void()> wake) {
        if (pipe(bell.data()) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        for (const int end : bell) fcntl(end, F_SETFD, FD_CLOEXEC);
        thread = std::thread([this, wake = std::move(wake)] {
            [[maybe_unused]] const ssize_t heard = read(bell[0], std::array<char, 1>().data(), 1);
            if (ending.cancelled()) wake();
        });
        interrupt.emplace(ending, [this](bool) { return ring(); });
    }

    /// In a signal's handler, which may do little more than write.
    bool ring() {
        if (!ending.cancelled()) alarm(most_seconds_to_tidy);
        ending.cancel();
        [[maybe_unused]] const ssize_t rung = write(bell[1], "", 1);
        return false;
    }

    std::array<int, 2> bell{};
    Progress ending;
    std::thread thread;
    std::optional<DeferredInterrupt> interrupt;
};

LastWord::LastWord(std::function<void()> wake, std::function<void()> tidy)
    : listener_(std::make_unique<Listener>(std::move(wake))) {
    at_exit.tidy = std::move(tidy);
}

LastWord::~LastWord() {
    at_exit.run();
    listener_->interrupt.reset();
    close(listener_->bell[1]);
    listener_->thread.join();
    close(listener_->bell[0]);
}

bool LastWord::is_due() const {
    return listener_->ending.cancelled();
}

}  // namespace fillscope
