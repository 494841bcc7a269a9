// A trace survives whatever ends the program.
#include "capture/recording.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

/// The fill, with `statement` in place of its printing once it comes to row 1, column 1: its fifth call.
Trace interrupted(bool is_python, const std::string& statement,
                  const RecordRequest& request = {.timeout_seconds = 600}) {
    if (is_python) {
        const std::string body =
            replaced(python_fill, R"(print("at", r, c))", "while r == c == 1: " + statement);
        return recorded("a.py", body + "import os, time\nfill(0, 0)\n", request);
    }
    const std::string body =
        replaced(javascript_fill, R"(console.log("at", r, c))", "while (r === 1 && c === 1) " + statement);
    return recorded("a.js", body + "fill(0, 0)\n", request);
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

void check_stopped_in_fifth_call(const Trace& trace, Ending ending) {
    CHECK(ending_names[trace.header().ending] == ending_names[ending]);
    CHECK(trace.calls() == 5);
    CHECK(trace.end().depth == 3);
    CHECK(events_of(trace, EventKind::Write).size() == 3);
}

TEST_CASE("an exception leaves its calls open and names its line") {
    const bool is_python = GENERATE(true, false);
    const Trace trace =
        interrupted(is_python, is_python ? "raise ValueError('oh')" : "throw new Error('oh')");
    check_stopped_in_fifth_call(trace, Ending::Exception);
    CHECK(trace.header().ending_message.ends_with("Error: oh"));
    CHECK(trace.header().line(trace.header().ending_site) == 6);
    CHECK(contains(output_of(trace), "Error: oh"));
    CHECK_FALSE(contains(output_of(trace), "hooks"));
}

TEST_CASE("a crash loses nothing") {
    check_stopped_in_fifth_call(interrupted(true, "os.kill(os.getpid(), 9)"), Ending::Crashed);
    check_stopped_in_fifth_call(interrupted(true, "os._exit(1)"), Ending::Crashed);
    check_stopped_in_fifth_call(interrupted(false, "process.kill(process.pid, 9)"), Ending::Crashed);
}

/// How soon the fill is reached depends on the machine, so the timeout grows until it has been.
Trace timed_out(bool is_python, const std::string& statement) {
    for (double seconds = 0.5;; seconds *= 2) {
        REQUIRE(seconds < 500);
        std::optional<Trace> trace;
        error_of([&] {
            trace = interrupted(is_python, statement, {.timeout_seconds = seconds, .log_limit = 3 << 20});
        });
        if (trace && events_of(*trace, EventKind::Write).size() >= 3) return std::move(*trace);
    }
}

TEST_CASE("an endless loop is stopped") {
    const bool is_python = GENERATE(true, false);
    check_stopped_in_fifth_call(timed_out(is_python, is_python ? "pass" : "{}"), Ending::Limit);
}

TEST_CASE("a flood of output is stopped, and only its start is kept") {
    const bool is_python = GENERATE(true, false);
    const Trace flooded =
        timed_out(is_python, is_python ? "print('x' * 999)" : "console.log('x'.repeat(999))");
    check_stopped_in_fifth_call(flooded, Ending::Limit);
    CHECK(output_of(flooded).size() <= 1 << 20);
}

TEST_CASE("an endless fill is stopped, and the message names that limit") {
    const std::string file = GENERATE("same_colour_stack.py", "endless_queue.js");
    Progress progress;
    const Trace trace = record_program(
        {.program = test_file("programs/styles/" + file), .timeout_seconds = 600, .log_limit = 1 << 20},
        progress);
    CHECK(trace.header().ending == Ending::Limit);
    CHECK(trace.header().ending_message ==
          "stopped when the loop on line 4 had run 16 times as long as could be recorded");
}

TEST_CASE("a recording that grows too large is stopped, and the message names that limit") {
    const RecordRequest small{.timeout_seconds = 600, .log_limit = 64 << 10};
    const Trace trace =
        GENERATE(true, false)
            ? recorded("a.py", "def down(n):\n    return n and down(n - 1)\n" + repeated("down(20)\n", 5000),
                       small)
            : recorded("a.js", "const down = (n) => n && down(n - 1);\n" + repeated("down(20);\n", 5000),
                       small);
    CHECK(trace.header().ending == Ending::Limit);
    CHECK(trace.header().ending_message == "stopped when its recording reached 64 KiB");
}

TEST_CASE("a program that waits for ever is stopped, and the message names the time limit") {
    const Trace trace = timed_out(true, "time.sleep(1000)");
    check_stopped_in_fifth_call(trace, Ending::Limit);
    CHECK(trace.header().ending_message.starts_with("stopped after"));
    CHECK(trace.header().ending_message.ends_with("the time limit, which --timeout sets"));
}

TEST_CASE("a program in UTF-16 is refused with the cause") {
    const std::string name = GENERATE("a.py", "a.js");
    CHECK(contains(error_of([&] {
                       recorded(name, std::string("\xFF\xFE"
                                                  "1\0",
                                                  4));
                   }),
                   "saved as UTF-16"));
}

TEST_CASE("Python overflows within a few frames of where it would alone") {
    const Scratch scratch;
    const std::string program = scratch.write("a.py", R"(grid, deepest = [[0, 0], [0, 0]], 0
def fill(r, c, depth):
    global deepest
    deepest = depth
    if grid[r][c] == 0:
        fill(r, 1 - c, depth + 1)
try:
    fill(1, 0, 1)
except RecursionError:
    print(deepest)
)");
    Progress progress;
    const auto alone = parse_integer(trimmed(ask_program({python_command, program}, progress).output));
    const Trace trace = record_program({.program = program, .timeout_seconds = 600}, progress);
    CHECK(trace.deepest() >= alone.value());
    CHECK(trace.deepest() <= alone.value() + 8);
    CHECK(events_of(trace, EventKind::Return).back().outcome == Outcome::Unfinished);
}

}  // namespace
}  // namespace fillscope::test
