// Finds the queues whose loop looks at the first item, pushes its neighbours, and only then pops it.
#pragma once

#include <unordered_map>

#include "fillscope/capture/log/heap.hpp"

namespace fillscope::capture {

class LatePops {
public:
    void watch_take(const Record& record, ObjectId box, int line) {
        if (record.op == Op::Get && record.key() == Datum::of_integer(0) && queues_.size() < most_queues) {
            Look& look = queues_[box].look;
            if (look.item != record.value()) look = {record.value(), line};
        }
        if (record.op != Op::Pop || !queues_.contains(box)) return;
        Queue& queue = queues_[box];
        const Look look = std::exchange(queue.look, {});
        // The order of the lines tells that all three are of one turn.
        if (look.item == record.value() && look.line <= look.push_line && look.push_line < line)
            queue.is_late = true;
    }

    void watch_push(ObjectId box, int line) {
        if (const auto queue = queues_.find(box); queue != queues_.end()) queue->second.look.push_line = line;
    }

    bool has(ObjectId box) const { return queues_.contains(box) && queues_.at(box).is_late; }

private:
    static constexpr std::size_t most_queues = 20'000;

    struct Look {
        Datum item;
        int line = 0;
        int push_line = -1;
    };
    struct Queue {
        Look look;
        bool is_late = false;
    };

    std::unordered_map<ObjectId, Queue> queues_;
};

}  // namespace fillscope::capture
