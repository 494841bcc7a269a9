// The shapes that C and C++ programs come in, and what is shown of them.
#include "capture/native.hpp"

#include "capture/recording.hpp"

namespace fillscope::test {
namespace {

/// The innermost frame's variables and the globals, as that line is about to run for the last time.
class ValuesByLine {
public:
    explicit ValuesByLine(const NativeRun& run) {
        const auto shown = [&](int step) {
            return nlohmann::json::parse(
                run_fillscope({"show", run.trace(), "--step", std::to_string(step), "--json"}).out);
        };
        for (int step = 0, steps = shown(0).at("steps"); step <= steps; ++step) {
            const nlohmann::json frames = shown(step).at("frames");
            if (!frames.back().at("line").is_number()) continue;
            nlohmann::json& values = by_line_[frames.back().at("line")] = frames.front().at("variables");
            values.update(frames.back().at("variables"));
        }
    }

    std::string operator()(int line, const std::string& name) const {
        return by_line_.at(line).value(name, "(none)");
    }

private:
    std::map<int, nlohmann::json> by_line_;
};

std::string printed_by(const NativeRun& run) {
    Progress progress;
    return output_of(open_trace(run.trace(), progress));
}

TEST_CASE("a LeetCode class needs no main, includes or call", "[native]") {
    const std::string solution = R"(class Solution {
    int rows, columns;
    vector<vector<bool>> seen;
public:
    int numIslands(vector<vector<char>>& grid) {
        rows = grid.size(), columns = grid[0].size();
        seen.assign(rows, vector<bool>(columns));
        auto sink = [&](auto&& self, int r, int c) -> void {
            if (min(r, c) < 0 || r == rows || c == columns || grid[r][c] != '1' || seen[r][c]) return;
            seen[r][c] = true;
            for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) self(self, r + dr, c + dc);
        };
        int count = 0;
        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < columns; ++c)
                if (grid[r][c] == '1' && !seen[r][c]) sink(sink, r, c), ++count;
        return count;
    }
};)";
    const NativeRun sample("islands.cpp", solution);
    CHECK(sample.fill() == "sink 6×5 13");
    CHECK(sample.report.at("result") == "4");

    const Setting compiler("CXX", "clang++");
    const NativeRun called("islands.cpp", solution,
                           {"--call", R"(numIslands([["1","0","1"],["1","0","0"]]))"});
    CHECK(called.fill() == "sink 3×2 3");
    CHECK(called.report.at("result") == "2");
}

TEST_CASE("a LeetCode function in C is given its arrays' sizes", "[native]") {
    const NativeRun run("paint.c", R"(
static void paint(int** image, int rows, int* widths, int r, int c, int old, int colour) {
    if (r < 0 || r >= rows || c < 0 || c >= widths[r] || *(*(image + r) + c) != old) return;
    int* cell = &image[r][c];
    *cell = colour;
    for (register int k = 0; k < 4; k++) paint(image, rows, widths, r + (k == 0) - (k == 1), c + (k == 2) - (k == 3), old, colour);
}
int** floodFill(int** image, int imageSize, int* imageColSize, int sr, int sc, int color, int* returnSize, int** returnColumnSizes) {
    paint(image, imageSize, imageColSize, sr, sc, image[sr][sc], color);
    *returnSize = imageSize;
    *returnColumnSizes = imageColSize;
    return image;
})",
                        {"--call", "floodFill([[1,1,0],[0,1,1]], 0, 0, 5)"});
    CHECK(run.fill() == "paint 3×2 4");
    CHECK(run.report.at("result") == "[[5,5,0],[0,5,5]]");
}

