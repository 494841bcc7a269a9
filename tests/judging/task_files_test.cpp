// A teacher's own tasks and references.
#include "fillscope/judging/task_file.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

const std::string with_corners =
    replaced(islands_py, "    sink(grid, r, c - 1)\n",
             "    sink(grid, r, c - 1)\n    [sink(grid, r + a, c + b) for a in (1, -1) for b in (1, -1)]\n");

TEST_CASE("a mistake in a task file is given with its line") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"colour = 1", "\"colour\" is not a key"},
        {"rule = \"lakes\"", "is not one of islands"},
        {"cells = [1]", "from 2 to 16"},
        {"cells = [0, 0]", "twice"},
        {"cells = [0, '" + std::string(49, 'x') + "']", "longer than 48 bytes"},
        {"separator = '" + std::string(49, ' ') + "'\ninput = '{grid}'", "longer than 48 bytes"},
        {"input = '{grid}" + std::string(995, ' ') + "'", "longer than 1000 bytes"},
        {"arguments = [\"row\"]", "the grid is missing"},
        {"input = \"{grid} {size}\"", "\"size\" is not one of"},
        {"compare = \"words\"", "value, grid or any-order"},
        {"reference = \"lost.py\"", "lost.py"},
        {"seconds = 0", "from 0.1"},
        {"boards = {largest = \"200x2\"}", "at most 100x100"},
        {"boards = {also = [\"01\\n0\"]}", "row 2"},
        {"boards = {start_on = 1}", "no row"},
        {"boards = {compare = \"grid\"}", "belongs above"},
        {"name = ", "expected"},
    }));
    const std::string error =
        error_of([&, text = text] { judging::read_task("task = 1\n\n" + text + "\n", "t.toml"); });
    INFO(error);
    CHECK(error.starts_with("t.toml, line 3: "));
    CHECK(contains(error, words));
}

TEST_CASE("a task of format 1 opens whole, and all its inputs keep its rules") {
    const tasks::Task task = judging::task_named(test_file("programs/answers/task-1.toml").string());
    CHECK(task.name == "way out");
    CHECK(task.boards.own.size() == 1);
    const std::vector<tasks::Input> inputs = inputs_for(task, 1);
    CHECK(inputs.size() > 3000);
    CHECK(std::ranges::all_of(inputs, [](const tasks::Input& input) {
        return input.grid.width() == input.grid.height() && input.grid.width() >= 2 &&
               input.grid.width() <= 12 && std::ranges::count(input.grid.values(), 2) == 1 &&
               input.grid[input.start] == 2;
    }));
}

TEST_CASE("a task takes its answers from a rule with eight neighbours, or from a reference") {
    const Scratch scratch;
    const std::string reference = scratch.write("answer.py", with_corners),
                      sides = scratch.write("sides.py", islands_py);
    const std::vector<std::string> how =
        GENERATE(std::vector<std::string>{"--task", "task = 1\nrule = 'islands'\nneighbours = 8\n"},
                 std::vector<std::string>{"--task", "task = 1\nreference = 'answer.py'\n"},
                 std::vector<std::string>{"--against", ""});
    const Json verdicts =
        verdicts_of({reference, sides, how[0], how[1].empty() ? reference : scratch.write("t.toml", how[1])});
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[1]["counterexample"]["expected"] == 1);
    CHECK(verdicts[1]["counterexample"]["got"] == 2);
}

TEST_CASE("a reference with no task lends its shape") {
    const Scratch scratch;
    const std::string reference = scratch.write("answer.py", "def flip(grid):\n    grid.reverse()\n");
    const Json verdicts =
        verdicts_of({scratch.write("a.js", "const f = (g) => [...g].reverse();"),
                     scratch.write("b.py", "def f(g):\n    return g\n"), "--against", reference});
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[1]["counterexample"]["arguments"][0].size() == 2);
}

