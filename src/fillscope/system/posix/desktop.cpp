#include "fillscope/system/desktop.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

namespace fillscope {
namespace {

std::filesystem::path folder_named_by(const char* variable) {
    const char* path = std::getenv(variable);
    return path != nullptr && *path == '/' ? path : "";
}

/// exit() destroys the calling thread's own objects before any static one that a job may be using.
struct AtExit {
    std::function<void()> tidy;

    ~AtExit() { run(); }
    void run() {
        if (tidy) std::exchange(tidy, nullptr)();
    }
};

thread_local AtExit at_exit;

// A signal's handler can reach nothing but globals.
std::atomic<int> ending_signal, alarm_bell;

void note_ending(int signal) {
    ending_signal = signal;
    [[maybe_unused]] const ssize_t rung = write(alarm_bell, "", 1);
    // A second one does not wait.
    static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_named_by("HOME");
}

std::filesystem::path config_folder() {
    if (const auto named = folder_named_by("XDG_CONFIG_HOME"); !named.empty()) return named / "fillscope";
    return home_folder().empty() ? "" : home_folder() / ".config/fillscope";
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
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    std::array<int, 2> ends{};
    std::array<void (*)(int), signals.size()> previous{};
    std::thread thread;
};

LastWord::LastWord(std::function<void()> wake, std::function<void()> tidy)
    : listener_(std::make_unique<Listener>()) {
    std::array<int, 2>& ends = listener_->ends;
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    alarm_bell = ends[1];
    listener_->thread = std::thread([wake = std::move(wake), bell = ends[0]] {
        if (char ring = 0; read(bell, &ring, 1) == 1 && ending_signal != 0) wake();
    });
    at_exit.tidy = std::move(tidy);
    for (std::size_t index = 0; index < Listener::signals.size(); ++index) {
        listener_->previous[index] = std::signal(Listener::signals[index], note_ending);
        if (listener_->previous[index] == SIG_IGN)
            static_cast<void>(std::signal(Listener::signals[index], SIG_IGN));
    }
}

LastWord::~LastWord() {
    at_exit.run();
    for (std::size_t index = 0; index < Listener::signals.size(); ++index)
        static_cast<void>(std::signal(Listener::signals[index], listener_->previous[index]));
    close(listener_->ends[1]);
    listener_->thread.join();
    close(listener_->ends[0]);
    if (ending_signal != 0) static_cast<void>(std::raise(ending_signal));
}

bool LastWord::is_due() const {
    return ending_signal != 0;
}

}  // namespace fillscope
