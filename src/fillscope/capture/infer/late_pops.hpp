// Finds the loops that look at a queue's first item, push to the queue, and only then pop that item.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "fillscope/capture/log/heap.hpp"

namespace fillscope::capture {

/// Each `line` is the loop's own, even if a helper does the work.
class LatePops {
public:
    void watch_take(const Record& record, ObjectId box, int line) {
        if (record.op == Op::Get && record.key() == Datum::of_integer(0)) {
            Look& look = looks_[box];
            if (look.item != record.value()) look = {record.value(), line};
        }
        const auto found = record.op == Op::Pop ? looks_.find(box) : looks_.end();
        if (found == looks_.end()) return;
        const Look& look = found->second;
        // In another order, the look was made in an earlier turn.
        if (look.item == record.value() && look.line <= look.push_line && look.push_line < line) {
            sites_.insert(record.subject);
            boxes_.insert(box);
        }
        looks_.erase(found);
    }

    void watch_push(ObjectId box, int line) {
        if (const auto found = looks_.find(box); found != looks_.end()) found->second.push_line = line;
    }

    bool happen_at(RawSiteId site) const { return sites_.contains(site); }
    bool happen_to(ObjectId box) const { return boxes_.contains(box); }

private:
    struct Look {
        Datum item;
        int line = 0, push_line = -1;
    };

    std::unordered_map<ObjectId, Look> looks_;
    std::unordered_set<RawSiteId> sites_;
    std::unordered_set<ObjectId> boxes_;
};

}  // namespace fillscope::capture
