// --mend: a planted mistake is undone by the edit that a person would make.
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

void check_undone(const std::string& name, const std::string& program, const std::string& right,
                  const std::string& wrong) {
    INFO(right << " made " << wrong);
    const Json verdict = verdict_on(name, planted(program, right, wrong), {"--mend"});
    REQUIRE(verdict["mend"].is_object());
    CHECK(verdict["mend"]["source"] == program);
}

TEST_CASE("a mistake in Python is undone") {
    const auto [right, wrong] = GENERATE(table<std::string, std::string>({
        {"r >= len(grid)", "r > len(grid)"},
        {"len(grid[0]) or", "len(grid) or"},
        {"count = 0", "count = 1"},
        {"r < 0 or c < 0 or ", ""},
        {"sink(grid, r, c + 1)", "sink(grid, c, c + 1)"},
        {"    sink(grid, r - 1, c)\n", ""},
        {"    grid[r][c] = 0\n", ""},
        {"                count += 1", "            count += 1"},
        {"    return count\n", ""},
        {"count += 1", "count = 1"},
        {"return count", "print(count)"},
        {"return count", "return str(count)"},
        {"c - 1)\n", "c - 1)\n    sink(grid, r + 1, c + 1)\n"},
    }));
    check_undone("a.py", islands_py, right, wrong);
}

TEST_CASE("a mistake in JavaScript is undone", "[runners]") {
    const auto [right, wrong] = GENERATE(table<std::string, std::string>({
        {"=== 0 ||", "=== 0 &&"},
        {"=== 0 ||", "= 0 ||"},
        {"size += area", "area"},
        {"fill().map(() => Array(grid[0].length).fill(false))", "fill(Array(grid[0].length).fill(false))"},
        {"Math.max(best, area(grid, seen, r, c))", "area(grid, seen, r, c)"},
        {" || seen[r][c]", ""},
    }));
    check_undone("a.js", largest_js, right, wrong);
}

TEST_CASE("a branch that the run passed over, and a test inside an expression, are mended too") {
    const std::string branches = planted(
        planted(islands_py, "    sink(grid, r + 1", "    if r + 1 < len(grid):\n        sink(grid, r + 1"),
        "    sink(grid, r - 1", "    if r > 0:\n        sink(grid, r - 1");
    check_undone("a.py", branches, "if r > 0", "elif r > 0");
    const std::string inner =
        planted(islands_py, "    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or",
                "    inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])\n    if not inside or");
    check_undone("a.py", inner, "0 <= c", "c");
}

TEST_CASE("a missing guard or push in a loop that never ends is put back", "[waits]") {
    const std::string gone = GENERATE("        if old == color:\n            return image\n",
                                      "                    queue.append((nr, nc))\n");
    const Json verdict = verdict_on("a.py", planted(paint_py, gone, ""), {"--mend", "--timeout", "4"});
    REQUIRE(verdict["mend"].is_object());
    CHECK(says(verdict["mend"]["summary"], "Add `"));
    CHECK(verdict_on("a.py", verdict["mend"]["source"])["verdict"] == "passed");
}

TEST_CASE("a loop that never moves on gets its step", "[waits]") {
    const std::string by_hand =
        planted(planted(islands_py, "    for r in range(len(grid)):", "    r = 0\n    while r < len(grid):"),
                "    return count", "        r += 1\n    return count");
    CHECK(verdict_on("a.py", planted(by_hand, "        r += 1\n", ""),
                     {"--mend", "--timeout", "4"})["mend"]["source"] == by_hand);
}

TEST_CASE("a wrong version is not mended by hiding it behind an earlier one") {
    const std::string right =
        planted(largest_js, "function maxAreaOfIsland(grid)", "var maxAreaOfIsland = function (grid)");
    const std::string second =
        "\nvar maxAreaOfIsland = function (grid) {\n  let best = grid.length;\n  return best;\n};\n";
    CHECK(verdict_on("a.js", right + second, {"--mend"})["mend"].is_null());
}

TEST_CASE("a mend keeps the file's line ends and its demonstration, and leaves the file alone") {
    const Scratch scratch;
    const std::string right =
        replaced(islands_py + "print(count_islands([[1]]))  # caf\xC3\xA9", "\n", "\r\n");
    const std::string wrong = planted(right, "== 1", "!= 1"), file = scratch.write("a.py", wrong);
    const Json mend = verdicts_of({file, "--mend"})[0]["mend"];
    CHECK(mend["source"] == right);
    CHECK(mend["line"] == 14);
    CHECK(scratch.read("a.py") == wrong);
    CHECK(verdicts_of({file})[0]["mend"].is_null());
}

TEST_CASE("no mend is claimed where no edit passes") {
    const Json verdict =
        verdict_on("a.py", "def count_islands(grid):\n    return sum(map(sum, grid))\n", {"--mend"});
    CHECK(verdict["verdict"] == "failed");
    CHECK(verdict["mend"].is_null());
}

}  // namespace
}  // namespace fillscope::test
