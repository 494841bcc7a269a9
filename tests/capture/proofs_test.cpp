// Programs that look faulty and are not prove nothing, while their faulty twins still do.
#include "capture/recording.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {
namespace {

std::string kinds_proved_of(const std::string& name, const std::string& source) {
    Progress progress;
    std::string kinds;
    const Trace trace = recorded(name, source, {.timeout_seconds = 600, .log_limit = 6 << 20});
    for (const Finding& finding : diagnose(trace, progress))
        kinds += finding.certainty == Certainty::Proved ? finding.kind : "";
    return kinds;
}

TEST_CASE("a missing base case is proved only if nothing unseen could end the recursion") {
    const auto [source, proved] = GENERATE(table<std::string, std::string>({
        {"def f(n):\n    return n * f(n - 1)\nf(3)\n", "no-base-case"},
        {"def f(n):\n    if n == 0: return 1\n    return f(n)\nf(3)\n", "no-base-case"},
        {"def f(it):\n    if next(it, None) is None: return\n    f(it)\nf(iter(range(3000)))\n", ""},
        {"def f(t):\n    return max(map(f, t), default=0)\nt = []\nfor _ in range(3000): t = [t]\nf(t)\n",
         ""},
        {"class End:\n    def size(self): return 0\nclass Link:\n    def size(self): return 1 + "
         "self.rest.size()\n"
         "chain = End()\nfor _ in range(3000):\n    link = Link(); link.rest = chain; chain = "
         "link\nchain.size()\n",
         ""},
    }));
    CAPTURE(source);
    CHECK(kinds_proved_of("a.py", source) == proved);
}

TEST_CASE("a search with a limit of its own is not proved to go in circles") {
    const std::string recursion = R"(grid = [[0] * 3 for _ in range(3)]
def walk(r, c, steps):
    if not (0 <= r < 3 and 0 <= c < 3) or grid[r][c] or LIMIT:
        return
    for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        walk(r + dr, c + dc, steps + 1)
walk(0, 0, 0)
)",
                      loop = R"(grid = [[0] * 4 for _ in range(4)]
stack = [(0, 0, 0)]
while stack:
    r, c, steps = stack.pop()
    if LIMIT:
        continue
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < 4 and 0 <= x < 4 and grid[y][x] == 0:
            stack.append((y, x, steps + 1))
)";
    CHECK(kinds_proved_of("a.py", replaced(recursion, "LIMIT", "steps == 5000")).empty());
    CHECK(kinds_proved_of("a.py", replaced(recursion, "LIMIT", "False")) == "no-visited-check");
    CHECK(kinds_proved_of("a.py", replaced(loop, "LIMIT", "steps == 40")).empty());
    CHECK(kinds_proved_of("a.py", replaced(loop, "LIMIT", "r < 0")) == "no-visited-check");
}

TEST_CASE("an error about another undefined value is not blamed on a read off the board") {
    const std::string source =
        R"(const grid = [[{ wet: 0 }, { wet: 0 }], [{ wet: 0 }, { wet: 0 }]], notes = {};
function fill(r, c) {
  if (r < 0 || r > 1) return;
  const cell = grid[r][c];
  if (TEST) return;
  cell.wet = 1;
  fill(r + 1, c); fill(r, c + 1); fill(r - 1, c); fill(r, c - 1);
}
fill(0, 0);
)";
    CHECK(kinds_proved_of("a.js", replaced(source, "TEST", "cell.wet")) == "bounds-loose");
    CHECK(kinds_proved_of("a.js", replaced(source, "TEST", "cell ? cell.wet : notes.edges.push(r)")).empty());
}

TEST_CASE("negative indexes that are meant are no wrap") {
    const std::string centred = R"(grid = [[0] * 5 for _ in range(5)]
def fill(x, y):
    if BOUNDS or grid[y][x]:
        return
    grid[y][x] = 1
    fill(x - 1, y); fill(x + 1, y); fill(x, y - 1); fill(x, y + 1)
fill(0, 0)
)";
    CHECK(kinds_proved_of("a.py", replaced(centred, "BOUNDS", "abs(x) > 2 or abs(y) > 2")).empty());
    CHECK(kinds_proved_of("a.py", replaced(centred, "BOUNDS", "x > 4 or y > 4")) == "negative-wrap");
    CHECK(kinds_proved_of("a.py", R"(ways = [[None] * 4 for _ in range(5)]
def count(r, c):
    if ways[r][c] is None:
        ways[r][c] = 1 if r < 0 or c < 0 else count(r - 1, c) + count(r, c - 1)
    return ways[r][c]
count(3, 2)
)")
              .empty());
}

TEST_CASE("shared rows are found where the calls are given no cell") {
    CHECK(kinds_proved_of("a.py", R"(board = [[0] * 3] * 3
def place(row):
    if row < 3:
        board[row][row] = 1
        place(row + 1)
place(0)
)") == "aliased-rows");
}

TEST_CASE("a sweep of a full-sized puzzle input fits the recording") {
    const Trace trace =
        recorded("a.py", R"(farm = [[(r // 7 + c // 5) % 3 for c in range(140)] for r in range(140)]
seen = set()
def fence(r, c, crop):
    if not (0 <= r < 140 and 0 <= c < 140) or farm[r][c] != crop:
        return 1
    if (r, c) in seen:
        return 0
    seen.add((r, c))
    return sum(fence(r + dr, c + dc, crop) for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)))
print(sum(fence(r, c, farm[r][c]) for r in range(140) for c in range(140)))
)");
    Progress progress;
    CHECK(trace.header().ending == Ending::Finished);
    CHECK(fill_totals(trace, progress).value_or(FillTotals{}).filled == 140 * 140);
}

}  // namespace
}  // namespace fillscope::test
