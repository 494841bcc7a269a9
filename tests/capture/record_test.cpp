// What a recording holds, and what it says when there can be none.
#include <random>

#include "capture/recording.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/run/execute.hpp"
#include "fillscope/capture/translate/translate.hpp"
#include "fillscope/replay/replay.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope::test {
namespace {

std::string refusal(const std::string& name, const std::string& source, RecordRequest request = {}) {
    request.timeout_seconds = 600;
    return error_of([&] { recorded(name, source, request); });
}

std::vector<std::string> final_board(const Trace& trace) {
    Replay end(trace);
    end.seek(trace.steps());
    const LayerState& cells = *end.layer_with(LayerRole::Cells);
    std::vector<std::string> rows(static_cast<std::size_t>(cells.size().height));
    for (const Point at : Points{cells.size()})
        rows[static_cast<std::size_t>(at.y)] += trace.symbol(0, cells[at]);
    return rows;
}

TEST_CASE("a trace has a program's calls, results, lines, reads, writes and output") {
    const bool is_python = GENERATE(true, false);
    const Trace trace = is_python ? recorded("my fill.py", python_fill + "fill(0, 1)\n")
                                  : recorded("my fill.js", javascript_fill + "fill(0, 1)\n");
    const Header& header = trace.header();
    CHECK(said_of(trace) == "The fill is fill, on grid (3×2, row first).\n");
    CHECK(header.listings.at(0).lines.size() == 8);
    CHECK(header.line(header.functions.at(0).entry) == 2);

    const std::vector<Event> calls = events_of(trace, EventKind::Call);
    REQUIRE(calls.size() == 17);
    CHECK(Values(trace).brief_arguments(1) == "r=0, c=1");
    CHECK(calls[0].cell == Point{1, 0});
    CHECK(header.line(calls[0].site) == 8);
    CHECK(calls[2].cell == Point{1, 2});
    CHECK(header.line(calls[2].site) == 7);

    const std::vector<Event> returns = events_of(trace, EventKind::Return);
    CHECK(returns.front().outcome == Outcome::Outside);
    CHECK(header.line(returns.front().site) == 4);
    CHECK(returns.back().outcome == Outcome::Filled);
    CHECK(trace.text(returns.back().text) == "4");

    std::vector<int> lines;
    for (const Event& event : events_of(trace, EventKind::Line)) lines.push_back(header.line(event.site));
    CHECK(lines.front() == 1);
    CHECK(std::ranges::count(lines, 3) == 17);
    CHECK(std::ranges::count(lines, 5) == 4);
    CHECK(events_of(trace, EventKind::Read).front().cell == Point{1, 0});
    CHECK(std::ranges::count_if(events_of(trace, EventKind::Write), &Event::fills) == 4);
    CHECK(final_board(trace) == std::vector<std::string>{"771", "771"});
    CHECK(output_of(trace) == "at 0 1\nat 1 1\nat 1 0\nat 0 0\n");
}

TEST_CASE("the board at the end is the one that the program prints") {
    const std::string file =
        GENERATE("samples/cave.py", "samples/garden.py", "samples/pixels.js", "samples/tiles.js",
                 "styles/column_first.py", "styles/scanline.py", "styles/twice_down.js");
    CAPTURE(file);
    Progress progress;
    const Trace trace =
        record_program({.program = test_file("programs/" + file), .timeout_seconds = 600}, progress);
    std::string board;
    for (const std::string& row : final_board(trace)) board += row + '\n';
    CHECK(board == output_of(trace));
}

TEST_CASE("a loop's pushes and pops are events, and each new start is a group") {
    Progress progress;
    const RecordRequest request{.program = test_file("programs/styles/inline_sweep.js"),
                                .timeout_seconds = 600};
    const Trace trace = record_program(request, progress);
    CHECK(events_of(trace, EventKind::Push).size() == 11);
    CHECK(events_of(trace, EventKind::Pop).size() == 11);
    // The sweep marks each of the three starts before the loop begins.
    CHECK(events_of(trace, EventKind::Take).size() == 3);
    CHECK(std::ranges::count_if(events_of(trace, EventKind::Write), &Event::fills) == 8);
    CHECK(events_of(trace, EventKind::Call).at(0).cell == Point{3, 0});
    CHECK(events_of(trace, EventKind::Phase).size() == 2);
}

TEST_CASE("a recording can be saved and opened in both forms") {
    const std::string name = GENERATE("islands.fill", "islands.jsonl");
    const Scratch scratch;
    const std::string program = test_file("programs/samples/islands.py").string();
    REQUIRE(run_fillscope({"check", program, "--timeout", "600", "-o", scratch.path(name)}).status == 1);
    CHECK(contains(run_fillscope({"check", scratch.path(name)}).out, ":4: aliased-rows (proved)"));
}

TEST_CASE("--call drives a file that only defines things") {
    Progress progress;
    const RecordRequest request{.program = test_file("programs/samples/solution.py"),
                                .call = R"(Solution().numIslands([["1","0","1"],["1","0","0"]]))",
                                .timeout_seconds = 600};
    const Trace trace = record_program(request, progress);
    CHECK(trace.calls() == 14);
    CHECK(trace.header().note(result_note) == "2");
    const Trace called = recorded("a.js", javascript_fill, {.call = "fill(1, 1);", .timeout_seconds = 600});
    CHECK(called.header().note(result_note) == "4");
}

TEST_CASE("--function chooses between two fills") {
    const std::string source = python_fill + R"(
def wipe(r, c):
    if 0 <= r < 2 and 0 <= c < 3 and grid[r][c] == 1:
        grid[r][c] = 0
        wipe(r + 1, c), wipe(r - 1, c), wipe(r, c + 1), wipe(r, c - 1)
fill(0, 0)
wipe(0, 2)
)";
    CHECK(recorded("two.py", source).header().note(chosen_note) ==
          "The fill is fill, on grid (3×2, row first). It could also be wipe; --function chooses.");
    CHECK(recorded("two.py", source, {.corrections = {.function = "wipe"}, .timeout_seconds = 600}).calls() ==
          9);
    CHECK(contains(refusal("two.py", source, {.corrections = {.function = "wip"}}),
                   "no function is named \"wip\""));
}

