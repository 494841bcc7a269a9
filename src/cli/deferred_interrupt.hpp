// Lets a command end its programs' processes and tidy up before a signal ends it.
#pragma once

#include <array>
#include <atomic>
#include <csignal>

#include "fillscope/base/progress.hpp"
#include "fillscope/capture/run/conversation.hpp"

namespace fillscope::cli {

/// While it lives, a signal that would end this process cancels the work, and takes effect afterwards.
class DeferredInterrupt {
public:
    DeferredInterrupt(Progress& progress, Conversation* conversation) {
        progress_ = &progress;
        conversation_ = conversation;
        for (std::size_t index = 0; index < signals.size(); ++index) {
            previous_[index] = std::signal(signals[index], defer);
            if (previous_[index] == SIG_IGN) std::signal(signals[index], SIG_IGN);
        }
    }
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt() {
        for (std::size_t index = 0; index < signals.size(); ++index)
            std::signal(signals[index], previous_[index]);
        if (const int signal = received_.exchange(0)) std::raise(signal);
    }

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    static void defer(int signal) {
        Conversation* conversation = conversation_;
        if (signal == SIGINT && conversation != nullptr && conversation->is_running())
            return conversation->interrupt();
        received_ = signal;
        progress_.load()->cancel();
    }

    // A handler can reach nothing but globals.
    static inline std::atomic<Progress*> progress_;
    static inline std::atomic<Conversation*> conversation_;
    static inline std::atomic<int> received_;
    std::array<void (*)(int), signals.size()> previous_{};
};

}  // namespace fillscope::cli
