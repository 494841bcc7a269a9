#include "fillscope/tasks/rules.hpp"

#include <fmt/format.h>

#include <utility>
#include "fillscope/base/error.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::tasks {
namespace {

constexpr std::array<Point, 8> sides_then_corners{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

template <class Visit>
void for_each_neighbour(Size size, Point at, int neighbours, const Visit& visit) {
    for (const Point step : std::span(sides_then_corners).first(static_cast<std::size_t>(neighbours))) {
        if (size.contains(at + step)) visit(at + step);
    }
}

/// Puts in `group` the cells that can be reached from `start`. `takes` must refuse a cell the second time.
template <class Takes>
void spread(std::vector<Point>& group, Size size, Point start, int neighbours, const Takes& takes) {
    group.clear();
    if (takes(start)) group.push_back(start);
    for (std::size_t next = 0; next < group.size(); ++next) {
        for_each_neighbour(size, group[next], neighbours, [&](Point at) {
            if (takes(at)) group.push_back(at);
        });
    }
}

/// Folds `add(total, cells)` over the groups of 1.
template <class Add>
int over_islands(const Task& task, Grid<Symbol> land, const Add& add) {
    int total = 0;
    std::vector<Point> island;
    island.reserve(land.size().area());
    for (const Point start : land.points()) {
        spread(island, land.size(), start, task.neighbours,
               [&](Point at) { return std::exchange(land[at], Symbol{0}) == 1; });
        if (!island.empty()) total = add(total, island);
    }
    return total;
}

RuleAnswer count_islands(const Task& task, const Input& input) {
    return over_islands(task, input.grid, [](int total, const auto&) { return total + 1; });
}

RuleAnswer largest_island(const Task& task, const Input& input) {
    return over_islands(task, input.grid, [](int most, const auto& island) {
        return std::max(most, static_cast<int>(island.size()));
    });
}

RuleAnswer enclosed_cells(const Task& task, const Input& input) {
    const Size inner{std::max(0, input.grid.width() - 2), std::max(0, input.grid.height() - 2)};
    return over_islands(task, input.grid, [&](int total, const auto& island) {
        const bool is_enclosed = std::ranges::all_of(island, [&](Point at) {
            return inner.contains(at - Point{1, 1});
        });
        return total + (is_enclosed ? static_cast<int>(island.size()) : 0);
    });
}

RuleAnswer maze_is_open(const Task& task, const Input& input) {
    const Point goal{input.grid.width() - 1, input.grid.height() - 1};
    return input.grid[goal] == 0 &&
           std::ranges::count(group_at(input.grid, goal, task.neighbours), Point{}) > 0;
}

RuleAnswer group_size(const Task& task, const Input& input) {
    if (input.grid[input.start] == 0) return 0;
    return static_cast<int>(group_at(input.grid, input.start, task.neighbours).size());
}

RuleAnswer painted_grid(const Task& task, const Input& input) {
    Grid<std::string> cells = spelled_cells(task, input.grid);
    for (const Point at : group_at(input.grid, input.start, task.neighbours))
        cells[at] = task.cells[input.colour];
    return cells;
}

RuleAnswer revealed_grid(const Task& task, const Input& input) {
    Grid<std::string> cells = spelled_cells(task, input.grid);
    if (input.grid[input.start] == 1) {
        cells[input.start] = "X";
        return cells;
    }
    Grid<Symbol> is_met(cells.size());
    for (std::vector<Point> pending{input.start}; !pending.empty();) {
        const Point cell = pending.back();
        pending.pop_back();
        int mines = 0;
        for_each_neighbour(cells.size(), cell, task.neighbours, [&](Point at) { mines += input.grid[at]; });
        cells[cell] = mines == 0 ? "B" : std::to_string(mines);
        if (mines > 0) continue;
        for_each_neighbour(cells.size(), cell, task.neighbours, [&](Point at) {
            if (std::exchange(is_met[at], Symbol{1}) == 0) pending.push_back(at);
        });
    }
    return cells;
}

}  // namespace

std::span<const Rule> rules() {
    using A = Argument;
    static const std::array<Rule, 7> table{{
        {"islands", count_islands, "01", {A::Grid}},
        {"largest", largest_island, "01", {A::Grid}},
        {"enclosed", enclosed_cells, "01", {A::Grid}},
        {"maze", maze_is_open, "01", {A::Grid}, Comparison::Value, false},
        {"group", group_size, "012", {A::Grid, A::Row, A::Column}},
        {"paint", painted_grid, "012", {A::Grid, A::Row, A::Column, A::Colour}, Comparison::Grid},
        {"reveal", revealed_grid, "EM", {A::Grid, A::Cell}, Comparison::Grid, false, 8},
    }};
    return table;
}

Task task_of_rule(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Rule& rule : rules()) {
        names.push_back(rule.name);
        if (rule.name != name) continue;
        Task task{.name = std::string(name),
                  .spellings = {rule.cells[0] == '0' ? Spelling::Numbers : Spelling::Texts},
                  .arguments = rule.arguments,
                  .comparison = rule.comparison,
                  .rule = &rule,
                  .neighbours = rule.neighbours};
        for (const char cell : rule.cells) task.cells.emplace_back(1, cell);
        return task;
    }
    throw InputError(fmt::format("\"{}\" is not one of {}", name, fmt::join(names, ", ")));
}

std::vector<Trial> solved_by_rule(const Task& task, std::vector<Input> inputs) {
    std::vector<Trial> trials;
    trials.reserve(inputs.size());
    for (Input& input : inputs) {
        std::string expected = answer_json(task, task.rule->answer(task, input));
        trials.push_back({std::move(input), std::move(expected)});
    }
    return trials;
}

Grid<std::string> spelled_cells(const Task& task, const Grid<Symbol>& grid) {
    Grid<std::string> cells(grid.size());
    for (const Point at : grid.points()) cells[at] = task.cells[grid[at]];
    return cells;
}

std::vector<Point> group_at(const Grid<Symbol>& grid, Point start, int neighbours) {
    Grid<Symbol> is_met(grid.size());
    std::vector<Point> group;
    spread(group, grid.size(), start, neighbours,
           [&](Point at) { return grid[at] == grid[start] && std::exchange(is_met[at], Symbol{1}) == 0; });
    return group;
}

}  // namespace fillscope::tasks
