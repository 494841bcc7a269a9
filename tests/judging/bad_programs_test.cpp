// Submissions that do harm to themselves, and must do none to the rest.
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

std::string python_that(const std::string& does) {
    return "import os, sys, time\ndef count_islands(grid):\n    " + does + "\n";
}

std::string javascript_that(const std::string& does) {
    return "function countIslands(grid) {\n  " + does + "\n}\n";
}

struct Misdeed {
    std::string name, text, verdict, words;
};

void check_all(const std::vector<Misdeed>& misdeeds, std::vector<std::string> words) {
    const Scratch scratch;
    for (const Misdeed& misdeed : misdeeds) words.push_back(scratch.write(misdeed.name, misdeed.text));
    words.insert(words.end(), {"--task", "islands"});
    const Json verdicts = verdicts_of(words);
    REQUIRE(verdicts.size() == misdeeds.size());
    for (std::size_t index = 0; index < misdeeds.size(); ++index) {
        INFO(verdicts[index]);
        CHECK(verdicts[index]["verdict"] == misdeeds[index].verdict);
        CHECK(says(verdicts[index], misdeeds[index].words));
    }
}

TEST_CASE("a program that exits, crashes, waits, takes memory or does not parse gets its own verdict",
          "[runners][threads]") {
    check_all(
        {{"exits.py", python_that("sys.exit(0)"), "failed", "exited"},
         {"leaves.py", python_that("os._exit(3)"), "failed", "exited with status 3"},
         {"aborts.py", python_that("os.abort()"), "failed", "crashed"},
         {"late.py",
          planted(islands_py, "return count", "return count if count < 4 else __import__('os')._exit(1)"),
          "failed", "[[[1,0,1,0,1,0,1]]]"},
         {"waits.py", python_that("return int(input())"), "failed", "waited for input"},
         {"eats.py", python_that("return len([b'x' * 10**7 + bytes(n) for n in range(500)])"), "failed",
          "more than 512 MiB"},
         {"odd.py", python_that("return float('nan')"), "failed", R"("got":"nan")"},
         {"syntax.py", "\n\ndef count_islands(grid)\n", "error", "line 3: it has a syntax error"},
         {"asks_first.py", "n = input()\n" + islands_py, "passed", "waited for input on line 1"},
         {"imports.py", "import not_installed\n" + islands_py, "error", "line 1: its top level raised"},
         {"asks_last.py", islands_py + "n = input()\nprint(n)\n", "passed", "waited for input on line 18"},
         {"empty.py", "", "error", "no function"},
         {"chatty.py", planted(islands_py, "    count = 0", "    count = 0\n    print('.\\n!', grid)"),
          "passed", "islands"},
         {"exits.js", javascript_that("process.exit(0);"), "failed", "exited"},
         {"throws.js", javascript_that("throw null;"), "failed", "raised null"},
         {"syntax.js", "\nfunction countIslands( {\n}}", "error", "line 3: it has a syntax error"},
         {"stray.py", "def numIslands(self, grid):\n    return 0\n", "error", "on line 1 needs 2 arguments"},
         {"notes.txt", "", "error", "only Python, JavaScript"}},
        {});
}

TEST_CASE("a folder that is not there is said to be missing") {
    CHECK(says(verdicts_of({"no such class", "--task", "islands"})[0], "no such file or folder"));
}

TEST_CASE("a program that never ends is stopped, whatever it does meanwhile") {
    check_all({{"loops.py", python_that("while True: pass"), "failed", "did not end within 0.5 s"},
               {"sleeps.py", python_that("time.sleep(1000)"), "failed", "did not end"},
               {"floods.py", python_that("while True: print('x' * 1000)"), "failed", "did not end"},
               {"top.py", islands_py + "while True: pass\n", "error", "its top level did not end"},
               {"floods.js", javascript_that("for (;;) console.log('x');"), "failed", "did not end"}},
              {"--timeout", "0.5"});
}

TEST_CASE("a file reads the same however it was saved", "[runners]") {
    const std::string notebook =
        Json{{"cells", {{{"cell_type", "code"}, {"source", "%time 1\n" + islands_py}}}}}.dump();
    check_all({{"windows.py", "\xEF\xBB\xBF" + replaced(islands_py, "\n", "\r\n"), "passed", ""},
               {"latin.py", "# coding: latin-1\ncaf\xE9 = 1\n" + islands_py, "passed", ""},
               {"tabs.PY", replaced(islands_py, "    ", "\t"), "passed", ""},
               {"queue.py", "import queue\nqueue.Queue()\n" + islands_py, "passed", ""},
               {"bare.js",
                "const countIslands = (grid) => {\n  return grid.length\n}\n\n;[[[1]]].forEach((grid) => {\n "
                " countIslands(grid)\n})\n",
                "failed", "[[[0]]]"},
               {"cells.ipynb", notebook, "passed", ""}},
              {});
}

TEST_CASE("a program imports its neighbours, and writes in a scratch folder") {
    const Scratch scratch;
    scratch.write("parts.py", islands_py);
    const std::string file =
        scratch.write("main.py",
                      "import os, parts\nos.mkdir('made by a submission')\n"
                      "def count_islands(grid):\n    return parts.count_islands(grid) + 1\n");
    CHECK(verdicts_of({file})[0]["counterexample"]["got"] == 1);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}) == 2);
    CHECK_FALSE(std::filesystem::exists("made by a submission"));
}

}  // namespace
}  // namespace fillscope::test
