// The stack, queue, heap or set that a loop takes its cells from, in whichever style it is kept.
#pragma once

#include <unordered_set>

#include "fillscope/capture/log/heap.hpp"

namespace fillscope::capture {

struct Worklist {
    /// Where the next item is taken: by a pop, a removal, a turn of a loop, a subscript, a helper's result
    /// or an assignment.
    RawSiteId site = no_raw_site;
    Op op = Op::Pop;
    /// If x and y are separate items, where the first is taken.
    RawSiteId partner = no_raw_site;
    std::unordered_set<ObjectId> boxes, partner_boxes;
    bool is_stack = false;
    bool adds_by_subscript = false;
    /// The loop looks at the first item, adds to the worklist, and only then pops that item.
    bool pops_late = false;
    Lines loop;

    /// A helper may give its result on several lines.
    bool takes_in(const Record& record, const RawLog& log) const {
        return record.op == op &&
               (record.subject == site ||
                (op == Op::Result && log.sites()[record.subject].function == log.sites()[site].function));
    }
    /// If it pops late, any look at the first item may be the turn's first.
    bool looks_in(const Record& record, ObjectId box) const {
        return pops_late && op == Op::Get && record.op == Op::Get && partner == no_raw_site &&
               record.key() == Datum::of_integer(0) && boxes.contains(box);
    }
    bool is_taken_from(ObjectId box) const { return boxes.contains(box) || partner_boxes.contains(box); }
    /// Whether two numbers that were added in turn, the second to `box`, are taken the other way round.
    bool reverses(ObjectId box) const {
        return partner_boxes.contains(box) && (is_stack || !boxes.contains(box));
    }
};

/// What a record hands to the program, if it could be taking from a worklist.
inline Datum item_taken(const Record& record) {
    return record.op == Op::Delete ? record.key() : record.value();
}

/// What a record puts into its box, if anything.
inline std::optional<Datum> item_added(const Record& record, const Heap& heap) {
    if (record.op == Op::Push) return record.value();
    if (record.op != Op::Set) return std::nullopt;
    const Object& box = heap[record.box()];
    if (box.kind() == ObjectKind::Set)
        return box.contains(record.key()) ? std::nullopt : std::optional(record.key());
    // A linked queue keeps each item in an attribute of a node.
    const bool is_linked =
        box.kind() == ObjectKind::Record && (record.value().is_object() || record.value().is_pair());
    return record.key().is_integer() || is_linked ? std::optional(record.value()) : std::nullopt;
}

}  // namespace fillscope::capture
