// Work on another thread, so that the window never waits for a large trace.
#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "fillscope/base/error.hpp"
#include "fillscope/base/progress.hpp"

namespace fillscope::app {

/// Holds nothing, work under way, its result, or its failure. Dropping it cancels the work and waits.
template <class Result>
class Task {
public:
    Task() = default;
    /// `work(progress)` must own all that it uses.
    template <class Work>
    explicit Task(Work work) : progress_(std::make_unique<Progress>()) {
        future_ = std::async(std::launch::async, [work = std::move(work), progress = progress_.get()] {
            return work(*progress);
        });
        // Small work is done within the frame, so nothing flickers.
        future_.wait_for(std::chrono::milliseconds(12));
        poll();
    }
    Task(Task&&) noexcept = default;
    Task& operator=(Task&& other) noexcept {
        stop();
        progress_ = std::move(other.progress_);
        future_ = std::move(other.future_);
        result_ = std::move(other.result_);
        failure_ = std::move(other.failure_);
        return *this;
    }
    ~Task() { stop(); }

    bool started() const { return progress_ != nullptr; }
    bool running() const { return future_.valid(); }
    double fraction() const { return started() ? progress_->fraction() : 0; }
    /// Null until it is done, and if it failed.
    const Result* result() const { return result_ ? &*result_ : nullptr; }
    const std::string& failure() const { return failure_; }

    /// Takes in the outcome if the work is over.
    void poll() {
        if (running() && future_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) wait();
    }

    void wait() {
        try {
            if (running()) result_.emplace(future_.get());
        } catch (const std::exception& error) {
            failure_ = describe_failure(error);
        }
    }

private:
    void stop() {
        if (!running()) return;
        progress_->cancel();
        future_.wait();
    }

    std::unique_ptr<Progress> progress_;
    std::future<Result> future_;
    std::optional<Result> result_;
    std::string failure_;
};

}  // namespace fillscope::app
