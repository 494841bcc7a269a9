#include "fillscope/capture/log/call_stack.hpp"
#include <utility>

namespace fillscope::capture {
namespace {

/// How far down a frame is looked for, so that no record costs the stack's depth.
constexpr std::size_t frame_search_depth = 64;

}  // namespace

CallStack::CallStack(const RawLog& log, std::vector<bool> lingers)
    : log_(log), lingers_(std::move(lingers)) {}

void CallStack::follow_call(const Record& record) {
    switch (record.op) {
        case Op::Line:
            if (run_in(log_.sites()[record.subject].function)) frames_[running_].site = record.subject;
            return;
        case Op::Enter: return open({.function = record.subject, .serial = ++serials_});
        case Op::Token:
            if (running_ == 0) return;
            frames_[running_].token = record.words[0].bits;
            indexes_[record.words[0].bits] = running_;
            return;
        case Op::Result:
            if (!run_in(log_.sites()[record.subject].function)) return;
            frames_[running_].result = record.value();
            frames_[running_].result_site = record.subject;
            return;
        case Op::Leave: return leave(record.subject, record.words[0].bits);
        case Op::Pause: return pause(record.words[0].bits);
        case Op::Resume: return resume(record.words[0].bits);
        default: return;
    }
}

void CallStack::open(RawFrame frame) {
    frame.caller = std::exchange(running_, static_cast<std::uint32_t>(frames_.size()));
    frame.paused = false;
    if (frame.token != 0) indexes_[frame.token] = running_;
    frames_.push_back(frame);
    opened_ = true;
}

/// A generator that delegates says nothing when the one inside it yields, so the next line tells who runs.
bool CallStack::run_in(RawFunctionId function) {
    std::uint32_t index = running_;
    for (std::size_t look = 0; frames_[index].function != function; ++look) {
        if (frames_[index].token == 0 || look == frames_.size()) return false;
        index = frames_[index].caller;
    }
    running_ = index;
    return true;
}

/// 0 if it is not on the stack.
std::size_t CallStack::index_of(std::int32_t token) const {
    const auto entry = indexes_.find(token);
    return entry == indexes_.end() ? 0 : entry->second;
}

void CallStack::drop_from(std::size_t index) {
    while (frames_.size() > index || frames_.back().ended) {
        if (frames_.back().token != 0) indexes_.erase(frames_.back().token);
        left_.push_back(frames_.back());
        frames_.pop_back();
    }
    running_ = std::min(running_, static_cast<std::uint32_t>(frames_.size() - 1));
}

void CallStack::leave(RawFunctionId function, std::int32_t token) {
    if (token != 0) {
        suspended_.erase(token);
        const std::size_t index = index_of(token);
        if (index == 0 || index >= frames_.size()) return;
        frames_[index].ended = true;
        if (running_ == index) running_ = frames_[index].caller;
        return drop_from(frames_.size());
    }
    // An overflow may cost the frames above it their own records.
    for (std::size_t index = frames_.size() - 1, look = 0; index > 0 && look < frame_search_depth; --index) {
        if (frames_[index].token != 0) continue;
        ++look;
        if (frames_[index].function != function) continue;
        running_ = frames_[index].caller;
        return drop_from(index);
    }
}

void CallStack::pause(std::int32_t token) {
    const std::size_t index = index_of(token);
    if (index == 0 || index >= frames_.size()) return;
    running_ = frames_[index].caller;
    if (index + 1 < frames_.size() || lingers_[frames_[index].function]) return;
    frames_[index].paused = true;
    suspended_[token] = frames_[index];
    drop_from(index);
}

void CallStack::resume(std::int32_t token) {
    if (const std::size_t index = index_of(token); index != 0 && index < frames_.size()) {
        running_ = static_cast<std::uint32_t>(index);
    } else if (const auto waiting = suspended_.extract(token)) {
        open(waiting.mapped());
    }
}

}  // namespace fillscope::capture
