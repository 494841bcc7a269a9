#include "fillscope/system/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace fillscope {
namespace {

constexpr std::array deferred_signals{SIGINT, SIGTERM, SIGHUP};

// A handler can reach nothing but globals.
std::atomic<DeferredInterrupt*> deferring;
std::atomic<int> deferred_signal;

}  // namespace

void prepare_this_process() {
    // A file that outgrows the user's limit then fails with a message, like a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // libuv learns by this signal that a child has ended.
    sigset_t child_ended{};
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_UNBLOCK, &child_ended, nullptr);
    // The next file opened would take a closed stream's number. Writing to this stand-in still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

std::vector<std::string> command_line_words(int count, char** words) {
    return {words + 1, words + count};
}

DeferredInterrupt::DeferredInterrupt(Progress& progress, std::function<bool(bool)> takes_over)
    : progress_(progress), takes_over_(std::move(takes_over)) {
    deferring = this;
    // With no SA_RESTART, so that a write to a pipe that nobody reads gives up.
    struct sigaction action {};
    action.sa_handler = defer;
    std::array<struct sigaction, deferred_signals.size()> previous{};
    for (std::size_t index = 0; index < previous.size(); ++index) {
        sigaction(deferred_signals[index], nullptr, &previous[index]);
        if (previous[index].sa_handler != SIG_IGN) sigaction(deferred_signals[index], &action, nullptr);
    }
    restore_ = [previous] {
        for (std::size_t index = 0; index < previous.size(); ++index)
            sigaction(deferred_signals[index], &previous[index], nullptr);
    };
}

DeferredInterrupt::~DeferredInterrupt() {
    restore_();
    if (const int signal = deferred_signal.exchange(0)) std::raise(signal);
}

void DeferredInterrupt::defer(int signal) {
    if (deferring.load()->takes_over_(signal == SIGINT)) return;
    deferred_signal = signal;
    deferring.load()->progress_.cancel();
}

}  // namespace fillscope
