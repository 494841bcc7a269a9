// What `why` says of a cell in someone's own program.
#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/lessons/question.hpp"

namespace fillscope::test {
namespace {

nlohmann::json why_at(const std::string& trace, Point cell) {
    const std::string at = std::to_string(cell.x) + "," + std::to_string(cell.y);
    return nlohmann::json::parse(run_fillscope({"why", trace, "--at", at, "--json"}).out);
}

std::string saved_fault(const Scratch& scratch, const std::string& name) {
    return saved_recording(scratch, name, read_file(test_file("programs/faults/" + name), 1 << 20));
}

TEST_CASE("why names the guard that turned a cell away, and the cell in the program's order") {
    const Scratch scratch;
    const std::string trace = GENERATE(true, false) ? saved_recording(scratch, "a.py", R"(
ground = [list("..#"), list("~.."), list("#..")]
def fill(r, c):
    if not (0 <= r < 3 and 0 <= c < 3): return
    if ground[r][c] == "#": return
    if ground[r][c] == "~": return
    if ground[r][c] == "o": return
    ground[r][c] = "o"
    fill(r + 1, c), fill(r - 1, c), fill(r, c + 1), fill(r, c - 1)
fill(0, 0)
)")
                                                    : saved_recording(scratch, "a.js", R"(
const ground = [[..."..#"], [..."~.."], [..."#.."]];
function fill(r, c) {
  if (r < 0 || r > 2 || c < 0 || c > 2) return;
  if (ground[r][c] == "#") return;
  if (ground[r][c] == "~") return;
  if (ground[r][c] == "o") return;
  ground[r][c] = "o";
  fill(r + 1, c), fill(r - 1, c), fill(r, c + 1), fill(r, c - 1);
}
fill(0, 0);
)");
    const nlohmann::json wall = why_at(trace, {2, 0});
    const nlohmann::json water = why_at(trace, {0, 1});
    CAPTURE(wall.dump(), water.dump());
    CHECK(wall.at("verdict") == "turned-away");
    CHECK(contains(wall.at("summary").get<std::string>(), "the test on line 5 turned it away"));
    CHECK(wall.at("summary").get<std::string>().starts_with("(0, 2)"));
    CHECK(contains(water.at("summary").get<std::string>(), "the test on line 6 turned it away"));
    CHECK(why_at(trace, {2, 2}).at("verdict") == "filled");
}

TEST_CASE("a later test is not blamed for what the test around the work decided") {
    const Scratch scratch;
    const std::string end_of_work = GENERATE("pass", "return True");
    const std::string later = GENERATE("if r == 9:\n        return True", "if r == 9: return True",
                                       "if r == 9:\n        print(r, c)",
                                       "if r == 9:\n        print(r)\n        return True\n    return False");
    CAPTURE(end_of_work, later);
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [[1, 1], [0, 1]]
def fill(r, c):
    if 0 <= r < 2 and 0 <= c < 2 and grid[r][c] == 1:
        grid[r][c] = 2
        fill(r + 1, c)
        fill(r, c + 1)
        )" + end_of_work + "\n    " + later + R"(
fill(0, 0)
)");
    CHECK(contains(why_at(trace, {0, 1}).at("summary").get<std::string>(), "cannot tell which test"));
}

TEST_CASE("a guard in braces is no rival to the test after it") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.js", R"(
const grid = [[1, 1], [0, 1]];
function fill(r, c) {
  if (r > 1 || c > 1) {
    return;
  }
  if (grid[r][c] == 1) {
    grid[r][c] = 2;
    fill(r + 1, c), fill(r, c + 1);
  }
}
fill(0, 0);
)");
    CHECK(contains(why_at(trace, {0, 1}).at("summary").get<std::string>(), "the test on line 7 turned it"));
}

TEST_CASE("no reason is claimed for a call that a program's own test turned away") {
    const Trace trace = recorded("a.py", R"(
grid = [[1, 1], [1, 1]]
def fill(r, c):
    if r < 0 or c < 0 or r >= 1 or c >= 2 or grid[r][c] != 1:
        return
    grid[r][c] = 2
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        fill(a, b)
fill(0, 0)
)");
    CHECK(trace.header().word_for(Outcome::Different) == "turned away");
    Progress progress;
    const Survey survey(trace, progress);
    const Question first = find_question(trace, survey, Ask::Outcome, 0).value();
    const Question second = find_question(trace, survey, Ask::Outcome, first.step + 1).value();
    CHECK(second.choices[std::get<std::size_t>(second.answer)] == "Return: another reason");
}