TEST_CASE("a contest program's large arrays are drawn as the boards that they hold", "[native]") {
    const NativeRun macros(
        Files{{"a.cpp", R"(#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define int long long
char g[505][505];
bool seen[505][505];
signed main() {
    ios::sync_with_stdio(false);
    for (int h, w; cin >> h >> w;) {
        memset(seen, 0, sizeof seen);
        rep(i, h) cin >> g[i];
        int count = 0;
        rep(i, h) rep(j, w) if (g[i][j] == '#' && !seen[i][j]) {
            queue<pair<int, int>> q;
            q.push({i, j}), seen[i][j] = true, ++count;
            while (q.size()) {
                auto [r, c] = q.front(); q.pop();
                rep(k, 4) {
                    int y = r + "1102"[k] - '1', x = c + "0211"[k] - '1';
                    if (y >= 0 && x >= 0 && y < h && x < w && g[y][x] == '#' && !seen[y][x]) seen[y][x] = true, q.emplace(y, x);
                }
            }
        }
        cout << count << '\n';
    }
})"},
              {"input", "4 7\n##...##\n.#...#.\n.......\n#######\n3 5\n##..#\n.#...\n.....\n"}});
    CHECK(macros.fill() == "main 5×3 17");
    CHECK(macros.findings().empty());
    CHECK(printed_by(macros) == "3\n2\n");

    const NativeRun from_one(Files{{"a.c", R"(#include <stdio.h>
int g[505][505], n, m;
int open(int r, int c) {
    if (g[r][c] != 1) return 0;
    g[r][c] = 2;
    return 1 + open(r + 1, c) + open(r - 1, c) + open(r, c + 1) + open(r, c - 1);
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
    printf("%d é\n", open(1, 1));
})"},
                                   {"input", "3 5\n1 1 0 0 0\n0 1 1 0 0\n0 0 0 0 0\n"}});
    CHECK(from_one.fill() == "open 5×3 4");
    CHECK(from_one.findings().empty());
    CHECK(printed_by(from_one) == "4 é\n");
}

