// What the C++ listings take for granted. Writes to marks and opened are printed.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <tuple>
#include <vector>

using std::deque, std::tie;
using Cell = std::pair<int, int>;
using Cells = std::vector<Cell>;
using Numbers = std::vector<int>;

struct NotingValue {
    int x, y, value;

    operator int() const { return value; }
    void operator=(int next) { std::printf("set%d %d %d\n", value = next, x, y); }
};

constexpr int EMPTY = 0, side = 16;
int width, height, kind, garbage;
int cells[side][side], number[side][side];
bool mine[side][side], flag[side][side];
NotingValue marks[side][side], opened[side][side];
Cells steps;
std::vector<Cells> groups;

void note(const char* what, int x, int y) {
    std::printf("%s %d %d\n", what, x, y);
}

bool inside(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
}

Cells pairs(const Numbers& numbers) {
    Cells made;
    for (unsigned index = 0; index < numbers.size(); index += 2) made.push_back({numbers[index], numbers[index + 1]});
    return made;
}

Cells every_cell() {
    Cells all;
    for (int index = 0; index < width * height; ++index) all.push_back({index % width, index / width});
    return all;
}

void load(int columns, const Numbers& values, const Numbers& flags, const Numbers& order, int garbage_value) {
    width = columns, height = values.size() / columns;
    steps = pairs(order), garbage = garbage_value, groups = {};
    for (auto [x, y] : every_cell()) {
        cells[y][x] = number[y][x] = values[y * width + x];
        mine[y][x] = number[y][x] == -1, flag[y][x] = false, opened[y][x] = {x, y, 0};
    }
    for (auto [x, y] : pairs(flags)) flag[y][x] = true;
    std::puts("#");
}

void print_cells() {
    for (auto [x, y] : every_cell()) std::printf(x + y == 0 ? "%d" : " %d", cells[y][x]);
    std::puts("");
}

Cells around(int x, int y) {
    Cells near;
    for (auto [dx, dy] : steps)
        if (inside(x + dx, y + dy)) near.push_back({x + dx, y + dy});
    return near;
}

Cells marked(int value) {
    Cells found;
    for (auto [x, y] : every_cell())
        if (marks[y][x] == value) found.push_back({x, y});
    return found;
}

void begin_group(int x, int y) {
    for (auto [i, j] : every_cell()) marks[j][i] = {i, j, -1};
    kind = cells[y][x];
}

bool can_start(int x, int y) {
    return cells[y][x] != EMPTY && cells[y][x] != garbage;
}

bool in_a_group(int x, int y) {
    for (const Cells& group : groups)
        for (Cell member : group)
            if (member == Cell{x, y}) return true;
    return false;
}

void game_over() {
    note("lost", 0, 0);
}

void let_blocks_fall() {
    for (int round = 0; round < height; ++round)
        for (auto [x, y] : every_cell())
            if (y > 0 && cells[y][x] == EMPTY) std::swap(cells[y][x], cells[y - 1][x]);
}

void erase(const Cells& group) {
    for (auto [x, y] : group) cells[y][x] = EMPTY;
}

void erase_garbage_beside(const Cells& group) {
    for (auto [x, y] : every_cell())
        for (auto [i, j] : group)
            if (cells[y][x] == garbage && std::abs(x - i) + std::abs(y - j) == 1) cells[y][x] = EMPTY;
}

std::vector<void (*)()> cases;

bool add_case(void (*run)()) {
    cases.push_back(run);
    return true;
}

int main() {
    for (auto run : cases) run();
}

