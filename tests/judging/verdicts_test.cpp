// Judging one file: finding its function, and what is said of a right one and a wrong one.
#include "fillscope/base/files.hpp"
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

TEST_CASE("eight homeworks get true verdicts, each on the smallest board", "[runners]") {
    const std::map<std::string, const char*> boards{
        {"assumes_square", "[[[1,1]]]"},   {"compares_for_assigns", "[[[1,1]]]"},
        {"counts_again", "[[[1,1]]]"},     {"diagonals", "[[[0,1],[1,0]]]"},
        {"negative_index", "[[[1,0,1]]]"}, {"right_and_down", "[[[0,1],[1,1]]]"}};
    const Json verdicts = verdicts_of({homework});
    REQUIRE(verdicts.size() == 8);
    for (const Json& verdict : verdicts) {
        const std::string name = std::filesystem::path(verdict["file"].get<std::string>()).stem();
        INFO(verdict);
        CHECK(verdict["task"] == "islands");
        CHECK(verdict["function"] == "count_islands");
        CHECK(verdict["verdict"] == (boards.contains(name) ? "failed" : "passed"));
        if (boards.contains(name)) CHECK(verdict["counterexample"]["arguments"].dump() == boards.at(name));
        if (name == "negative_index") CHECK(verdict["findings"][0]["kind"] == "negative-wrap");
        if (name == "compares_for_assigns") CHECK(verdict["counterexample"]["got"].is_null());
    }
}

TEST_CASE("an independent answer to each task passes, and its starter does not") {
    const std::string answers = test_file("programs/answers/seven.py").string();
    for (const std::string task : {"islands", "largest", "enclosed", "maze", "group", "paint", "reveal"}) {
        INFO(task);
        CHECK(verdicts_of({answers, "--task", task})[0]["verdict"] == "passed");
        for (const std::string language : {"py", "js"}) {
            const Json verdict =
                verdict_on("starter." + language, run_fillscope({"tasks", task, "--starter", language}).out);
            CHECK(verdict["task"] == task);
            CHECK(verdict["verdict"] == "failed");
        }
    }
    CHECK(says(verdicts_of({answers})[0]["error"], "name the task with --task"));
}

TEST_CASE("a LeetCode file needs no option and no import, but another file needs its imports", "[runners]") {
    CHECK(verdict_on("733.py", planted(paint_py, "image[sr][sc]\n",
                                       "deepcopy(image[sr][sc])\n"))["verdict"] == "passed");
    const Json two = verdict_on(
        "733.py", planted(paint_py, "Solution", "Solution1") + planted(paint_py, "Solution", "Solution2"));
    CHECK(two["verdict"] == "passed");
    CHECK(says(two["notes"], "Solution2.floodFill"));
    CHECK(verdict_on("695.js", largest_js)["task"] == "largest");
    CHECK(says(verdict_on("a.py", planted(islands_py, "count = 0", "count = len(deque())"))["counterexample"],
               "NameError"));
}

TEST_CASE("cells are what the annotation or else the better score says") {
    const std::string texts = planted(planted(planted(islands_py, "== 0", "in SEA"), "[c] = 0", "[c] = SEA"),
                                      "== 1", "not in SEA") +
                              "SEA = str(0)\n";
    const Json by_score = verdict_on("a.py", texts);
    CHECK(by_score["verdict"] == "passed");
    CHECK(by_score["cells"] == "texts");
    CHECK(verdict_on("a.py", planted(texts, "r - 1", "r + 1"))["counterexample"]["arguments"][0][0][0]
              .is_string());
    CHECK(verdict_on("a.py", planted(islands_py, "count += 1", "count += 2"))["cells"] == "numbers");
    const Json declared = verdict_on(
        "a.py", planted(islands_py, "count_islands(grid)", "count_islands(grid: 'list[list[str]]')"));
    CHECK(declared["cells"] == "texts");
    CHECK(declared["verdict"] == "failed");
    CHECK(says(declared["notes"], "With cells as numbers it passes every board"));
    const std::string also_wrong =
        planted(planted(islands_py, "r - 1", "r + 1"), "islands(grid)", "islands(grid: 'list[list[str]]')");
    CHECK_FALSE(says(verdict_on("a.py", also_wrong), "passes every board"));
}