TEST_CASE("coursework is built with the files of its folder that it needs", "[native]") {
    const NativeRun run(
        Files{{"main.cpp",
               "#include \"field.h\"\nint main() { Field field(3, 4); field.cells[0][3].mine = true; "
               "field.open(2, 0); }\n"},
              {"field.h",
               "struct Cell { bool mine = false, shown = false; void show() { shown = true; } };\n"
               "struct Field { Field(int h, int w); void open(int r, int c); int h, w; Cell** cells; };\n"},
              {"other.cpp", "#include \"field.h\"\nvoid Field::open(int, int) {}\nint main() {}\n"},
              {"broken.cpp", "this is no program"},
              {"the field.cpp", R"(#include "field.h"
Field::Field(int h, int w) : h(h), w(w), cells(new Cell*[h]) { for (int r = 0; r < h; ++r) cells[r] = new Cell[w]; }
void Field::open(int r, int c) {
    if (r < 0 || c < 0 || r >= h || c >= w) return;
    Cell& cell = cells[r][c];
    if (cell.mine || cell.shown) return;
    cell.show();
    open(r + 1, c); open(r - 1, c); open(r, c + 1); open(r, c - 1);
})"}});
    CHECK(run.fill() == "open 4×3 11");
}

TEST_CASE("a fill may keep its cells in any standard container", "[native]") {
    const std::string program = R"(#include <array>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
struct Point { int r, c; };
const vector<string> maze{"..#..", ".#...", "...#."};
const array<array<int, 2>, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
bool is_open(int r, int c) { return r >= 0 && c >= 0 && r < 3 && c < 5 && maze.at(r).at(c) == '.'; }
void with_stack(int r, int c) {
    set<Cell> seen{{r, c}};
    for (stack<Point> todo({{r, c}}); !todo.empty();) {
        const Point at = todo.top();
        todo.pop();
        for (const auto& step : steps) {
            const Point to{at.r + step[0], at.c + step[1]};
            if (is_open(to.r, to.c) && seen.insert({to.r, to.c}).second) todo.push(to);
        }
    }
}
void with_deque(int r, int c) {
    map<Cell, int> distance;
    distance[{r, c}] = 0;
    deque<array<int, 2>> todo;
    todo.push_back({r, c});
    while (!todo.empty()) {
        auto [y, x] = todo.back();
        todo.pop_back();
        for (auto [dy, dx] : steps) {
            if (!is_open(y + dy, x + dx) || distance.count({y + dy, x + dx})) continue;
            distance[{y + dy, x + dx}] = distance[{y, x}] + 1;
            todo.push_front({y + dy, x + dx});
        }
    }
}
void with_heap(int r, int c) {
    int h = 3, w = 5, seen[h][w] = {};
    priority_queue<tuple<int, int, int>> todo;
    todo.emplace(0, r, c);
    while (!todo.empty()) {
        int cost, y, x;
        tie(cost, y, x) = todo.top();
        todo.pop();
        if (!is_open(y, x) || seen[y][x]++) continue;
        for (int k = 0; k < 4; ++k) todo.push({cost - 1, y + steps[k][0], x + steps[k][1]});
    }
})";
    for (const std::string name : {"with_stack", "with_deque", "with_heap"})
        CHECK(NativeRun("maze.cpp", program, {"--call", name + "(0, 0)"}).fill() == name + " 5×3 12");
}

TEST_CASE("a linked queue is a worklist, and a merge sort is no fill", "[native]") {
    const NativeRun linked("linked.c", R"(#include <stdlib.h>
struct Node { int r, c; struct Node* next; } *head, *tail;
int grid[3][5] = {{0, 0, 1, 0, 0}, {0, 0, 0, 0, 1}, {0, 1, 0, 1, 0}};
void add(int r, int c) {
    if (r < 0 || c < 0 || r > 2 || c > 4 || grid[r][c]) return;
    grid[r][c] = 2;
    struct Node* node = calloc(1, sizeof *node);
    node->r = r, node->c = c;
    tail = tail->next = node;
}
int main(void) {
    struct Node* first;
    head = tail = calloc(1, sizeof *head);
    add(0, 0);
    while (head->next) {
        first = head->next;
        add(first->r + 1, first->c); add(first->r - 1, first->c); add(first->r, first->c + 1); add(first->r, first->c - 1);
        free(head);
        head = first;
    }
})");
    CHECK(linked.fill() == "main 5×3 10");

    const NativeRun sort("sort.c", R"(int list[1000] = {5, 2, 8, 1, 9, 3, 7, 4}, spare[1000];
void sort(int low, int high) {
    if (low >= high) return;
    int middle = (low + high) / 2, left = low, right = middle + 1;
    sort(low, middle);
    sort(middle + 1, high);
    for (int k = low; k <= high; k++) spare[k] = right > high || (left <= middle && list[left] < list[right]) ? list[left++] : list[right++];
    for (int k = low; k <= high; k++) list[k] = spare[k];
}
int main(void) { sort(0, 7); })");
    CHECK(sort.report.at("fill").is_null());
    CHECK(sort.report.at("calls") == 15);
}

TEST_CASE("variables are shown truly, however they are changed", "[native]") {
    const NativeRun run("values.cpp", R"(#include <algorithm>
#include <cstring>
#include <map>
#include <string>
#include <vector>
struct Point { int x; char tag; };
int total;
void add(int& sum, const std::string& word) { sum += word.size(); total = sum;
    return; }
int main() {
    int unset, sum = 1; long long large = 1LL << 40; double half = 0.5;
    std::vector<int> list{3, 1, 2}; std::string word = "ab"; char text[8] = "hi";
    std::vector<Point> points(2); std::map<std::string, std::vector<int>> table;
    add(sum, word);
    std::sort(list.begin(), list.end()); int& last = list.back(); last *= 5; list.erase(list.begin());
    word += 'c'; word[0] = 'A'; std::strcat(text, "!"); unset = 0;
    for (Point& point : points) point = {7, 'p'};
    points.push_back(points[0]); points[2].x++; table["k"].push_back(4); std::swap(list[0], sum);
    { int sum = -1; try { throw sum; } catch (int) {} } int row[3] = {3, 2, 1}; std::sort(&row[0], &row[3]); std::vector<int> wiped{1, 2}; std::memset(&wiped[0], 0, 8);
    return 0;
})");
    const ValuesByLine shown(run);
    CHECK(shown(9, "sum") == "3");
    CHECK(shown(9, "total") == "3");
    CHECK(shown(14, "unset") == "(none)");
    CHECK(shown(20, "unset") == "0");
    CHECK(shown(20, "large") == "1099511627776");
    CHECK(shown(20, "half") == "0.5");
    CHECK(shown(20, "list") == "{3, 15}");
    CHECK(shown(20, "sum") == "2");
    CHECK(shown(20, "word") == "\"Abc\"");
    CHECK(shown(20, "text") == "\"hi!\"");
    CHECK(shown(20, "points") == "{Point{x=7, tag='p'}, Point{x=7, tag='p'}, Point{x=8, tag='p'}}");
    CHECK(shown(20, "table") == "{\"k\": {4}}");
    CHECK(shown(20, "row") == "{1, 2, 3}");
    CHECK(shown(20, "wiped") == "{0, 0}");
    CHECK(shown(20, "point") == "(none)");
}

TEST_CASE("a valid program is neither changed nor stopped", "[native]") {
    const NativeRun cpp("odd.cpp", R"(#include <cstdio>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>
struct Noisy { Noisy() {} Noisy(const Noisy&) { puts("copied"); } ~Noisy() { puts("gone"); } };
Noisy make() { return Noisy(); }
std::unique_ptr<int> own() { std::unique_ptr<int> one(new int(1)); return (one); }
template <class F> decltype(auto) pass(F f) { return f(); }
int main() {
    puts(pass([] { return std::string(20, 'p'); }).c_str() + 19);
    make();
    own();
    std::vector<int> reused(4, 7);
    const int* items = reused.data();
    const int sides[] = {2, 3};
    constexpr auto twice = [](int n) { return 2 * n; };
    static_assert(twice(2) == 4);
    std::set<long> keys; keys.insert({1, 2});
    std::map<std::string, int> table; std::string key = "a long key, that is moved"; table[std::move(key)] = 1;
    try { std::map<int, std::string> doomed{{1, "x"}}; doomed.swap(doomed), throw 1; } catch (int) {}
    std::string text = "ab"; text[text.size()] = 0;
    printf("%d %d %zu %zu\n", items[3], sides[1], keys.size(), key.size());
})");
    CHECK(printed_by(cpp) == "p\ngone\n7 3 2 0\n");

    const NativeRun c("odd.c", R"(#include <stdio.h>
#include <stdlib.h>
int stack[8], after[8], grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
struct Row { int length, items[1]; };
int main(void) {
    int *top = stack, sum = 0;
    while (top < stack + 8) *top++ = 5;
    for (int k = 0; k < 6; k++) sum += *(*grid + k);
    struct Row* row = malloc(sizeof *row + 3 * sizeof(int));
    row->items[3] = 9;
    printf("%d %d %d\n", top[-1], sum, row->items[3]);
})");
    CHECK(printed_by(c) == "5 21 9\n");
}

TEST_CASE("a board may lie in one allocation, and its cells may be bit-fields", "[native]") {
    const std::string program = R"(#include <stdlib.h>
struct Cell { unsigned wall : 1, seen : 1; };
struct Field { int h, w; char cells[]; }* field;
struct Cell* rows[3];
void by_rows(int r, int c) {
    if (r < 0 || c < 0 || r > 2 || c > 4 || rows[r][c].wall || rows[r][c].seen) return;
    struct Cell* cell = &rows[r][c];
    cell->seen = 1;
    by_rows(r + 1, c); by_rows(r - 1, c); by_rows(r, c + 1); by_rows(r, c - 1);
}
void flat(int r, int c) {
    if (r < 0 || c < 0 || r > 2 || c > 4 || field->cells[r * 5 + c]) return;
    field->cells[r * 5 + c] = 2;
    flat(r + 1, c); flat(r - 1, c); flat(r, c + 1); flat(r, c - 1);
}
int main(void) {
    struct Cell* all = calloc(15, sizeof *all);
    field = calloc(1, sizeof *field + 15);
    for (int r = 0; r < 3; r++) rows[r] = all + 5 * r, rows[r][3].wall = field->cells[5 * r + 3] = 1;
    by_rows(0, 0);
    flat(0, 0);
})";
    for (const std::string name : {"by_rows", "flat"})
        CHECK(NativeRun("one.c", program, {"--function", name}).fill() == name + " 5×3 9");
}

