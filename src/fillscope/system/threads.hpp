// Work that goes on beside its caller. In a browser there is one real thread, and these take turns on it.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>

namespace fillscope {

/// Copies stand for the same thread, and the last to go waits for it.
class Thread {
public:
    /// `work` must not throw. Throws std::system_error if the system has no thread to give.
    explicit Thread(std::function<void()> work);

    /// Whether it has ended by then.
    bool wait_until(std::chrono::steady_clock::time_point deadline) const;
    void wait() const;

private:
    struct Running;
    std::shared_ptr<Running> running_;
};

/// Where threads take turns, lets the others run if this one has had its share. Long work calls it through
/// its Progress.
void give_way();

/// For std::async: on another core if there is one to be had, and otherwise when the result is asked for.
std::launch on_spare_core();

}  // namespace fillscope
