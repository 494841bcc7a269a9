// Traces of every shape, and the plain way to read one, which the indexes are held to.
#pragma once

#include <string>
#include <vector>

#include "fillscope/board/random.hpp"
#include "support/support.hpp"

namespace fillscope::test {

struct Sample {
    std::string name;
    Trace trace;
};

/// Every built-in fill, whole and broken, games, and random traces such as no sensible program makes.
const std::vector<Sample>& samples();

/// `count` random events on layers that change size. They are also appended to `given`.
Trace random_trace(Seed seed, int count, std::vector<Event>* given = nullptr);

/// A board of up to `side` cells each way, in few types, so that groups are large.
Board random_board(Random& random, int side);
Point random_cell(Random& random, Size size);

/// An event with the totals after it, counted here and not by the trace.
struct Scanned {
    Event event;
    EventIndex after = 0;
    Step steps = 0;
    int depth = 0;
    int pending = 0;
};

std::vector<Scanned> scan(const Trace& trace);

}  // namespace fillscope::test
