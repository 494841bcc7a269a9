// Small programs of each kind that the window must show.
#pragma once

#include "support/support.hpp"

namespace fillscope::test::programs {

constexpr const char* fibonacci = R"(def fib(n):
    if n < 2:
        return n
    left = fib(n - 1)
    return left + fib(n - 2)
print(fib(4))
)";

constexpr const char* endless = R"(def fact(n):
    return n * fact(n - 1)
fact(5)
)";

/// It writes on a board, but its calls have no cell.
constexpr const char* queens = R"(board = [[0] * 4 for _ in range(4)]
def safe(r, c):
    return not any(board[i][j] for i in range(r) for j in range(4) if abs(j - c) in (0, r - i))
def place(r):
    if r == 4:
        return 1
    ways = 0
    for c in range(4):
        if safe(r, c):
            board[r][c] = 1
            ways += place(r + 1)
            board[r][c] = 0
    return ways
place(0)
)";

/// It counts from 1, and has a caller and a helper.
constexpr const char* one_based = R"(def inside(r, c):
    return 1 <= r <= 2 and 1 <= c <= 3
def fill(grid, r, c):
    if not inside(r, c) or grid[r - 1][c - 1] != '.':
        return
    grid[r - 1][c - 1] = 'o'
    for a, b in (1, 0), (-1, 0), (0, 1), (0, -1):
        fill(grid, r + a, c + b)
def main():
    pond = [list('..#'), list('.##')]
    fill(pond, 1, 1)
main()
)";

constexpr const char* loop = R"(grid = [list('..#'), list('.##')]
def neighbours(r, c):
    yield from ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
todo = [(0, 0)]
while todo:
    r, c = todo.pop()
    if 0 <= r < 2 and 0 <= c < 3 and grid[r][c] == '.':
        grid[r][c] = 'o'
        for cell in neighbours(r, c):
            todo.append(cell)
)";

/// It only defines `soak`.
constexpr const char* water = R"(def soak(grid, r, c):
    if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 1:
        grid[r][c] = 2
        return 1 + sum([soak(grid, r + a, c + b) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))])
    return 0
)";

constexpr const char* group = R"(def group_size(grid, row, column):
    def visit(r, c, kind):
        if r < 0 or r >= len(grid) or c < 0 or c >= len(grid[0]):
            return 0
        if grid[r][c] != kind or kind == 0:
            return 0
        grid[r][c] = 0
        return 1 + visit(r + 1, c, kind) + visit(r - 1, c, kind) + visit(r, c + 1, kind) + visit(r, c - 1, kind)
    return visit(row, column, grid[row][column])
)";

/// Writes a program of two files, and returns the one to run.
inline std::string two_files(const Scratch& scratch) {
    scratch.write("water.py", water);
    return scratch.write("main.py", "from water import soak\nsoak([[1, 1, 0], [1, 0, 1]], 0, 0)\n");
}

inline void save_later(const Scratch& scratch, const std::string& name, const std::string& text) {
    const auto before = std::filesystem::last_write_time(scratch.path(name));
    std::filesystem::last_write_time(scratch.write(name, text), before + std::chrono::seconds(2));
}

}  // namespace fillscope::test::programs
