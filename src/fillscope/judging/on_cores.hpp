// Does the same work on several threads.
#pragma once

#include <future>
#include <latch>
#include <vector>

namespace fillscope::judging {

/// Calls `work(number)` for each number below `count`, with 0 on this thread, and passes on what one throws.
/// No thread ends before all are done, since the processes that a thread started die with it.
template <class Work>
void on_cores(unsigned count, const Work& work) {
    std::latch all_done(count);
    const auto work_and_wait = [&](unsigned number) {
        std::exception_ptr failure;
        try {
            work(number);
        } catch (...) {
            failure = std::current_exception();
        }
        all_done.arrive_and_wait();
        if (failure) std::rethrow_exception(failure);
    };
    std::vector<std::future<void>> others;
    for (unsigned number = 1; number < count; ++number)
        others.push_back(std::async(std::launch::async, work_and_wait, number));
    work_and_wait(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace fillscope::judging
