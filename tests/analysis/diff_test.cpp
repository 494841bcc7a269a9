#include "fillscope/analysis/diff.hpp"

#include "fillscope/trace/trace_file.hpp"
#include "support/support.hpp"

namespace fillscope::test {
namespace {

Difference compared(const Trace& a, const Trace& b) {
    Progress progress;
    return compare(a, b, progress);
}

Event event_of_step(const Trace& trace, Step step) {
    return trace.event_before(trace.after_step(step));
}

/// A learner's fill of a board of one cell, with `inside` as the body of its only call.
Trace one_cell_trace(const std::string& inside) {
    Source source("learner", R"({"fillscope":1}
{"event":"reset","rows":["G"]}
{"event":"call","function":"paint","x":0,"y":0}
)" + inside + R"(
{"event":"return"}
{"event":"end"}
)");
    Progress progress;
    return open_trace(source, progress);
}

const std::string fill_the_one_cell = R"({"event":"write","x":0,"y":0,"value":"x","outcome":"filled"})";

}  // namespace

TEST_CASE("A learner's fill equals a built-in one whatever its function is named") {
    std::string body = fill_the_one_cell;
    for (const char* cell : {R"("x":1,"y":0)", R"("x":-1,"y":0)", R"("x":0,"y":1)", R"("x":0,"y":-1)"}) {
        body += std::string("\n{\"event\":\"call\",") + cell + "}\n{\"event\":\"return\"}";
    }
    const Difference difference =
        compared(one_cell_trace(body), record_fill("connected", drawn({"G"})).trace);
    CHECK(difference.same);
    CHECK_FALSE(difference.first_call);
    CHECK(difference.cells.empty());
}

TEST_CASE("Two orders of neighbours part at the first call that differs") {
    const Board board = drawn({"GG", "GG"});
    const Trace a = record_fill("connected", board).trace;
    const Trace b = record_fill("connected", board, {.order = parse_order("down,up,right,left")}).trace;
    const Difference difference = compared(a, b);
    CHECK_FALSE(difference.same);
    CHECK(difference.first_call == 1U);
    CHECK(event_of_step(a, difference.step_a).cell == Point{1, 0});
    CHECK(event_of_step(b, difference.step_b).cell == Point{0, 1});
    CHECK(
        difference.summary ==
        "After the same 1 call, A calls (1, 0) at depth 2 and B calls (0, 1) at depth 2; they fill the same "
        "cells.");
}

TEST_CASE("Cells that only one trace fills are listed in reading order") {
    const Board board = drawn({"G.G", ".G."});
    const Difference difference = compared(record_fill("connected", board).trace,
                                           record_fill("connected", board, {.neighbours = 8}).trace);
    CHECK(difference.cells == std::vector<Point>{{2, 0}, {1, 1}});
}

TEST_CASE("A trace that stops early parts at its last step") {
    const Trace a = one_cell_trace(fill_the_one_cell);
    const Difference difference = compared(a, record_fill("connected", drawn({"G"})).trace);
    CHECK(difference.first_call == 1U);
    CHECK(difference.step_a == a.steps());
    CHECK(contains(difference.summary, "A makes no more calls"));
}

TEST_CASE("The same calls with different cells filled are a difference") {
    const Difference difference = compared(one_cell_trace(fill_the_one_cell), one_cell_trace(""));
    CHECK_FALSE(difference.same);
    CHECK_FALSE(difference.first_call);
    CHECK(difference.cells == std::vector<Point>{{0, 0}});
}

TEST_CASE("A loop parts from recursion where they first fill different cells") {
    const Board board = drawn({"GGG", "GGG"});
    const Trace a = record_fill("connected", board).trace;
    const Trace b = record_fill("queue", board).trace;
    const Difference difference = compared(a, b);
    CHECK(event_of_step(a, difference.step_a).fills());
    CHECK(event_of_step(a, difference.step_a).cell == Point{2, 0});
    CHECK(event_of_step(b, difference.step_b).cell == Point{0, 1});
    CHECK(compared(b, b).same);
}

TEST_CASE("diff exits with 1 for a difference and 0 for none") {
    const Scratch scratch;
    const std::string board = scratch.write("board.txt", "G.\n.G\n");
    run_fillscope({"run", board, "-o", scratch.path("four.fill")});
    run_fillscope({"run", board, "-o", scratch.path("four.jsonl")});
    run_fillscope({"run", board, "--neighbours", "8", "-o", scratch.path("eight.fill")});

    const Ran same = run_fillscope({"diff", scratch.path("four.fill"), scratch.path("four.jsonl"), "--json"});
    CHECK(same.status == 0);
    CHECK(same.out.starts_with(R"({"same":true,"first_call":null,"cells":[])"));
    const Ran differs = run_fillscope({"diff", scratch.path("four.fill"), scratch.path("eight.fill")});
    CHECK(differs.status == 1);
    CHECK(contains(differs.out, "Filled in only one: (1, 1)"));
}

}  // namespace fillscope::test
