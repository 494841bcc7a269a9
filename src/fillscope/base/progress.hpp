// How long work tells another thread how far it is, and learns that it should stop.
#pragma once

#include <atomic>
#include <stdexcept>

namespace fillscope {

/// Thrown by work that was cancelled.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("cancelled") {}
};

class Progress {
public:
    Progress() = default;
    /// The work calls `at_check` whenever it asks whether to go on.
    explicit Progress(void (*at_check)()) : at_check_(at_check) {}

    /// From 0 to 1.
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    void report(double fraction) { fraction_.store(fraction, std::memory_order_relaxed); }

    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool cancelled() const {
        if (at_check_ != nullptr) at_check_();
        return cancelled_.load(std::memory_order_relaxed);
    }

    /// Reports, and throws Cancelled if the work should stop.
    void advance(double fraction) {
        report(fraction);
        if (cancelled()) throw Cancelled();
    }

private:
    void (*at_check_)() = nullptr;
    std::atomic<double> fraction_{0};
    std::atomic<bool> cancelled_{false};
};

}  // namespace fillscope
