// Calls, arguments, results and variables, as `calls --all` and `show` give them.
#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {
namespace {

const std::string python_factorial = R"(def factorial(n):
    if n <= 1:
        return 1
    rest = factorial(n - 1)
    return n * rest
def main():
    return factorial(4)
answer = main()
print(answer)
)";

const std::string javascript_factorial = R"(function factorial(n) {
  if (n <= 1)
    return 1;
  const rest = factorial(n - 1);
  return n * rest; }
function main() {
  return factorial(4); }
const answer = main();
console.log(answer);
)";

/// The frames at every step, outermost first.
std::vector<nlohmann::json> frames_by_step(const std::string& trace) {
    const auto shown = [&](int step) {
        return nlohmann::json::parse(
            run_fillscope({"show", trace, "--step", std::to_string(step), "--json"}).out);
    };
    std::vector<nlohmann::json> frames;
    const int steps = shown(0).at("steps");
    for (int step = 0; step <= steps; ++step) frames.push_back(shown(step).at("frames"));
    return frames;
}

/// Such as "main:7 factorial:5 n=4 rest=6".
std::string frames_in_short(const nlohmann::json& frames) {
    std::string text;
    for (const nlohmann::json& frame : frames) {
        text += frame.at("function").get<std::string>() + ":" + frame.at("line").dump() + " ";
        for (const auto& variable : frame.at("variables").items())
            text += variable.key() + "=" + variable.value().get<std::string>() + " ";
    }
    return std::string(trimmed(text));
}

TEST_CASE("a factorial has every call with its argument and result, and each frame's variables") {
    const Scratch scratch;
    const std::string trace = GENERATE(true, false) ? saved_recording(scratch, "a.py", python_factorial)
                                                    : saved_recording(scratch, "a.js", javascript_factorial);
    CHECK(run_fillscope({"calls", trace, "--all"}).out ==
          "1\tmain\t\t24\n2\tfactorial\tn=4\t24\n3\tfactorial\tn=3\t6\n4\tfactorial\tn=2\t2\n5\tfactorial\tn="
          "1\t1\n");
    CHECK(split_lines(run_fillscope({"calls", trace}).out).size() == 4);

    std::vector<std::string> stacks;
    for (const nlohmann::json& frames : frames_by_step(trace)) stacks.push_back(frames_in_short(frames));
    CAPTURE(stacks);
    for (const char* stack :
         {"top level:8 main:7 factorial:4 n=4 factorial:4 n=3 factorial:4 n=2 factorial:3 n=1",
          "top level:8 main:7 factorial:4 n=4 factorial:5 n=3 rest=2",
          "top level:8 main:7 factorial:5 n=4 rest=6", "top level:9 answer=24"}) {
        CAPTURE(stack);
        CHECK(std::ranges::count(stacks, stack) > 0);
    }
}

TEST_CASE("Hanoi's pegs change move by move") {
    const Scratch scratch;
    const std::string trace =
        saved_recording(scratch, "hanoi.py", read_file(test_file("programs/faults/hanoi.py"), 1 << 20));
    const std::vector<std::string> calls = split_lines(run_fillscope({"calls", trace, "--all"}).out);
    REQUIRE(calls.size() == 15);
    CHECK(calls[0] == "1\thanoi\tn=3, a=0, b=1, c=2\tNone");
    CHECK(calls[8] == "2\thanoi\tn=2, a=1, b=0, c=2\tNone");

    std::vector<std::string> pegs;
    for (const nlohmann::json& frames : frames_by_step(trace)) {
        const std::string now = frames.empty() ? "" : frames[0].at("variables").value("pegs", "");
        if (!now.empty() && (pegs.empty() || pegs.back() != now)) pegs.push_back(now);
    }
    CHECK(pegs == std::vector<std::string>{"[[3, 2, 1], [], []]", "[[3, 2], [], [1]]", "[[3], [2], [1]]",
                                           "[[3], [2, 1], []]", "[[], [2, 1], [3]]", "[[1], [2], [3]]",
                                           "[[1], [], [3, 2]]", "[[], [], [3, 2, 1]]"});
    CHECK(contains(run_fillscope({"show", trace}).out, "pegs = [[], [], [3, 2, 1]]"));
}

TEST_CASE("large values are cut") {
    const Scratch scratch;
    const std::string trace = GENERATE(true, false) ? saved_recording(scratch, "a.py", R"(
def size(text, items):
    return len(text) + len(items)
size("x" * 1000000, list(range(1000000)))
)")
                                                    : saved_recording(scratch, "a.js", R"(
function size(text, items) { return text.length + items.length; }
size("x".repeat(1e6), [...Array(1e6).keys()]);
)");
    const std::string calls = run_fillscope({"calls", trace, "--all"}).out;
    CAPTURE(calls);
    CHECK(contains(replaced(calls, "[ ", "["), "xxx…, items=[0, 1, 2, "));
    CHECK(calls.ends_with("…\t2000000\n"));
    CHECK(calls.size() < 500);
    REQUIRE(run_fillscope({"export", trace, "-o", scratch.path("a.jsonl")}).status == 0);
    CHECK(scratch.read("a.jsonl").size() < 500'000);
}

}  // namespace
}  // namespace fillscope::test
