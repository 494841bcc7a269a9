// Each finding and ending in C and in C++. The programs include nothing, so that they build quickly as
// either.
#include "capture/native.hpp"

namespace fillscope::test {
namespace {

/// The test is on line 4, the mark on 5, and the calls on 6 and 7.
const std::string right_fill = R"(enum { H = 3, W = 5 };
int grid[H][W] = {{0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 0, 0}};
void fill(int r, int c) {
    if (r < 0 || c < 0 || r >= H || c >= W || grid[r][c] != 0) return;
    grid[r][c] = 7;
    fill(r + 1, c); fill(r - 1, c);
    fill(r, c + 1); fill(r, c - 1);
    char large_frame[4000]; }
int main(void) { fill(1, 1); }
)";

std::string with(std::string program, const std::vector<std::pair<std::string, std::string>>& changes) {
    for (const auto& [right, wrong] : changes) {
        REQUIRE(contains(program, right));
        program = replaced(program, right, wrong);
    }
    return program;
}

TEST_CASE("a fault in a recursive fill is named in C and C++", "[native]") {
    const std::string name = GENERATE("fill.c", "fill.cpp");
    const auto found = [&](const std::vector<std::pair<std::string, std::string>>& changes) {
        return NativeRun(name, with(right_fill, changes)).findings();
    };
    const NativeRun right(name, right_fill);
    CHECK(right.fill() == "fill 5×3 12");
    CHECK(right.findings().empty());
    CHECK(found({{"grid[r][c] = 7;", ""}}) == "no-visited-check proved 4");
    CHECK(found({{"= 7", "= 0"}}) == "same-colour proved 4");
    CHECK(found({{"c < 0", "c <= 0"}}) == "bounds-tight suggested 4");
    CHECK(found({{"fill(r - 1, c);", ""}}).starts_with("missing-direction suggested"));
    CHECK(found({{"r >= H || c >= W", "r >= 5 || c >= 3"}}).starts_with("axes-swapped suggested"));
    CHECK(found({{"fill(r + 1, c); fill(r - 1, c);",
                  "static const int step[] = {-1, 0, 1, 0, -1}; for (int k = 0; k < 4; k++) {"},
                 {"fill(r, c + 1); fill(r, c - 1);",
                  "int y = r + step[k], x = c + step[k + 1];\n"
                  "if (y < 0 || x < 0 || y >= H || x >= W || grid[y][x]) continue;\nfill(y, x); return; }"}})
              .starts_with("early-return suggested"));
    CHECK(found({{"H = 3, W = 5", "H = 60, W = 60"}}).starts_with("too-deep proved"));
    CHECK(found({{"int grid[H][W] = {{0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 0, 0}};",
                  "int row[W]; int* grid[H] = {row, row, row};"}})
              .starts_with("aliased-rows proved"));
    CHECK(found({{"int grid[H][W] = {{0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 0, 0}};",
                  "int grid[H * W] = {0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0};"},
                 {"r < 0 || c < 0 || r >= H || c >= W || grid[r][c]", "r < 0 || r >= H * W || grid[r]"},
                 {"grid[r][c] =", "grid[r] ="},
                 {"int r, int c", "int r"},
                 {"fill(r + 1, c); fill(r - 1, c);", "fill(r + W); fill(r - W);"},
                 {"fill(r, c + 1); fill(r, c - 1);", "fill(r + 1); fill(r - 1);"},
                 {"fill(1, 1)", "fill(6)"}})
              .starts_with("row-wrap proved"));
}

TEST_CASE("marks that come late or stay too long are named in C and C++", "[native]") {
    const std::string name = GENERATE("fill.c", "fill.cpp");
    const NativeRun late(name, R"(int seen[4][5];
struct Cell { int r, c; } queue[400];
int main(void) {
    int head = 0, tail = 1, step[] = {0, 1, 0, -1, 0};
    while (head < tail) {
        int r = queue[head].r, c = queue[head].c;
        head++;
        seen[r][c] = 1;
        for (int k = 0; k < 4; k++) {
            int y = r + step[k], x = c + step[k + 1];
            if (y < 0 || x < 0 || y >= 4 || x >= 5 || seen[y][x]) continue;
            queue[tail].r = y;
            queue[tail].c = x;
            tail++;
        }
    }
})");
    CHECK(late.fill() == "main 5×4 20");
    CHECK(late.findings().starts_with("late-mark proved"));

    const NativeRun stale(
        name, R"(int seen[2][3], one[2][3] = {{1, 1, 0}, {1, 0, 1}}, two[2][3] = {{1, 1, 1}, {1, 0, 0}};
void sink(int grid[][3], int r, int c) {
    if (r < 0 || c < 0 || r > 1 || c > 2 || !grid[r][c] || seen[r][c]) return;
    seen[r][c] = 1;
    sink(grid, r + 1, c); sink(grid, r - 1, c); sink(grid, r, c + 1); sink(grid, r, c - 1);
}
void sweep(int grid[][3]) {
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < 3; c++)
            if (grid[r][c] && !seen[r][c]) sink(grid, r, c);
}
int main(void) { sweep(one); sweep(two); })");
    CHECK(stale.findings().starts_with("stale-state suggested"));
}