TEST_CASE("a search that marks nothing never turned away a cell that it went to") {
    const Scratch scratch;
    const std::string trace = saved_fault(scratch, "climbs_without_marks.py");
    for (const Point cell : Points{Size{4, 3}}) {
        if (cell == Point{0, 2}) continue;  // Too steep to reach.
        const nlohmann::json answer = why_at(trace, cell);
        CAPTURE(answer.dump());
        CHECK(answer.at("verdict") == "visited");
        CHECK_FALSE(contains(answer.dump(), " away"));
    }
}

TEST_CASE("a call that went on and never returned was not turned away") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [[1, 1]]
def fill(r, c):
    if not (r == 0 and 0 <= c < 2) or grid[r][c] != 1: return
    fill(r, c + 1), fill(r, c - 1), fill(r + 1, c), fill(r - 1, c)
fill(0, 0)
)");
    CHECK(why_at(trace, {1, 0}).at("verdict") == "visited");
}

TEST_CASE("counting the mines around a cell does not reach its neighbours") {
    const Scratch scratch;
    const std::string count = GENERATE(as<std::string>(), R"(
    mines = 0
    for a, b in around(r, c):
        if at(a, b) == "*":
            mines += 1
)",
                                       "\n    mines = sum(board[a][b] == '*' for a, b in around(r, c))\n", R"(
    mines = 0
    if c < 3 and board[r][c + 1] == "*": mines += 1
    if c == 1 and r == 1 and board[r][c + 1] == ".": mines += 1
)");
    const std::string mark =
        GENERATE(as<std::string>(), "\n    shown[r][c] = True\n", "\n    board[r][c] = 'o'\n");
    const std::string work = GENERATE(true, false) ? count + mark : mark + count;
    const std::string start = GENERATE(as<std::string>(), "0", "1");
    CAPTURE(work, start);
    const std::string trace = saved_recording(scratch, "a.py", R"(
board = [list("..*."), list("...."), list("..*.")]
shown = [[False] * 4 for row in board]
def inside(r, c):
    return 0 <= r < 3 and 0 <= c < 4
def at(r, c):
    return board[r][c] if inside(r, c) else None
def around(r, c):
    return [(a, b) for a in range(max(r - 1, 0), min(r + 2, 3)) for b in range(max(c - 1, 0), min(c + 2, 4))]
def reveal(r, c):)" + work + R"(
    if mines == 0:
        for a, b in around(r, c):
            if at(a, b) == "." and not shown[a][b]:
                reveal(a, b)
reveal(0, )" + start + ")\n");
    const nlohmann::json beside = why_at(trace, {2, 1});
    CHECK(beside.at("verdict") == "never-reached");
    CHECK(beside.at("walls").empty());
    CHECK(contains(beside.at("summary").get<std::string>(), "cannot tell which test"));
}

TEST_CASE("a read that may or may not be a try is shown, and not blamed") {
    const Scratch scratch;
    const std::string steps = GENERATE(as<std::string>(), "", ", (1, 1), (1, -1), (-1, 1), (-1, -1)");
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [list("..#."), list("..#."), list("###.")]
def fill(r, c):
    ahead = []
    for y, x in (1, 0), (-1, 0), (0, 1), (0, -1))" + steps + R"(:
        if 0 <= r + y < 3 and 0 <= c + x < 4 and grid[r + y][c + x] == ".":
            ahead.append((r + y, c + x))
    grid[r][c] = "o"
    for a, b in ahead:
        fill(a, b)
fill(0, 0)
)");
    const nlohmann::json wall = why_at(trace, {2, 0});
    CHECK(contains(wall.at("summary").get<std::string>(), "was read, but the fill never went to it"));
    CHECK(contains(wall.at("reasons").dump(), "with '#' in grid, may be a try"));
    CHECK(contains(wall.at("reasons").dump(), "on line 6: if 0 <= r + y"));
}

TEST_CASE("the test of one direction is blamed though it never let a cell through") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [[1, 1, 1], [0, 0, 0]]
def fill(r, c):
    grid[r][c] = 2
    if r < 1 and grid[r + 1][c] == 1:
        fill(r + 1, c)
    if c < 2 and grid[r][c + 1] == 1:
        fill(r, c + 1)
fill(0, 0)
)");
    CHECK(contains(why_at(trace, {1, 1}).at("summary").get<std::string>(), "the test on line 5 turned it"));
}

TEST_CASE("a frontier that is copied does not start a new fill") {
    const Scratch scratch;
    const std::string trace =
        saved_recording(scratch, "a.py",
                        R"(
grid = [[1, 1, 1], [1, 1, 1], [0, 1, 1]]
front = [(0, 0)]
while front:
    following = []
    for r, c in front:
        grid[r][c] = 2
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 3 and 0 <= b < 3 and grid[a][b] == 1:
                following.append((a, b))
    front = )" +
                            GENERATE(as<std::string>(), "sorted(set(following))",
                                     "[(a, b) for a, b in following if grid[a][b] == 1]") +
                            "\n");
    const nlohmann::json far = why_at(trace, {2, 1});
    CHECK(contains(far.at("summary").get<std::string>(), "a chain of at least"));
    CHECK_FALSE(contains(far.at("reasons").dump(), "The fill starts"));
}

