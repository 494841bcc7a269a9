// Holding a C++ function to a task.
#include "fillscope/testing/judge.hpp"

#include <unistd.h>

#include <csignal>

#include "fillscope/testing/matchers.hpp"
#include "support/support.hpp"

namespace fillscope::test::judged {

using testing::judge;
using Numbers = std::vector<std::vector<int>>;

template <class Grid>
void sink(Grid& grid, int row, int column, bool goes_left) {
    const testing::Call call(column, row);
    if (row < 0 || column < 0 || row >= std::ssize(grid) || column >= std::ssize(grid[0]) ||
        grid[row][column] % 2 == 0)
        return;
    testing::filled(column, row);
    --grid[row][column];
    sink(grid, row + 1, column, goes_left);
    sink(grid, row - 1, column, goes_left);
    sink(grid, row, column + 1, goes_left);
    if (goes_left) sink(grid, row, column - 1, goes_left);
}

template <class Grid, bool goes_left = true>
int islands(Grid& grid) {
    int count = 0;
    for (int row = 0; row < std::ssize(grid); ++row) {
        for (int column = 0; column < std::ssize(grid[0]); ++column) {
            if (grid[row][column] % 2 == 0) continue;
            ++count;
            sink(grid, row, column, goes_left);
        }
    }
    return count;
}

std::string report_of(const testing::Verdict& verdict) {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const auto matcher = testing::passes();
    CHECK_FALSE(matcher.match(verdict));
    std::string report = matcher.describe();
    const std::string trace = std::filesystem::directory_iterator(scratch.folder())->path().string();
    CHECK(contains(report, "fillscope '" + trace + "' --step "));
    CHECK(run_fillscope({"show", trace}).status == 0);
    UNSCOPED_INFO(report);
    return report;
}

TEST_CASE("a right function passes, with each kind of grid") {
    CHECK_THAT(judge("islands", islands<Numbers>), testing::passes());
    CHECK_THAT(judge("islands", islands<std::vector<std::vector<char>>>), testing::passes());
    CHECK(judge("islands", islands<std::vector<std::string>>).boards() > 3000);
}

TEST_CASE("a failure gives the smallest board, and the command that opens it") {
    const std::string report = report_of(judge("islands", islands<Numbers, false>));
    CHECK(contains(report, "board    expected    got\n 0 1      1           2\n 1 1\n"));
    CHECK(contains(report, "missing-direction"));
    CHECK(contains(report_of(judge("reveal", [](std::vector<std::string>&, const std::vector<int>&) {})),
                   "gives E at row 0, column 0, which should be B"));
}

TEST_CASE("a function that crashes, throws, never ends or keeps state fails the check and not the test run") {
    const std::string crash = report_of(judge(
        "islands", [](Numbers& grid) { return grid.size() > 1 ? std::raise(SIGSEGV) : islands(grid); }));
    CHECK(contains(crash, "It crashed"));
    CHECK(contains(crash, "No steps could be kept"));
    CHECK(contains(report_of(judge("group", [](const Numbers& grid, int, int) { return grid.at(1).at(0); })),
                   "It threw an exception"));
    CHECK(contains(report_of(judge("maze", [](const Numbers&) { return pause() > 0; })), "It did not end"));
    const auto keeps = [total = 0](Numbers& grid) mutable { return total += islands(grid); };
    const std::string erratic = report_of(judge("islands", keeps));
    CHECK(contains(erratic, "After 1 earlier call"));
    CHECK(contains(erratic, "An index out of range"));
}

TEST_CASE("a reference gives the answers, and is blamed if it fails") {
    CHECK_THAT(judge("islands", islands<Numbers, false>, islands<std::vector<std::string>, false>),
               testing::passes());
    CHECK_FALSE(judge("islands", islands<Numbers>, islands<Numbers, false>).passed());
    CHECK_THROWS_WITH(
        judge("islands", islands<Numbers>, [](const Numbers& grid) { return grid.at(1).at(0); }).passed(),
        Catch::Matchers::StartsWith("the reference is at fault"));
    CHECK_THROWS_WITH(judge("paint", islands<Numbers>).passed(),
                      Catch::Matchers::EndsWith("a column and a colour"));
}

}  // namespace fillscope::test::judged