TEST_CASE("a 300 by 300 fill records whole") {
    const Trace trace = recorded("large.py", R"(import sys
sys.setrecursionlimit(10000)
grid = [[int(x % 30 == 0 or y % 30 == 0) for x in range(300)] for y in range(300)]
def fill(x, y, old):
    if 0 <= x < 300 and 0 <= y < 300 and grid[y][x] == old:
        grid[y][x] = 2
        fill(x + 1, y, old), fill(x - 1, y, old), fill(x, y + 1, old), fill(x, y - 1, old)
for y in range(1, 300, 30):
    for x in range(1, 300, 30):
        fill(x, y, 0)
fill(0, 0, 1)
)");
    CHECK(trace.header().ending == Ending::Finished);
    CHECK(trace.calls() == 4 * 300 * 300 + 101);
    CHECK(final_board(trace) == std::vector<std::string>(300, std::string(300, '2')));
}

TEST_CASE("what cannot be recorded gets a message that says what to do") {
    CHECK(contains(refusal("a.py", "x = 1\nif x\n"), "a.py, line 2: syntax error"));
    CHECK(contains(refusal("a.js", "let x;\nlet y = ;\n"), "a.js, line 2: syntax error"));
    CHECK(contains(refusal("a.py", std::string("\xff\0", 2)), "syntax error"));
    CHECK(contains(refusal("a.py", python_fill, {.call = "fill(0,"}), "--call"));
    CHECK(contains(refusal("a.py", python_fill, {.call = "fil(0, 0)"}), "--call: NameError"));
    CHECK(contains(refusal("a.js", javascript_fill, {.call = "fil(0, 0)"}), "--call: ReferenceError"));
    CHECK(contains(refusal("a.py", python_fill, {.interpreter = "no-such-python"}),
                   "install Python 3.9 or later"));
    CHECK(
        contains(refusal("a.js", javascript_fill, {.interpreter = "false"}), "it needs Node.js 18 or later"));
    CHECK(contains(refusal("a.rb", "puts 1"), "only Python"));
}

TEST_CASE("a notebook that cannot be run is refused, and a wrong line of it is quoted") {
    const auto refusal_of_cell = [](const std::string& type, const std::string& source) {
        return refusal("a.ipynb",
                       R"({"cells":[{"cell_type":")" + type + R"(","source":")" + source + "\"}]}");
    };
    CHECK(contains(refusal_of_cell("code", "x = 1\\nif x"), "`if x`"));
    CHECK(contains(refusal_of_cell("code", std::string(9000, '-') + "1\\n%time"), "syntax error"));
    CHECK(contains(refusal_of_cell("Code", "x = 1"), "a cell of the type 'Code'"));
}

TEST_CASE("a start that is marked before the loop counts by what it held before that") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 1, 0], [0, 0, 0], [0, 1, 1]]
def sink(r, c):
    grid[r][c] = 0
    pending = [(r, c)]
    while pending:
        r, c = pending.pop()
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 3 and 0 <= b < 3 and grid[a][b] == 1:
                grid[a][b] = 0
                pending.append((a, b))
sink(0, 0)
sink(2, 1)
)");
    Progress progress;
    CHECK(facts_of(trace, progress).front() == "It filled 4 cells of the 3×3 board, which held 1.");
}

TEST_CASE("nothing is said of what cells held, if the caller's write may have set the board up") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 1, 0], [1, 0, 0], [1, 1, 0]]
def rot(r, c):
    pending = [(r, c)]
    while pending:
        r, c = pending.pop()
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 3 and 0 <= b < 3 and grid[a][b] == 1:
                grid[a][b] = 2
                pending.append((a, b))