TEST_CASE("a frontier that goes diagonally, or leaps, does not start a new fill") {
    const Scratch scratch;
    const auto [leap, copy] = GENERATE(table<std::string, std::string>(
        {{"1", "[(a, b) for a, b in following if grid[a][b] == 1]"}, {"2", "sorted(following)"}}));
    const std::string trace = saved_recording(scratch, "a.py", "leap = " + leap + R"(
grid = [[1] * 5 for _ in range(5)]
front = [(0, 0)]
while front:
    following = set()
    for r, c in front:
        grid[r][c] = 2
        for a, b in (r + leap, c + leap), (r + leap, c - leap), (r - leap, c + leap), (r - leap, c - leap):
            if 0 <= a < 5 and 0 <= b < 5 and grid[a][b] == 1:
                following.add((a, b))
    front = )" + copy + "\n");
    const nlohmann::json far = why_at(trace, {4, 4});
    CHECK(contains(far.at("summary").get<std::string>(), "a chain of at least"));
    CHECK_FALSE(contains(far.at("reasons").dump(), "The fill starts"));
}

TEST_CASE("a chain does not run through a phase of a trace that was written by hand") {
    const Scratch scratch;
    const std::string trace = scratch.write("a.jsonl", R"({"fillscope":1}
{"event":"reset","rows":["GBG"]}
{"event":"push","x":0,"y":0}
{"event":"pop","x":0,"y":0}
{"event":"write","x":0,"y":0,"value":"Y","outcome":"filled"}
{"event":"phase","text":"island 2"}
{"event":"push","x":2,"y":0}
{"event":"pop","x":2,"y":0}
{"event":"write","x":2,"y":0,"value":"Y","outcome":"filled"}
{"event":"end"}
)");
    const nlohmann::json second = why_at(trace, {2, 0});
    CHECK(second.at("verdict") == "filled");
    CHECK_FALSE(contains(second.dump(), "(0, 0)"));
}

TEST_CASE("a test that runs over several lines is quoted whole") {
    const Scratch scratch;
    const std::string test =
        GENERATE(as<std::string>(), "(not 0 <= c < 3 or # :(\n grid[r][c] != 1)",
                 "not 0 <= c < 3 or grid[r][c] != 1 or c == '('", "not 0 <= c < 3 or \\\n grid[r][c] != 1");
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [[1, 1, 0], [1, 0, 0]]
def fill(r, c):
    if not 0 <= r < 2: return
    if )" + test + R"(:
        return
    grid[r][c] = 2
    fill(r + 1, c), fill(r - 1, c), fill(r, c + 1), fill(r, c - 1)
fill(0, 0)
)");
    const std::string summary = why_at(trace, {2, 0}).at("summary");
    CHECK(contains(summary, "not 0 <= c < 3 or grid[r][c] != 1"));
    CHECK(summary.ends_with(':'));
}

TEST_CASE("a cell that a search had no need of is not put down to walls") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [list("...."), list(".#.."), list("..E.")]
def search(r, c):
    if not (0 <= r < 3 and 0 <= c < 4) or grid[r][c] in "#o": return False
    if grid[r][c] == "E": return True
    grid[r][c] = "o"
    return search(r + 1, c) or search(r - 1, c) or search(r, c + 1) or search(r, c - 1)
search(0, 0)
)");
    const nlohmann::json spare = why_at(trace, {3, 0});
    CHECK(spare.at("walls").empty());
    CHECK(contains(spare.at("reasons").dump(), "The search stopped once it had come to (2, 2)"));
}

TEST_CASE("a start that is refused before the loop was reached") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.js", R"(
function fill(grid, x, y) {
  if (grid[y][x] !== 0) return;
  const pending = [{ x, y }];
  while (pending.length > 0) {
    const { x, y } = pending.pop();
    grid[y][x] = 2;
    for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      if (a >= 0 && a < 4 && b >= 0 && b < 2 && grid[b][a] === 0) pending.push({ x: a, y: b });
  }
}
const grid = [[0, 0, 1, 1], [0, 0, 1, 1]];
fill(grid, 0, 0);
fill(grid, 3, 0);
)");
    CHECK(contains(why_at(trace, {3, 0}).at("summary").get<std::string>(), "the test on line 3 turned it"));
}

TEST_CASE("a test is blamed though the pushes that it allows are noticed late") {
    const Scratch scratch;
    const std::string trace =
        saved_recording(scratch, "a.js", read_file(test_file("programs/kinds/linked_queue.js"), 1 << 20));
    CHECK(contains(why_at(trace, {3, 2}).at("summary").get<std::string>(), "the test on line 24 turned it"));
    CHECK(contains(why_at(trace, {1, 0}).at("summary").get<std::string>(), "loop worked on (0, 0)"));
}

