// Lets a fill say what it does, and finds the place in its script from that. A function begins at the place
// with its name, and a call ends at the place that is tagged with its outcome, such as "seen". A function
// that is not called for a neighbour is called from the place "call_NAME".
#pragma once

#include "fillscope/algorithms/recorder.hpp"

namespace fillscope {

/// One open call of a function in `part`.
template <const Part& part>
class CallIn {
public:
    struct FunctionName {
        consteval FunctionName(const char* name) {
            const SiteId entry = part.constant_site(name);
            for (const Place& place : part.places) {
                if (place.is_function && part.constant_site(place.tag) < entry) ++id;
            }
            if (part.find(name, "call_") < part.places.size())
                called_from = part.constant_site(name, "call_");
        }
        FunctionId id = 0;
        SiteId called_from = no_site;
    };

    struct Exit {
        consteval Exit(Outcome how) : outcome(how), site(part.constant_site(outcome_names[how])) {}
        Outcome outcome;
        SiteId site;
    };

    CallIn(Recorder& recorder, FunctionName function, Point&& at) = delete;
    CallIn(Recorder& recorder, FunctionName function, const Point& at)
        : recorder_(recorder), at_(at), function_(function.id) {
        if (function.called_from != no_site) recorder.call_from(function.called_from);
        recorder.begin_call(function_, at);
    }

    Point at() const { return at_; }
    void end(Exit exit) const { recorder_.end_call(function_, at_, exit.outcome, exit.site); }
    /// Ends the run as a real program would on reading a cell that is off the board, in its visited guard.
    void crash() const {
        constexpr Exit first_read = Outcome::Seen;
        recorder_.fail_outside(at_, first_read.site);
    }

private:
    Recorder& recorder_;
    const Point& at_;  // A copy would add half to each frame of a fill.
    FunctionId function_;
};

}  // namespace fillscope
