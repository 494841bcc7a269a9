// What the running statement is about to change. Each change is noted beforehand, and logged once it is seen.
#pragma once

#include "recorders/native/runtime/objects.hpp"

namespace fillscope::native {

struct Change {
    enum class Of { Slot, Object, Back, Front };

    Of of = Of::Slot;
    int site = 0;
    /// For all but Slot, this is the object that changes, with its address.
    Slot slot;
    /// If the object is an item that is assigned as a whole, where that is.
    Slot place;
    bool is_done = false;
};

inline std::vector<Change> changes;

/// Logs those from `first` on that have happened. A container may be halfway through a change while it
/// `is_calling` a function of the program's.
void settle_changes(std::size_t first, bool is_calling = false);
/// At a statement's end they have all happened.
void finish_changes(std::size_t first);

}  // namespace fillscope::native