TEST_CASE("a reference with no rule gets the cells that it reads, or is asked which") {
    const Scratch scratch;
    const auto against = [&](const std::string& body) {
        return verdicts_of({scratch.write("land.py", "def f(grid):\n    return sum(map(sum, grid))\n"),
                            scratch.write("area.py", "def f(grid):\n    return len(grid) * len(grid[0])\n"),
                            "--against",
                            scratch.write("answer.py", "SEA = str(0)\ndef f(grid):\n    return " + body)});
    };
    const Json verdicts = against("sum(cell != SEA for row in grid for cell in row)\n");
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[1]["verdict"] == "failed");
    CHECK(says(against("len(str(grid)) + int(grid[0][0])\n")[0]["error"], "cells_as"));
}

TEST_CASE("a reference that fails is blamed, and no submission", "[threads]") {
    const Scratch scratch;
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {planted(islands_py, "r >= len(grid) or ", ""), "answer.py, line 2: it raised IndexError"},
        {"def count_islands(:", "answer.py, line 1: it has a syntax error"},
        {"def count_islands(grid):\n    pass\n", "it gave None on the board 0"},
        {"def count_islands(grid):\n    return len(grid)\n", "takes no notice"},
        {"calls = []\ndef count_islands(grid):\n    calls.append(1)\n    return len(calls) - 1\n",
         "changes from one call to another"},
    }));
    const std::string right = scratch.write("right.py", islands_py);
    for (const Json& verdict :
         verdicts_of({right, right, "--task", "islands", "--against", scratch.write("answer.py", text)})) {
        CHECK(verdict["verdict"] == "error");
        CHECK(says(verdict["error"], "the reference is at fault"));
        CHECK(says(verdict["error"], words));
    }
}

TEST_CASE("programs that read and print are judged, however they read", "[runners]") {
    const Scratch scratch;
    const std::string task =
        scratch.write("t.toml",
                      "task = 1\nrule = 'largest'\ninput = \"{height}\\n{grid}\"\ncompare = 'last-number'\n"
                      "[boards]\nsmallest = '1x2'\nlargest = '3x3'\n");
    const std::string python =
        planted(planted(planted(islands_py, "count += 1", "count = max(count, land - sum(map(sum, grid)))"),
                        "                sink(grid, r, c)",
                        "                land = sum(map(sum, grid))\n                sink(grid, r, c)"),
                "count_islands", "best");
    const std::string from_lines =
        "console.log(maxAreaOfIsland(lines.slice(1).map((line) => line.split(' ').map(Number))));";
    const std::vector<std::pair<std::string, std::string>> programs{
        {"prompt.py", python + "if __name__ == '__main__':\n    n = int(input('rows? '))\n    print('It is', "
                               "best([list(map(int, input().split())) for _ in range(n)]))\n"},
        {"raw.py",
         python +
             "file = open(0)\nprint(best([list(map(int, line.split())) for line in file][1:]))\nexit()\n"},
        {"whole.js",
         largest_js + "const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n');" +
             from_lines},
        {"events.js", largest_js +
                          "const lines = [];\nrequire('readline').createInterface({ input: process.stdin "
                          "}).on('line', (line) => lines.push(line))"
                          ".on('close', () => { " +
                          from_lines + " process.exit(); });"}};
    for (const auto& [name, text] : programs) {
        INFO(name);
        CHECK(says(verdicts_of({scratch.write(name, text), "--task", task})[0], "passed"));
        const Json wrong =
            verdicts_of({scratch.write(name, planted(text, "r < 0", "r <= 0")), "--task", task})[0];
        CHECK(wrong["counterexample"]["arguments"] == Json{"2\n1\n0\n"});
        CHECK(says(wrong["counterexample"]["got"], "0\\n"));
    }
    scratch.write("queue.py", "raise SystemExit(3)\n");
    const std::string beside = scratch.write("beside.py", "import queue\nprint('0 in the 1x2 map')\n");
    const TracesSavedIn traces(scratch);
    CHECK(contains(run_fillscope({"judge", beside, "--task", task, "--timeout", "10"}).out,
                   "It prints 2 as its last number"));
    CHECK(says(verdicts_of({scratch.write("floods.py", "while True: print('x' * 999)"), "--task", task})[0],
               "printed more than 1 MiB"));
}

}  // namespace
}  // namespace fillscope::test
