// Which of a file's top level is run before its function is judged.
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

const std::string needs_start = replaced(islands_py, "count = 0", "count = START");
const std::string demonstration = "found = count_islands([[1]])\nprint(found)\n";

TEST_CASE("only the lines that try the function out are left out", "[runners]") {
    const Json right = verdict_on("a.py", needs_start + demonstration + "START = 0\n");
    CHECK(right["verdict"] == "passed");
    CHECK(right["notes"].empty());
    CHECK(verdict_on("a.py", needs_start + "START = 0\n" + demonstration + "START += 1\n")["verdict"] ==
          "failed");
    CHECK(verdict_on("a.py", needs_start + "START = 0\n" + demonstration +
                                 "exit()\nSTART = 1\n")["verdict"] == "passed");
    CHECK(verdict_on("a.py", islands_py + demonstration +
                                 "import os; os.getpid()\nos._exit(1)\n")["verdict"] == "passed");
}

TEST_CASE("a main() that sets the function up is run", "[runners]") {
    const std::string python =
        needs_start + "def main():\n    global START\n    START = 0\n    count_islands([[1]])\nmain()\n";
    CHECK(verdict_on("a.py", python)["verdict"] == "passed");
    CHECK(verdict_on("a.py", planted(python, "c - 1", "c + 1"))["counterexample"]["got"] == 2);
    CHECK(verdict_on("a.js",
                     planted(largest_js, "best = 0", "best = start[0]") +
                         "let start;\nfunction main() { start = [0]; maxAreaOfIsland([[1]]); }\nmain();\n")
              ["verdict"] == "passed");
}

TEST_CASE("a top level that fails is named, and one that can run only once is not blamed") {
    CHECK(says(verdict_on("a.py", islands_py + demonstration + "1 / 0\n")["notes"],
               "ZeroDivisionError: division by zero on line 20"));
    CHECK(says(verdict_on("a.py", "import os\nos.mkdir('out')\ninput()\n" + islands_py)["notes"],
               "waited for input on line 3"));
    CHECK(verdict_on("a.py", "import os\nos.mkdir(__file__ + '.out')\n" + islands_py)["verdict"] == "passed");
}

TEST_CASE("a name that only a left-out line sets is no fault of the function") {
    const std::string reads_a_file = "START = [1]\ngrid = []\nfor line in open('lost'): ";
    const std::string program = planted(islands_py, "count = 0", "count = START[-1]");
    CHECK(says(verdict_on("a.py", reads_a_file + "START.append(0)\n" + program)["error"],
               "it needs START from line 3"));
    CHECK(verdict_on("a.py", reads_a_file + "grid.append(line)\n" + program)["verdict"] == "failed");
    CHECK(says(
        verdict_on("a.py", needs_start + "for START in 0,:\n    count_islands([[1]]), input()\n")["error"],
        "it needs START from line 18"));
    CHECK(says(verdict_on("a.py", "START = int(input())\n" + needs_start)["error"],
               "waited for input on line 1"));
    CHECK(says(verdict_on("a.js", "const { zero } = require('not-installed');\n" +
                                      planted(largest_js, "best = 0", "best = zero"))["error"],
               "it needs zero from line 1"));
}

TEST_CASE("a name that only a main program sets is pointed out, and its test is never mended") {
    const Json verdict =
        verdict_on("a.py", needs_start + "if __name__ == '__main__':\n    START = 0\n", {"--mend"});
    CHECK(verdict["verdict"] == "failed");
    CHECK(says(verdict["notes"], "START is set under line 18"));
    CHECK_FALSE(contains(verdict["mend"].dump(), "__name__ !="));
}

TEST_CASE("an array's method is no call of the function, and a comment is left whole", "[runners]") {
    const std::string program =
        "const start = Array(1).fill(0);\n" +
        planted(planted(largest_js, "maxAreaOfIsland", "fill"), "best = 0", "best = start[0]") +
        "console.log(fill([[1]])); /* prints\n  1 */\n";
    CHECK(verdict_on("a.js", program, {"--task", "largest"})["verdict"] == "passed");
}

}  // namespace
}  // namespace fillscope::test
