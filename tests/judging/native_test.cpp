// Judging C and C++.
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

const std::string islands_c = R"(void sink(char** grid, int h, int w, int r, int c) {
    if (r < 0 || c < 0 || r >= h || c >= w || grid[r][c] != '1') return;
    grid[r][c] = '0';
    sink(grid, h, w, r + 1, c); sink(grid, h, w, r - 1, c); sink(grid, h, w, r, c + 1); sink(grid, h, w, r, c - 1);
}
int numIslands(char** grid, int gridSize, int* gridColSize) {
    int count = 0;
    for (int r = 0; r < gridSize; r++)
        for (int c = 0; c < gridColSize[r]; c++)
            if (grid[r][c] == '1') sink(grid, gridSize, gridColSize[r], r, c), count++;
    return count;
})";

TEST_CASE("a crash of a C function is its board's failure, and the class goes on", "[native]") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const Json verdicts = verdicts_of(
        {scratch.write("right.c", islands_c), scratch.write("loose.c", planted(islands_c, "c >= w", "c > w")),
         scratch.write("endless.c", planted(islands_c, "= '0'", "== '0'")),
         scratch.write("crash.c", planted(islands_c, "return count",
                                          "return count + 1 / (2 - count) * 0 + 4 / (count - 2) / 9")),
         scratch.write("kept.c", planted(islands_c, "int count", "static int count")),
         scratch.write("typo.c", planted(islands_c, "count++", "cuont++")), "--mend"});
    CHECK(verdicts[0].at("verdict") == "passed");
    for (const std::size_t failed : {1, 2, 3, 4}) CHECK(verdicts[failed].at("verdict") == "failed");
    CHECK(says(verdicts[1], "index 1 is out of range for a row of grid"));
    CHECK(says(verdicts[1], "bounds-loose"));
    CHECK(says(verdicts[2], "overflowed the stack"));
    CHECK(says(verdicts[2], "no-visited-check"));
    CHECK(says(verdicts[3], "crashed (Floating point exception)"));
    CHECK(verdicts[4].at("counterexample").at("after").size() == 1);
    CHECK(verdicts[5].at("verdict") == "error");
    CHECK(says(verdicts[5], "line 10: it does not compile"));
}

TEST_CASE("a C++ method may leave its answer in the grid, and have an overload as its helper", "[native]") {
    const std::string paint = R"(#include <vector>
struct Solution {
    void floodFill(std::vector<std::vector<int>>& image, int r, int c, int colour) {
        if (image[r][c] != colour) floodFill(image, r, c, image[r][c], colour);
    }
    void floodFill(std::vector<std::vector<int>>& image, size_t r, size_t c, int old, int colour) {
        if (r >= image.size() || c >= image[0].size() || image[r][c] != old) return;
        image[r][c] = colour;
        for (int step : {-1, 1}) floodFill(image, r + step, c, old, colour), floodFill(image, r, c + step, old, colour);
    }
};
int main() { return 1; })";
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const std::string whole = "using size_t = unsigned long;\n" + paint;
    const Json verdicts = verdicts_of(
        {scratch.write("right.cpp", whole), scratch.write("wrong.cpp", planted(whole, "{-1, 1}", "{1}"))});
    CHECK(verdicts[0].at("verdict") == "passed");
    CHECK_FALSE(says(verdicts[0], "needs 5 arguments"));
    CHECK(verdicts[1].at("verdict") == "failed");
}

TEST_CASE("a starter in C++ or Java builds, and is called as its task asks", "[native]") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    std::vector<std::string> files;
    for (const auto& [task, language] :
         {std::pair{"reveal", "cpp"}, {"maze", "cpp"}, {"paint", "java"}, {"group", "java"}})
        files.push_back(scratch.write(std::string(task) + '.' + language,
                                      run_fillscope({"tasks", task, "--starter", language}).out));
    for (const Json& verdict : verdicts_of(files)) {
        INFO(verdict.dump());
        CHECK(verdict.at("verdict") == "failed");
        CHECK(!verdict.at("counterexample").at("got").is_null());
    }
}

TEST_CASE("a C program that reads starts afresh for each board", "[native]") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const std::string task = scratch.write(
        "rooms.toml",
        "task = 1\nrule = \"islands\"\nseparator = \"\"\ninput = \"{height} {width}\\n{grid}\\n\"\n"
        "[boards]\nlargest = \"3x2\"\n");
    const std::string program = "#include <stdio.h>\n" + islands_c + R"(
char rows[4][4], *grid[4];
int h, widths[4];
int main(void) {
    scanf("%*d %d", widths);
    while (scanf("%s", rows[h]) == 1) grid[h] = rows[h], widths[++h] = widths[0];
    printf("%d\n", numIslands(grid, h, widths));
})";
    const Json verdicts =
        verdicts_of({scratch.write("right.c", program),
                     scratch.write("loose.c", planted(program, "c < 0 || ", "")), "--task", task});
    CHECK(verdicts[0].at("verdict") == "passed");
    CHECK(verdicts[1].at("verdict") == "failed");
    CHECK(says(verdicts[1], "bounds-loose"));
}

}  // namespace
}  // namespace fillscope::test
