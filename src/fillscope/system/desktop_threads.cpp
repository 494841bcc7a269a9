#include "fillscope/system/threads.hpp"

namespace fillscope {

struct Thread::Running {
    std::shared_future<void> over;
};

Thread::Thread(std::function<void()> work)
    : running_(std::make_shared<Running>(Running{std::async(std::launch::async, std::move(work))})) {}

bool Thread::wait_until(std::chrono::steady_clock::time_point deadline) const {
    return running_->over.wait_until(deadline) == std::future_status::ready;
}

void Thread::wait() const {
    running_->over.wait();
}

void give_way() {}

std::launch on_spare_core() {
    return std::launch::async | std::launch::deferred;
}

}  // namespace fillscope