grid[0][2] = 2
rot(0, 2)
)");
    Progress progress;
    CHECK(facts_of(trace, progress).front() == "It filled 6 cells of the 3×3 board.");
}

TEST_CASE("a loop whose marked starts have nowhere to go is not said to mark nothing") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 0, 1], [0, 0, 0], [1, 0, 1]]
def sink(r, c):
    grid[r][c] = 0
    pending = [(r, c)]
    while pending:
        r, c = pending.pop()
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 3 and 0 <= b < 3 and grid[a][b] == 1:
                grid[a][b] = 0
                pending.append((a, b))
sink(0, 0)
sink(2, 2)
)");
    Progress progress;
    CHECK(facts_of(trace, progress).front() == "It went through 2 cells.");
}

TEST_CASE("a search that writes nothing is said to mark nothing") {
    const Trace trace =
        recorded("a.py", read_file(test_file("programs/faults/climbs_without_marks.py"), 1 << 20));
    Progress progress;
    CHECK(facts_of(trace, progress).front().starts_with("It is a search that marks nothing on the board."));
}

TEST_CASE("a call that runs off its function's end is not said to return on a line that never ran") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 1], [0, 1]]
def fill(r, c):
    if 0 <= r < 2 and 0 <= c < 2 and grid[r][c] == 1:
        grid[r][c] = 2
        fill(r + 1, c)
        fill(r, c + 1)
fill(1, 0)
)");
    Progress progress;
    CHECK(contains(facts_of(trace, progress).back(),
                   "returned nothing at once, after the test on line 4: if 0 <= r"));
}

TEST_CASE("a fill by one index names its cells as the board's subscripts do") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 1, 1], [0, 1, 1]]
def fill(at):
    r, c = divmod(at, 3)
    if grid[r][c] != 1:
        return
    grid[r][c] = 2
    if c < 2: fill(at + 1)
    if c > 0: fill(at - 1)
    if r < 1: fill(at + 3)
    if r > 0: fill(at - 3)
fill(0)
)");
    CHECK(trace.header().name_of({2, 1}) == "(1, 2)");
}

TEST_CASE("a run with no fill still gives a trace") {
    const Trace empty = recorded("a.py", "");
    CHECK(empty.header().ending == Ending::Finished);
    CHECK(contains(said_of(empty), "No fill and no recursion ran"));

    const Trace failed = recorded("a.js", "\nnull.x");
    CHECK(failed.header().ending == Ending::Exception);
    CHECK(failed.header().ending_message.starts_with("TypeError"));
    CHECK(failed.header().line(failed.header().ending_site) == 2);

    CHECK(contains(said_of(recorded("a.py", python_fill)), "--call"));
}

TEST_CASE("a grid too wide to draw gives its calls, and no board") {
    const Trace trace = recorded("a.py", python_fill + "grid[0] += [1] * 5000\nfill(0, 0)");
    CHECK(trace.calls() == 17);
    CHECK_FALSE(trace.has_board());
    CHECK(contains(replaced(said_of(trace), ",", ""), "4096"));
}

TEST_CASE("other recursions and loops are not taken for a fill") {
    const Trace trace = recorded("a.py", R"(
memo = [0] * 20
def fib(n):
    if n > 1 and not memo[n]:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n] or n
def sort(items, low, high):
    if high - low > 1:
        middle = (low + high) // 2
        sort(items, low, middle), sort(items, middle, high)
        items[low:high] = sorted(items[k] for k in range(low, high))
fib(19)
sort([5, 3, 8, 1, 9, 2, 7, 4], 0, 8)
stack = [1, 2, 3]
while stack:
    stack.pop()
)");
    CHECK_FALSE(trace.has_board());
    CHECK(contains(said_of(trace), "no board"));
}

TEST_CASE("a damaged log gives a trace or a refusal") {
    using namespace capture;
    const std::string file = GENERATE("samples/islands.py", "samples/minesweeper.js", "samples/pixels.js",
                                      "styles/dict_regions.py", "styles/canvas.js", "styles/scanline.py");
    const RecordRequest request{.program = test_file("programs/" + file), .timeout_seconds = 600};
    const Language& language = *language_of(request.program);
    Progress progress;
    const Stage stage{progress, 0, 1};
    const std::vector<Datum> whole = execute(request, language, false, progress).log;
    std::mt19937 random(1);
    int traces = 0;
    for (int round = 0; round < 25; ++round) {
        std::vector<Datum> words = whole;
        for (int damage = 0; damage < 3; ++damage)
            words[random() % words.size()] = whole[random() % whole.size()];
        traces += error_of([&] {
                      const RawLog log(std::move(words), language.name);
                      translate(log, guess_fill(log, {}, false, stage), {}, stage);
                  }).empty();
    }
    CHECK(traces > 0);
}

}  // namespace
}  // namespace fillscope::test