TEST_CASE("a function that takes the column before the row fails, and is told so") {
    const std::string column_first = planted(paint_py, "sr: int, sc: int", "sc: int, sr: int");
    const Json verdict = verdict_on("a.py", column_first);
    CHECK(verdict["verdict"] == "failed");
    CHECK(says(verdict["notes"], "change places; the task gives it (grid, row, column, colour)."));
    CHECK_FALSE(says(verdict_on("a.py", planted(column_first, "(r - 1, c), ", "")), "change places"));
}

TEST_CASE("a function with another name is found by its shape, and one that only prints is not blamed") {
    const std::string shows =
        "def show(grid):\n    print(len(grid), max(grid), min(grid), sorted(grid), list(grid))\n";
    const std::string renamed = shows + planted(islands_py, "count_islands", "solve");
    CHECK(says(verdict_on("a.py", renamed)["error"], "give --task"));
    const Json found = verdict_on("a.py", renamed, {"--task", "islands"});
    CHECK(found["function"] == "solve");
    CHECK(found["verdict"] == "passed");
    CHECK(verdict_on("a.py", renamed, {"--task", "islands", "--function", "show"})["verdict"] == "failed");
    CHECK(says(verdict_on("a.py", renamed, {"--task", "islands", "--function", "lost"})["error"],
               "no function lost"));
    CHECK(says(
        verdict_on("a.py", planted(renamed, "solve(grid)", "solve(grid, n)"), {"--task", "islands"})["error"],
        "--function"));
}

TEST_CASE("a function with the wrong number of arguments is named only when another had to be guessed") {
    const std::string misfit = "def count_islands(grid, seen):\n    pass\n";
    const std::string renamed = misfit + planted(islands_py, "count_islands", "solve");
    CHECK(says(verdict_on("a.py", renamed, {"--task", "islands"})["notes"], "on line 1 needs 2 arguments"));
    CHECK_FALSE(says(verdict_on("a.py", renamed, {"--task", "islands", "--function", "solve"}), "needs 2"));
    CHECK(says(verdict_on("a.py", renamed, {"--function", "solve"})["error"], "of solve do not tell"));
    CHECK_FALSE(says(verdict_on("a.py", misfit + islands_py), "needs 2"));
    CHECK(says(verdict_on("a.py", "def flood_fill(x, y):\n    pass\n")["error"], "takes 2 arguments,"));
    CHECK(says(verdict_on("a.py", renamed, {"--function", "count_islands"})["error"], "needs 2 arguments"));
    for (const std::string parameters : {"(grid)", "()"}) {
        CHECK(
            says(verdict_on("a.py", "class Solution:\n    def numIslands" + parameters + ": pass\n")["error"],
                 "takes 0 arguments (unless a method is static, its first parameter stands for self"));
    }
}

TEST_CASE("nothing is said of the functions of a program that reads its board") {
    const Scratch scratch;
    const std::string task = scratch.write("rooms.toml", R"(task = 1
rule = "islands"
functions = ["count_islands", "sink"]
input = "{height}\n{grid}\n"
[boards]
largest = "2x2"
)");
    const std::string reads =
        "rows = [input().split() for _ in range(int(input()))]\n"
        "print(count_islands([[int(cell) for cell in row] for row in rows]))\n";
    const std::string spare = "def count_islands(grid, height, width):\n    pass\n";
    const Json verdict = verdict_on("a.py", spare + islands_py + reads, {"--task", task});
    CHECK(verdict["verdict"] == "passed");
    CHECK_FALSE(says(verdict, "count_islands"));
}

