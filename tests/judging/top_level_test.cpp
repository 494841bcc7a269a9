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

TEST_CASE("a name that only a left-out line sets is no fault of the function") {
    CHECK(says(verdict_on("a.py", needs_start + "for START in 0,:\n    count_islands([[1]])\n")["error"],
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
