// The program's call stack, as the log moves it.
#pragma once

#include <unordered_map>

#include "fillscope/capture/log/raw_log.hpp"

namespace fillscope::capture {

/// A queue class, a helper and a callback may stand between a visit and what it does.
constexpr std::size_t helper_depth = 6;

struct RawFrame {
    RawFunctionId function = top_level;
    RawSiteId site = no_raw_site;  ///< The line that it is on.
    RawSiteId result_site = no_raw_site;
    Datum result;
    std::uint32_t serial = 0;  ///< A different number for every call.
    std::uint32_t caller = 0;  ///< Its index. Not always the frame below, which may be a suspended one.
    std::int32_t token = 0;
    bool ended = false;  ///< It ended out of turn, and goes when those above it have.
    bool paused = false;

    bool returned() const { return result_site != no_raw_site; }
};

/// A call that yields or awaits leaves the stack until it is resumed, unless its function *lingers*. A fill's
/// functions do, so that each of its calls is one stretch of the trace with its own calls inside.
class CallStack {
public:
    CallStack(const RawLog& log, std::vector<bool> lingers);

    /// Takes every record in order.
    void follow(const Record& record) {
        left_.clear();
        opened_ = false;
        if (record.op == Op::Line && frames_[running_].function == log_.sites()[record.subject].function) {
            frames_[running_].site = record.subject;
        } else if (record.op <= Op::Resume) {
            follow_call(record);
        }
    }

    /// The top level first.
    const std::vector<RawFrame>& frames() const { return frames_; }
    std::size_t running() const { return running_; }
    RawSiteId site() const { return frames_[running_].site; }
    /// Whether this record put a frame on top, by a call or a resumption.
    bool opened() const { return opened_; }
    /// The frames that this record took off, innermost first.
    const std::vector<RawFrame>& left() const { return left_; }

private:
    void follow_call(const Record& record);
    void open(RawFrame frame);
    bool run_in(RawFunctionId function);
    std::size_t index_of(std::int32_t token) const;
    void leave(RawFunctionId function, std::int32_t token);
    void pause(std::int32_t token);
    void resume(std::int32_t token);
    void drop_from(std::size_t index);

    const RawLog& log_;
    std::vector<bool> lingers_;
    std::vector<RawFrame> frames_{RawFrame{}};
    std::vector<RawFrame> left_;
    std::unordered_map<std::int32_t, std::uint32_t> indexes_;  // By token.
    std::unordered_map<std::int32_t, RawFrame> suspended_;
    std::uint32_t running_ = 0;
    std::uint32_t serials_ = 0;
    bool opened_ = false;
};

}  // namespace fillscope::capture
