// What a built-in fill calls to record itself. It also holds the layers that the fill works on.
//
// A run that must end early (too deep, too long, off the board, cancelled) is stopped by a flag: from then
// on nothing is recorded or written and no cell has neighbours, so the recursion unwinds. Throwing through
// four million frames takes seconds.
#pragma once

#include "fillscope/algorithms/script.hpp"
#include "fillscope/system/system_memory.hpp"
#include "fillscope/trace/builder.hpp"

namespace fillscope {

class Recorder {
public:
    /// The header is one that a script described.
    Recorder(Header its_header, int max_depth, const void* stack_floor, Progress& progress);

    bool running() const { return running_; }
    bool ran_out_of_stack() const { return ran_out_of_stack_; }
    const Header& header() const { return builder_.header(); }

    const LayerState& layer(LayerId id) const { return builder_.layer(id); }
    std::span<const Change> changes_since_reset(LayerId id) const { return builder_.changes_since_reset(id); }
    ContentId keep(Grid<Value> values) { return builder_.keep(std::move(values)); }
    ContentId keep(Size size, Value fill) { return builder_.keep(size, fill); }
    TextId intern(std::string_view text) { return builder_.intern(text); }
    void reword(TextId id, std::string_view text) { builder_.reword(id, text); }

    /// The site in the caller, for the calls that begin from now on.
    void call_from(SiteId site) { caller_site_ = site; }
    void begin_call(FunctionId function, Point at) {
        if (--depth_left_ < 0) [[unlikely]] {
            overflow();
        }
        add(Gist({EventKind::Call, Outcome::None, function, caller_site_}), at);
    }
    void end_call(FunctionId function, Point at, Outcome outcome, SiteId site) {
        ++depth_left_;
        add(Gist({EventKind::Return, outcome, function, site}), at);
    }
    /// Makes a recursive call, on a new stack if the system's are shallow and this one is full.
    template <class Work>
    [[gnu::always_inline]] void recurse(const Work& call) {
        if constexpr (frames_a_stack > 0) {
            if (const int depth = max_depth_ - depth_left_; depth - stack_base_ >= frames_a_stack) {
                const int outer_base = std::exchange(stack_base_, depth);
                continue_on_new_stack(call);
                stack_base_ = outer_base;
                return;
            }
        }
        call();
    }

    void write(LayerId layer, Point at, Value value, SiteId site, Outcome outcome = Outcome::None) {
        add_write(Gist({EventKind::Write, outcome, layer, site, at, value}), at);
    }
    /// A neighbour that was tested and passed over.
    void skip(LayerId id, Point at, Outcome why, SiteId site);
    void push(Point at, SiteId site) { add_unexpected(Gist({.kind = EventKind::Push, .site = site}), at); }
    void pop(Point at, SiteId site) { add_unexpected(Gist({.kind = EventKind::Pop, .site = site}), at); }
    void reset(LayerId layer, ContentId content) {
        add_with_checks({.kind = EventKind::Reset, .subject = layer, .value = content});
    }
    void phase(TextId name, Point at, Value level) {
        add_with_checks({.kind = EventKind::Phase, .cell = at, .value = level, .text = name});
    }

    /// Ends the run as a real program would end on reading that cell.
    void fail_outside(Point at, SiteId site);
    /// Lowers the limit on events.
    void limit_events(EventIndex limit);

    Trace finish() &&;

private:
    friend class Neighbours;

    void add(Gist gist, Point at) {
        if (!builder_.try_add(gist, at)) [[unlikely]] {
            add_unexpected(gist, at);
        }
    }
    void add_write(Gist gist, Point at);
    /// For an event that is not like the last at its site, as those of a loop seldom are.
    void add_unexpected(Gist gist, Point at);
    /// Runs at least once a block of events.
    void add_with_checks(const Event& event);
    bool may_go_on();
    void overflow();
    void stop(Ending ending, std::string message, SiteId site);

    TraceBuilder builder_;
    Progress& progress_;
    std::size_t neighbours_;
    SiteId first_neighbour_site_;
    SiteId caller_site_ = no_site;
    int max_depth_;
    int depth_left_ = max_depth_;
    int stack_base_ = 0;  ///< The depth at which this stack began.
    const void* stack_floor_;
    EventIndex event_limit_ = max_events;
    EventIndex next_check_ = 0;
    bool running_ = true;
    bool ran_out_of_stack_ = false;
};

/// The steps that a fill tries: `for (Point step : order)`. A call in that loop is from its step's line.
class Neighbours {
public:
    explicit Neighbours(Recorder& recorder) : recorder_(recorder) {}

    struct End {};
    struct Iterator {
        Recorder& recorder;
        std::size_t turn = 0;

        Point operator*() const { return take(recorder, turn); }
        bool operator!=(End) const { return turn < count(recorder); }
        void operator++() { ++turn; }
    };

    Iterator begin() const { return {recorder_}; }
    End end() const { return {}; }

private:
    static std::size_t count(const Recorder& recorder) { return recorder.neighbours_; }
    static Point take(Recorder& recorder, std::size_t turn) {
        recorder.call_from(static_cast<SiteId>(recorder.first_neighbour_site_ + turn));
        return recorder.header().order[turn];
    }

    Recorder& recorder_;
};

}  // namespace fillscope