TEST_CASE("a helper named flood_fill is not taken for the answer") {
    const std::string counter =
        planted(planted(islands_py, "sink(grid, r, c):", "sink(grid, r, c, spare=0):"), "sink", "flood_fill");
    CHECK(verdict_on("a.py", counter)["task"] == "islands");
    CHECK(says(verdict_on("a.py", planted(counter, "count_islands", "regions"))["error"], "give --task"));
    const std::string unguarded = planted(paint_py, "        if old == color:\n            return image\n",
                                          "        assert old != color\n");
    const Json painter = verdict_on(
        "a.py", unguarded +
                    "def paint(grid, r, c, new):\n"
                    "    return grid if grid[r][c] == new else Solution().floodFill(grid, r, c, new)\n");
    CHECK(painter["function"] == "paint");
    CHECK(painter["verdict"] == "passed");
    CHECK(says(painter["notes"], "Solution.floodFill fails alone"));
    const std::string checked = planted(islands_py, "count_islands", "slowly") +
                                "def count_islands(grid):\n    return 0\n"
                                "def check(grid):\n    count_islands(grid)\n    return slowly(grid)\n";
    CHECK(verdict_on("a.py", checked)["verdict"] == "failed");
}

TEST_CASE("--function names a function in either language's style") {
    CHECK(verdict_on("a.js", largest_js, {"--function", "max_area_of_island"})["verdict"] == "passed");
    CHECK(says(verdict_on("a.js", largest_js, {"--function", "lost"})["error"], "no function lost"));
}

TEST_CASE("a number is no digit of Minesweeper's") {
    const std::string answers = read_file(test_file("programs/answers/seven.py"), 1 << 20);
    const Json verdict = verdict_on("a.py", planted(answers, "str(", "("), {"--task", "reveal"});
    CHECK(verdict["counterexample"]["expected"] == Json::parse(R"([["M","1"]])"));
    CHECK(verdict["counterexample"]["got"] == Json::parse(R"([["M",1]])"));
}

TEST_CASE("a fault of the first call alone is found") {
    const Json verdict = verdict_on(
        "a.py", "calls = []\n" + planted(islands_py, "    return count",
                                         "    calls.append(1)\n    return count if calls[1:] else 0"));
    CHECK(verdict["counterexample"]["arguments"] == Json::parse("[[[1]]]"));
}

TEST_CASE("JavaScript's ways of defining a function are all found", "[runners]") {
    const std::string helper = planted(largest_js, "function maxAreaOfIsland", "function work");
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"a.js", "const maxAreaOfIsland = async (grid) => work(grid);"},
         {"a.js", "class Solution { maxAreaOfIsland(grid) { return work(grid); } }"},
         {"a.js", "function S() {}\nS.prototype.maxAreaOfIsland = function (grid) { return work(grid); };"},
         {"a.cjs", "module.exports = { maxAreaOfIsland(grid) { return work(grid); } };"},
         {"a.mjs",
          "import { ok } from 'node:assert';\nexport default function maxAreaOfIsland(g) { "
          "ok(import.meta.url); return work(g); }"}}));
    CHECK(says(verdict_on(name, helper + text)["verdict"], "passed"));
    const Json wrong = verdict_on(name, planted(helper, "r < 0 || ", "") + text);
    CHECK(says(wrong["counterexample"]["trouble"], "TypeError"));
    CHECK(says(wrong["findings"], "bounds-loose"));
}

TEST_CASE("a grid may be returned, or left in place") {
    CHECK(verdict_on("a.py", planted(paint_py, "return image", "return"))["verdict"] == "passed");
    CHECK(
        verdict_on("a.py", planted(paint_py, "        old =",
                                   "        image = [row[:] for row in image]\n        old ="))["verdict"] ==
        "passed");
}

TEST_CASE("a fault that needs an earlier call gives both boards", "[runners]") {
    const std::string stale = planted(planted(planted(islands_py, "grid[r][c] = 0", "seen.add((r, c))"),
                                              "== 0:", "== 0 or (r, c) in seen:"),
                                      "== 1:", "== 1 and (r, c) not in seen:") +
                              "seen = set()\nprint(count_islands([[1]]))\n";
    const Json verdict = verdict_on("a.py", stale, {"--mend"});
    CHECK(verdict["counterexample"]["after"] == Json::parse("[[[[1]]]]"));
    CHECK(verdict["counterexample"]["arguments"] == Json::parse("[[[1]]]"));
    CHECK(says(verdict["mend"]["summary"], "seen.clear()"));
    CHECK(says(verdict["mend"]["source"], "\\nprint(count_islands([[1]]))"));
}

