// Turns the program's calls and variables into the trace's frames.
#pragma once

#include <set>

#include "fillscope/capture/infer/follower.hpp"
#include "fillscope/capture/translate/event_sink.hpp"

namespace fillscope::capture {

class FrameWriter {
public:
    FrameWriter(const Fill& fill, Follower& follower, EventSink& sink);

    /// The fill's own come first.
    FunctionId function_id(RawFunctionId function);

    /// `cell` is for a call of the fill, and so is `outcome`, which may be None.
    void open(const RawFrame& frame, SiteId called_from, Point cell);
    void close(const RawFrame& frame, Outcome outcome);
    /// An exception that nothing catches leaves its calls open, so they are closed only once the program goes
    /// on.
    void unwind() {
        if (!unwinding_.empty()) close_unwound();
    }
    void assign(const Record& record);

    /// The lines on which the fill returned from inside a loop.
    const std::set<int>& returns_in_loops() const { return returns_in_loops_; }

private:
    void close_unwound();
    TextId result_text(Datum result);
    Datum name_among_globals(const RawSite& site);

    const RawLog& log_;
    Follower& follower_;
    EventSink& sink_;
    std::vector<std::optional<FunctionId>> function_ids_;
    std::vector<InvocationId> invocations_{0};                  // For each of the log's open frames.
    std::vector<std::vector<InvocationId>> open_calls_;         // By function.
    std::unordered_map<std::int32_t, InvocationId> suspended_;  // By token.
    std::vector<EventKind> unwinding_;
    std::unordered_map<std::int32_t, TextId> results_;
    std::map<std::pair<RawFunctionId, std::int32_t>, Datum> imported_names_;
    std::set<int> returns_in_loops_;
};

}  // namespace fillscope::capture
