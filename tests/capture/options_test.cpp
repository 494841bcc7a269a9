// The options that say how to run a program, and that overrule the guess at its fill.
#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope::test {
namespace {

Ran run_patiently(const std::string& command, std::vector<std::string> words) {
    words.insert(words.begin(), {FILLSCOPE_PROGRAM_PATH, command, "--timeout", "600"});
    return run_process(std::move(words));
}

nlohmann::json check_report(std::vector<std::string> words) {
    words.insert(words.begin(), "--json");
    return nlohmann::json::parse(run_patiently("check", std::move(words)).out).at(0);
}

TEST_CASE("--grid and --axes overrule the guess") {
    const Scratch scratch;
    const std::string program = scratch.write("a.py", R"(
land = [[1, 1, 0], [0, 1, 0]]
cost = [[5, 6, 7, 8], [1, 2, 3, 4], [0, 0, 0, 0]]
def fill(a, b):
    if not (0 <= a < 2 and 0 <= b < 3) or land[a][b] != 1:
        return 0
    land[a][b] = 2
    return cost[a][b] + fill(a + 1, b) + fill(a - 1, b) + fill(a, b + 1) + fill(a, b - 1)
print(fill(0, 0))
)");
    const auto said = [&](const char* grid, const char* axes) {
        return run_patiently("record", {program, "--grid", grid, "--axes", axes}).err;
    };
    CHECK(contains(said("land", "row-first"), "on land (3×2, row first)"));
    CHECK(contains(said("cost", "row-first"), "on cost (4×3, row first)"));
    CHECK(contains(said("land", "column-first"), "on land (2×3, column first)"));
    CHECK(contains(said("lawn", "row-first"), "nothing is named \"lawn\"; check --grid"));
    CHECK(contains(said("land", "up"), "--axes: \"up\" is not one of row-first, column-first"));
}

TEST_CASE("--input is the program's standard input, and what follows -- its arguments") {
    const Scratch scratch;
    const std::string program =
        GENERATE(true, false) ? scratch.write("a.py", "import sys\nprint('|'.join(sys.argv[1:] + [input()]))")
                              : scratch.write("a.js",
                                              "const line = require('fs').readFileSync(0, 'utf8').trim();\n"
                                              "console.log([...process.argv.slice(2), line].join('|'));");
    const Ran ran = run_patiently("record", {program, "--input", scratch.write("in.txt", "a line\n"), "--",
                                             "two words", "--json", "-o"});
    CHECK(ran.status == 0);
    CHECK(ran.out == "two words|--json|-o|a line\n");

    const Ran lost = run_patiently("record", {program, "--input", scratch.path("lost.txt")});
    CHECK(lost.status == 2);
    CHECK(contains(lost.err, "lost.txt"));
}

TEST_CASE("a right fill on a board sized by its input has no finding") {
    const Scratch scratch;
    const nlohmann::json report =
        check_report({test_file("programs/faults/prompts.py"), "--input", scratch.write("in.txt", "3\n")});
    CHECK(report.at("ending") == "finished");
    CHECK(report.at("fill").at("width") == 3);
    CHECK(report.at("fill").at("filled") == 9);
    CHECK(report.at("findings") == nlohmann::json::array());
}

TEST_CASE("a LeetCode file with no driver is given a sample, whose call can be given again") {
    const std::string program = test_file("programs/faults/judge_class.py");
    const nlohmann::json sampled = check_report({program});
    const std::string note = sampled.at("notes").at(0);
    const std::size_t start = note.find("--call 'numIslands([[");
    REQUIRE(start != std::string::npos);
    CHECK(sampled.at("result") == "4");
    CHECK(sampled.at("fill").at("filled") == 13);

    const std::string quoted = note.substr(note.find('\'', start));
    const nlohmann::json again = check_report({program, "--call", quoted.substr(1, quoted.size() - 2)});
    CHECK(again.at("fill") == sampled.at("fill"));
    CHECK(again.at("result") == "4");
}

TEST_CASE("the sample gives a constructor its arguments") {
    const Scratch scratch;
    const std::string program = GENERATE(true, false) ? scratch.write("a.py", R"(class Lake:
    def __init__(self, grid):
        self.grid = grid
    def show(self):
        print(self.grid)
    def drain(self, r, c):
        if not (0 <= r < len(self.grid) and 0 <= c < len(self.grid[0])) or self.grid[r][c] != 1:
            return 0
        self.grid[r][c] = 0
        return 1 + self.drain(r + 1, c) + self.drain(r - 1, c) + self.drain(r, c + 1) + self.drain(r, c - 1)
)")
                                                      : scratch.write("a.js", R"(class Lake {
  constructor(grid) { this.grid = grid; }
  drain(r, c) {
    if (this.grid[r]?.[c] !== 1) return 0;
    this.grid[r][c] = 0;
    return 1 + this.drain(r + 1, c) + this.drain(r - 1, c) + this.drain(r, c + 1) + this.drain(r, c - 1);
  }
}
)");
    const nlohmann::json report = check_report({program});
    INFO(report.dump());
    CHECK(contains(report.at("notes").at(0).get<std::string>(), "Lake([["));
    CHECK(report.at("ending") == "finished");
    CHECK(report.at("fill").at("filled") > 1);
}

TEST_CASE("check --call shows the result") {
    const Ran ran = run_patiently("check", {test_file("programs/faults/judge_class.py"), "--call",
                                            R"(Solution().numIslands([["1","0","1"]]))"});
    CHECK(ran.status == 0);
    CHECK(contains(ran.out, "The call gave 2\n"));
}

TEST_CASE("a pytest file's tests are run, with their fixtures") {
    const WorkingCopy copy("faults/two_files");
    write_file("test_fixture.py", R"(import pytest
from water import soak

@pytest.fixture
def pond():
    return [list("..#."), list("#.#.")]

def test_soaks(pond):
    soak(pond, 0, 0)
    assert pond == [list("~~#."), list("#~#.")]
)");
    Progress progress;
    const Trace trace = record_program({.program = "test_fixture.py",
                                        .timeout_seconds = 600,
                                        .interpreter = interpreter_for("test_fixture.py")},
                                       progress);
    CHECK(trace.header().ending == Ending::Finished);
    CHECK(trace.calls() == 13);
    CHECK(trace.largest_size() == Size{4, 2});
}

}  // namespace
}  // namespace fillscope::test