TEST_CASE("overflowing on a large board is a note, unless the recursion is endless or the answer wrong",
          "[runners]") {
    const std::string deep = planted(islands_py, "    sink(grid, r", "    go(grid, r") +
                             "def go(grid, r, c):\n    any(sink(grid, r, c) for _ in 'x')\n";
    const Json right = verdict_on("a.py", deep);
    CHECK(right["verdict"] == "passed");
    CHECK(says(right["notes"], "overflows the stack"));
    const Json endless = verdict_on(
        "a.py", planted(islands_py, "    count = 0",
                        "    count = count_islands(grid) if len(grid) > 12 and len(grid[0]) > 12 else 0"));
    CHECK(says(endless["counterexample"]["trouble"], "overflowed"));
    CHECK(endless["counterexample"]["arguments"][0].size() == 13);
    const Json shallow = verdict_on(
        "a.py", planted(islands_py, "    count = 0",
                        "    count = 0\n    if len(grid) > 8 < len(grid[0]): raise RecursionError"));
    CHECK(shallow["verdict"] == "failed");
}

TEST_CASE("the printed command opens the run where it first goes wrong") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const Ran ran = run_fillscope({"judge", homework + "/diagonals.py", "--timeout", "10"});
    CHECK(ran.status == 1);
    CHECK(contains(ran.out, "board    expected    got\n    0 1      2           1\n    1 0\n"));
    CHECK(contains(ran.out, "takes row 1, column 0, which is not in its group"));
    const std::string trace = std::filesystem::directory_iterator(scratch.folder())->path().string();
    const std::size_t command = ran.out.find("fillscope '" + trace + "' --step ");
    REQUIRE(command != std::string::npos);
    const std::string step(trimmed(ran.out.substr(ran.out.rfind(' '))));
    CHECK(contains(run_fillscope({"show", trace, "--step", step}).out, "grid at (1, 0) changes from 1 to 0"));
}

TEST_CASE("a recording that fills cells off the board names no row and column") {
    // x is a text, so x + 1 is "01". Only (0, 0) is ever read, which does not show that x is the column.
    const Scratch scratch;
    const std::string program = scratch.write("a.js", R"(function spread(grid, seen, x, y) {
  if (x < 0 || y < 0 || y >= grid.length || x >= grid[0].length) return;
  if (grid[y][x] === 0 || seen.has(x + ',' + y)) return;
  seen.add(x + ',' + y);
  spread(grid, seen, x - 1, y);
  spread(grid, seen, x + 1, y);
  spread(grid, seen, x, y - 1);
  spread(grid, seen, x, y + 1);
}

function maxAreaOfIsland(grid) {
  let best = 0;
  for (let y = 0; y < grid.length; y++) {
    for (const x in grid[y]) {
      if (grid[y][x] !== 1) continue;
      const seen = new Set();
      spread(grid, seen, x, y);
      best = Math.max(best, seen.size);
    }
  }
  return best;
}
)");
    const TracesSavedIn traces(scratch);
    const Ran ran = run_fillscope({"judge", program, "--timeout", "10"});
    INFO(ran.out);
    CHECK(ran.status == 1);
    CHECK(contains(ran.out, "--step"));
    CHECK_FALSE(contains(ran.out, "row 1"));
}

TEST_CASE("the same seed gives the same verdict, even of a program that draws random numbers") {
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"a.py", "import random\n" +
                      planted(islands_py, "return count",
                              "return count + (random.random() < 0.01) + (hash('x') % 7 == count > 3)")},
         {"a.js", planted(largest_js, "return best", "return best + (Math.random() < 0.5)")}}));
    const Scratch scratch;
    const std::vector<std::string> words{scratch.write(name, text), "--seed", "5"};
    const Json first = verdicts_of(words)[0], second = verdicts_of(words)[0];
    CHECK(first["verdict"] == "failed");
    CHECK(first["boards"] == second["boards"]);
    CHECK(first["counterexample"] == second["counterexample"]);
}

}  // namespace
}  // namespace fillscope::test
