// What passes between a person and a program while it is recorded. Any thread may use it.
#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <utility>

namespace fillscope {

class Conversation {
public:
    /// Sends the program a line, and shows it among what was printed, as a terminal would.
    void type(const std::string& line) {
        print(line + '\n');
        const std::scoped_lock lock(mutex_);
        typed_ += line + '\n';
    }
    void end_input() { input_ended_ = true; }
    /// The first is the program's Ctrl+C, and the second stops it. The trace is kept. Safe in a signal
    /// handler.
    void interrupt() { ++interrupts_; }

    /// The end of what the program has printed.
    std::string printed() const {
        const std::scoped_lock lock(mutex_);
        return printed_;
    }
    bool is_running() const { return is_running_; }
    /// Whether it has ever sat idle, as it does at a prompt.
    bool has_waited() const { return has_waited_; }
    bool input_ended() const { return input_ended_; }
    int interrupts() const { return interrupts_; }

    // For whoever runs the program.
    void print(std::string_view text) {
        constexpr std::size_t most_kept = 1 << 16;
        const std::scoped_lock lock(mutex_);
        printed_ += text;
        if (printed_.size() > 2 * most_kept) printed_.erase(0, printed_.size() - most_kept);
    }
    std::string take_printed() { return take(printed_); }
    std::string take_typed() { return take(typed_); }
    void set_running(bool running) { is_running_ = running; }
    void note_waiting() { has_waited_ = true; }

private:
    std::string take(std::string& text) {
        const std::scoped_lock lock(mutex_);
        return std::exchange(text, {});
    }

    mutable std::mutex mutex_;
    std::string printed_, typed_;
    std::atomic<int> interrupts_ = 0;
    std::atomic<bool> input_ended_ = false, is_running_ = false, has_waited_ = false;
};

}  // namespace fillscope