TEST_CASE("a fill that prints its grid at every cell still has its board", "[native]") {
    const NativeRun run("show.c", R"(#include <stdio.h>
char grid[5][8] = {"#######", "#..#..#", "#.....#", "##.#.##", "#######"};
void fill(int r, int c) {
    if (grid[r][c] != '.') return;
    grid[r][c] = 'o';
    for (int y = 0; y < 5; y++) for (int x = 0; x < 7; x++) putchar(grid[y][x]);
    fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1);
}
int main(void) { fill(2, 2); })");
    CHECK(run.fill() == "fill 7×5 11");
}

TEST_CASE("work that outgrows its share runs quietly, and the fill still sees its results", "[native]") {
    const Trace trace = recorded("large.c", R"(#include <stdio.h>
#include <stdlib.h>
int** grid;
int fill(int r, int c) {
    if (r < 0 || c < 0 || r > 59 || c > 59 || grid[r][c]) return 0;
    grid[r][c] = 2;
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
int main(void) {
    grid = malloc(60 * sizeof *grid);
    for (int r = 0; r < 60; r++) grid[r] = calloc(60, sizeof(int));
    for (int r = 0; r < 60; r++)
        for (int c = 0; c < 60; c++) grid[r][c] = r < 58 || c < 57;
    printf("%d\n", fill(59, 59));
})",
                                 {.timeout_seconds = 600, .log_limit = 1 << 20});
    CHECK(output_of(trace) == "6\n");
    CHECK_THAT(said_of(trace), Catch::Contains("grid (60×60") && Catch::Contains("the loop on line 13"));
    CHECK(std::ranges::count_if(events_of(trace, EventKind::Write), &Event::fills) == 6);
}

}  // namespace
}  // namespace fillscope::test
