// When a program's variables change. A variable changes with all that it holds, so a grid does with any cell.
#pragma once

#include <unordered_set>

#include "fillscope/trace/values.hpp"

namespace fillscope {

/// A place that holds a value: a variable of one frame, or an item of one object.
struct Slot {
    bool is_item = false;
    std::uint32_t owner = 0;  ///< An invocation's origin, or an object.
    Datum key;

    friend bool operator==(const Slot&, const Slot&) = default;
};

/// A variable in every call of a function. By name, so that it outlasts a new recording.
struct Watched {
    std::string function;  ///< As function_name gives it.
    std::string name;

    friend bool operator==(const Watched&, const Watched&) = default;
};

bool is_same_value(const ProgramHistory& history, Datum one, Datum other);
/// Whether that note, which is about an object, leaves it other than it was.
bool alters_its_object(Values& values, std::size_t note);

/// The places just after the steps that first show each change, in order. An argument is a change if the
/// call that waits for it had another value.
std::vector<EventIndex> steps_changing(const Trace& trace, const Watched& watched, Progress* progress);

/// The latest step, up to `step`, that shows a change there. It reads every note so far.
std::optional<Step> last_change(const Trace& trace, const Slot& slot, Step step);

}  // namespace fillscope
