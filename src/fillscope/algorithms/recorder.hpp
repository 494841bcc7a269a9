// What a built-in fill calls to record itself. It also holds the layers that the fill works on.
//
// A run that must end early (too deep, too long, off the board, cancelled) is stopped by a flag: from then
// on nothing is recorded and every call is refused, so the recursion unwinds. Throwing through four
// million frames takes seconds.
#pragma once

#include "fillscope/algorithms/script.hpp"
#include "fillscope/trace/builder.hpp"

namespace fillscope {

struct Neighbour {
    Point step;
    SiteId site;
};

class Call;

class Recorder {
public:
    Recorder(Header header, const Script& script, int max_depth, const void* stack_floor, Progress& progress);

    bool running() const { return running_; }
    bool ran_out_of_stack() const { return ran_out_of_stack_; }
    const std::vector<Neighbour>& neighbours() const { return neighbours_; }
    SiteId site(std::string_view tag) const { return script_.site(tag); }

    const LayerState& layer(LayerId id) const { return builder_.layer(id); }
    std::span<const Change> changes_since_reset(LayerId id) const { return builder_.changes_since_reset(id); }
    ContentId keep(Grid<Value> values) { return builder_.keep(std::move(values)); }
    ContentId keep(Size size, Value fill) { return builder_.keep(size, fill); }
    TextId intern(std::string_view text) { return builder_.intern(text); }

    /// `from` is the site in the caller. The result is false if the run has ended.
    inline Call call(FunctionId function, Point at, SiteId from);

    void write(LayerId layer, Point at, Value value, SiteId site, Outcome outcome = Outcome::None);
    /// A neighbour that was tested and passed over.
    void skip(LayerId id, Point at, Outcome why, SiteId site);
    void push(Point at, SiteId site) { add({.kind = EventKind::Push, .site = site, .cell = at}); }
    void pop(Point at, SiteId site) { add({.kind = EventKind::Pop, .site = site, .cell = at}); }
    void reset(LayerId layer, ContentId content) {
        add({.kind = EventKind::Reset, .subject = layer, .value = content});
    }
    void phase(TextId name, Point at, Value level) {
        add({.kind = EventKind::Phase, .cell = at, .value = level, .text = name});
    }

    /// Ends the run as a real program would end on reading that cell.
    void fail_outside(Point at, SiteId site);
    /// Lowers the limit on events.
    void limit_events(EventIndex limit);

    Trace finish() &&;

private:
    friend class Call;

    [[gnu::always_inline]] bool add(const Event& event) {
        if (builder_.size() >= next_check_ && !may_go_on()) [[unlikely]] {
            return false;
        }
        builder_.add(event);
        return true;
    }
    bool begin_call(FunctionId function, Point at, SiteId from);
    void end_call(FunctionId function, Point at, Outcome outcome, SiteId site);
    bool may_go_on();
    void refuse_call(SiteId from);
    void stop(Ending ending, std::string message, SiteId site);

    TraceBuilder builder_;
    const Script& script_;
    Progress& progress_;
    std::vector<Neighbour> neighbours_;
    int depth_ = 0;
    int max_depth_;
    const void* stack_floor_;
    EventIndex event_limit_ = max_events;
    EventIndex next_check_ = 0;
    bool running_ = true;
    bool ran_out_of_stack_ = false;
};

/// One open call of a fill function.
class Call {
public:
    explicit operator bool() const { return admitted_; }

    void end(Outcome outcome, SiteId site) const { recorder_.end_call(function_, at_, outcome, site); }

private:
    friend class Recorder;
    Call(Recorder& recorder, FunctionId function, Point at, bool admitted)
        : recorder_(recorder), at_(at), function_(function), admitted_(admitted) {}

    Recorder& recorder_;
    Point at_;
    FunctionId function_;
    bool admitted_;
};

inline Call Recorder::call(FunctionId function, Point at, SiteId from) {
    return {*this, function, at, begin_call(function, at, from)};
}

}  // namespace fillscope