TEST_CASE("an index out of range is stopped before it is used", "[native]") {
    const std::string name = GENERATE("fill.c", "fill.cpp");
    // The first is still inside the whole array, where nothing else would notice it.
    const NativeRun column(
        name, with(right_fill, {{"c >= W", "c > W"}, {"return;\n", "return;\r\n"}, {"};\n", "};\r"}}));
    CHECK(column.findings() == "bounds-loose proved 4");
    CHECK(column.report.at("message") == "index 5 is out of range for a row of grid, whose length is 5");
    CHECK(column.report.at("findings").at(0).at("cell").at(0) == 5);
    const NativeRun row(name, with(right_fill, {{"r < 0 || ", ""},
                                                {"(int r,", "(int grid[][W], int r,"},
                                                {"fill(r", "fill(grid, r"},
                                                {"fill(1", "fill(grid, 1"}}));
    CHECK(row.findings() == "bounds-loose proved 4");
    CHECK(row.report.at("findings").at(0).at("cell").at(1) == -1);
}

TEST_CASE("every ending of a C or C++ program keeps the trace", "[native]") {
    const std::string name = GENERATE("fill.c", "fill.cpp");
    const auto ending_with = [&](const std::string& code) {
        return with(right_fill, {{"fill(1, 1);", "fill(1, 1);\n" + code}});
    };
    const NativeRun crash(name, ending_with("int* nowhere = 0; *nowhere = 1;"));
    CHECK(crash.report.at("ending") == "crashed");
    CHECK(crash.report.at("message") == "Segmentation fault");
    CHECK(crash.fill() == "fill 5×3 12");

    const NativeRun endless(name, ending_with("for (int k = 0; k < 1; k *= 1) {}"), {"--timeout", "0.5"});
    CHECK(endless.report.at("ending") == "limit");
    CHECK(endless.fill() == "fill 5×3 12");

    const NativeRun runaway(name,
                            "int down(int n) { char large_frame[4000];\n    return n * down(n - 1);\n}\nint "
                            "main(void) { return down(3); }\n");
    CHECK(runaway.report.at("ending") == "stack-overflow");
    CHECK(runaway.findings() == "no-base-case proved 2");

    if (name != "fill.cpp") return;
    const NativeRun thrown(
        name, "#include <stdexcept>\n" + ending_with("throw std::runtime_error(\"no way out\");"));
    CHECK(thrown.report.at("ending") == "exception");
    CHECK(thrown.report.at("message") == "std::runtime_error: no way out");
    CHECK(thrown.fill() == "fill 5×3 12");
}

TEST_CASE("what stops a C or C++ program being built is told truly", "[native]") {
    const auto said = [](const std::string& name, const std::string& text,
                         const std::vector<std::string>& words = {}) {
        return NativeRun(name, text, words).said;
    };
    CHECK_THAT(said("a.c", with(right_fill, {{"= 7", "= seven"}})),
               Catch::Contains("a.c, line 5: it does not compile: ") && Catch::Contains("seven"));
    CHECK_THAT(said("a.cpp", "int helper();\nint main() { return helper(); }"),
               Catch::Contains("undefined reference"));
    CHECK_THAT(said("a.cpp", "\n#include \"absent.h\"\nint main() {}"),
               Catch::Contains("a.cpp, line 2: it does not compile: "));
    CHECK_THAT(said("a.cpp", "int main() { int fsr_frame = 0; return fsr_frame; }"),
               Catch::Contains("the fault is ours"));
    CHECK_THAT(said("a.c", right_fill, {"--call", "fill(1)"}),
               Catch::Contains("fill takes 2 of those arguments, and is given 1"));
    CHECK_THAT(said("a.c", right_fill, {"--call", "fill(1, [2])"}),
               Catch::Contains("[2] is given where a number belongs"));
    CHECK_THAT(said("a.c", right_fill, {"--call", "fill(r, c)"}), Catch::Contains("must be JSON"));
    {
        const Setting library("FILLSCOPE_LIBCLANG", "/absent/libclang.so");
        CHECK_THAT(said("a.c", right_fill),
                   Catch::Contains("cannot find libclang") && Catch::Contains("install"));
    }
    const Setting path("PATH", "/absent");
    CHECK_THAT(said("a.cpp", right_fill), Catch::Contains("install g++ or clang++"));
    CHECK_THAT(said("A.java", "class A {}"), Catch::Contains("install a JDK"));
}

}  // namespace
}  // namespace fillscope::test