TEST_CASE("drawing the board does not reach its cells") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py", R"(
grid = [list("..#."), list(".##."), list("##..")]
def draw():
    for r in range(3):
        for c in range(4):
            if grid[r][c] == "#":
                print("wall", r, c)
def fill(r, c):
    grid[r][c] = "o"
    )" + GENERATE(as<std::string>(), "pass", "draw()") + R"(
    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= a < 3 and 0 <= b < 4 and grid[a][b] == ".":
            fill(a, b)
fill(0, 0)
draw()
)");
    CHECK(contains(why_at(trace, {3, 1}).at("summary").get<std::string>(), "3 cells that stopped the fill"));
    CHECK(contains(why_at(trace, {2, 0}).at("summary").get<std::string>(), "the test on line 12 turned it"));
}

TEST_CASE("a cell that is tested by a negative index was reached") {
    const Scratch scratch;
    const std::string trace =
        saved_recording(scratch, "a.py", read_file(test_file("programs/samples/cave.py"), 1 << 20));
    const nlohmann::json wall = why_at(trace, {4, 3});
    CHECK(wall.at("verdict") == "turned-away");
    CHECK(contains(wall.at("reasons").dump(), "x=-3, y=3"));
}

TEST_CASE("a chain of pending cells begins on its own island") {
    const Scratch scratch;
    const std::string body = R"(
                pending = [(r, c)]
                while pending:
                    y, x = pending.pop(0)
                    grid[y][x] = 2
                    for a, b in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                        if 0 <= a < 2 and 0 <= b < 5 and grid[a][b] == 1:
                            pending.append((a, b))
)";
    const bool is_inline = GENERATE(true, false);
    const std::string trace = saved_recording(scratch, "a.py",
                                              R"(
grid = [[1, 1, 0, 1, 1], [0, 1, 0, 0, 1]]
def spread(r, c):)" + body + R"(
def count():
    for r in range(2):
        for c in range(5):
            if grid[r][c] == 1:)" + (is_inline ? body : " spread(r, c)\n") +
                                                  "count()\n");
    CHECK(why_at(trace, {4, 1}).at("chain") == nlohmann::json::parse("[[3,0],[4,0],[4,1]]"));
    CHECK(contains(why_at(trace, {3, 0}).at("summary").get<std::string>(), "a chain of 1 pending cell"));
}

TEST_CASE("a return or break on the line of its test is not blamed when the loop goes on") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py",
                                              R"(
grid = [[2, 1, 1], [0, 0, 1]]
def search(pending):
    while pending:
        r, c = pending.pop()
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < 2 and 0 <= b < 3 and grid[a][b] == 1:
                grid[a][b] = 2
                pending.append((a, b))
            if (a, b) == (9, 9): )" + GENERATE(as<std::string>(), "return True", "break") +
                                                  "\nsearch([(0, 0)])\n");
    CHECK(contains(why_at(trace, {0, 1}).at("summary").get<std::string>(), "cannot tell which test"));
}

TEST_CASE("a wall beside a start that was in the set from the first is turned away") {
    const Scratch scratch;
    const std::string trace =
        saved_recording(scratch, "a.py", read_file(test_file("programs/styles/wrap_queue.py"), 1 << 20));
    CHECK(contains(why_at(trace, {0, 2}).at("summary").get<std::string>(), "the test on line 10 turned it"));
}

TEST_CASE("why says which of a run's boards it speaks of") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.py", R"(
def fill(grid, r, c):
    if not (0 <= r < 2 and 0 <= c < 2) or grid[r][c] != 1: return
    grid[r][c] = 2
    fill(grid, r + 1, c), fill(grid, r - 1, c), fill(grid, r, c + 1), fill(grid, r, c - 1)
fill([[1, 1], [0, 0]], 0, 0)
fill([[1, 0], [0, 0]], 0, 0)
)");
    CHECK(why_at(trace, {0, 0}).at("summary").get<std::string>().starts_with("On board 2 of this run's 2"));
    CHECK(why_at(trace, {1, 0}).at("summary").get<std::string>().starts_with("On board 1 of this run's 2"));
    CHECK(why_at(trace, {0, 1}).at("summary").get<std::string>().starts_with("Over all 2 boards"));
}

TEST_CASE("a search that reaches its goal is said to return there") {
    const Scratch scratch;
    const nlohmann::json exit = why_at(saved_fault(scratch, "finds_exit.py"), {7, 4});
    CHECK(exit.at("verdict") == "visited");
    CHECK(contains(exit.at("summary").get<std::string>(), "the search returned True there, on line 12"));
}

}  // namespace
}  // namespace fillscope::test
