// A program's trace opens as it was saved, by this release or an earlier one.
#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {
namespace {

std::string as_text(const Trace& trace) {
    Progress progress;
    std::string text;
    write_text_trace(
        trace, [&](std::string_view part) { text += part; }, progress);
    return text;
}

std::string shown_at(const std::string& trace, Step step) {
    return run_fillscope({"show", trace, "--step", std::to_string(step)}).out;
}

TEST_CASE("a program's trace is the same after saving it in either form") {
    const std::string file =
        GENERATE("faults/hanoi.py", "faults/two_files/main.py", "faults/queens.py",
                 "faults/start_marked_first.py", "faults/set_as_worklist.js", "styles/animated.mjs");
    CAPTURE(file);
    const Scratch scratch;
    Progress progress;
    const Trace trace =
        record_program({.program = test_file("programs/" + file), .timeout_seconds = 600}, progress);
    const std::string text = as_text(trace);
    CHECK(text.starts_with(R"({"fillscope":2,)"));
    for (const char* name : {"run.fill", "run.jsonl"}) {
        CAPTURE(name);
        save_trace(trace, scratch.path(name), progress);
        const Trace again = open_trace(scratch.path(name), progress);
        CHECK((again.header() == trace.header()));
        CHECK(again.steps() == trace.steps());
        CHECK(again.program().invocations().size() == trace.program().invocations().size());
        CHECK(again.program().notes().size() == trace.program().notes().size());
        CHECK((as_text(again) == text));
    }
    for (const Step step : {trace.steps() / 3, trace.steps() / 2, trace.steps()})
        CHECK(shown_at(scratch.path("run.fill"), step) == shown_at(scratch.path("run.jsonl"), step));
}

TEST_CASE("the stored files of version 2 still open, with their board, frames and variables") {
    const std::string trace =
        test_file(GENERATE("data/traces/version-2.fill", "data/traces/version-2.jsonl"));
    CHECK(split_lines(run_fillscope({"calls", trace, "--all"}).out).at(1) == "2\tfill\tr=1, c=0\t0");
    const std::string shown = shown_at(trace, 20);
    CAPTURE(shown);
    for (const char* part : {"0 7[7]1\n1 1 0 1\n", "Step 20 of 60.", "fill(r=0, c=0)  waiting on line 6",
                             "c = 1", "pond = [[7, 7, 1], [1, 0, 1]]"})
        CHECK(contains(shown, part));
}

TEST_CASE("a Python program's trace of version 1 has the steps that it had") {
    const std::string trace = test_file("data/traces/version-1-python.fill");
    // What `show --json` printed at each step, in the release that wrote the trace.
    const std::vector<std::string> steps =
        split_lines(read_file(test_file("data/traces/version-1-python-steps.txt"), 1 << 20));
    REQUIRE(steps.size() == 59);
    for (const std::string& line : steps) {
        CAPTURE(line);
        const auto then = nlohmann::json::parse(line);
        const auto now = nlohmann::json::parse(
            run_fillscope({"show", trace, "--json", "--step", then.at("step").dump()}).out);
        for (const char* key : {"steps", "stack", "layers"}) CHECK(now.at(key) == then.at(key));
    }
    CHECK(contains(shown_at(trace, 58), "0 7 7 1\n1 1 7 1\n"));
}

}  // namespace
}  // namespace fillscope::test
