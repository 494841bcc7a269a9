#include "fillscope/tasks/inputs.hpp"

#include <cmath>

#include "fillscope/tasks/patterns.hpp"

namespace fillscope::tasks {
namespace {

constexpr std::size_t full_search_budget = 8000;
constexpr std::size_t fewest_inputs = 4000;
constexpr int small_random_side = 7;
constexpr std::size_t fewest_small_random = 1500;
constexpr int large_random_boards = 200;
constexpr std::size_t most_starts_on_own_board = 100;

bool is_listed(const std::vector<Symbol>& symbols, Symbol symbol) {
    return std::ranges::count(symbols, symbol) > 0;
}

bool is_allowed_size(const BoardRules& rules, Size size) {
    return size.width >= rules.smallest.width && size.height >= rules.smallest.height &&
           size.width <= rules.largest.width && size.height <= rules.largest.height &&
           (!rules.square || size.width == size.height);
}

std::vector<Size> sizes_with(const Task& task, int cells) {
    std::vector<Size> sizes;
    for (int height = 1; height <= cells; ++height) {
        const Size size{cells / height, height};
        if (cells % height == 0 && is_allowed_size(task.boards, size)) sizes.push_back(size);
    }
    return sizes;
}

int colours_of(const Task& task) {
    return task.takes(Argument::Colour) ? static_cast<int>(task.cells.size()) : 1;
}

/// The cells that may be on a board any number of times.
std::vector<Symbol> common_cells(const Task& task) {
    std::vector<Symbol> symbols;
    for (std::size_t symbol = 0; symbol < task.cells.size(); ++symbol) {
        if (!is_listed(task.boards.once, static_cast<Symbol>(symbol)))
            symbols.push_back(static_cast<Symbol>(symbol));
    }
    return symbols;
}

void add_each_start(const Task& task, const Grid<Symbol>& grid, std::vector<Input>& inputs) {
    for (const Point start : Points{task.has_start() ? grid.size() : Size{1, 1}}) {
        if (!task.boards.start_on.empty() && !is_listed(task.boards.start_on, grid[start])) continue;
        for (int colour = 0; colour < colours_of(task); ++colour)
            inputs.push_back({grid, start, static_cast<Symbol>(colour)});
    }
}

/// Gives the first `open` cells of `grid` each value in turn.
void add_each_board(const Task& task, Grid<Symbol>& grid, std::size_t open, std::vector<Symbol>& unplaced,
                    std::vector<Input>& inputs) {
    if (unplaced.size() > open) return;
    if (open == 0) return add_each_start(task, grid, inputs);
    for (std::size_t number = 0; number < task.cells.size(); ++number) {
        const auto symbol = static_cast<Symbol>(number);
        const bool is_single = is_listed(task.boards.once, symbol);
        if (is_single && std::erase(unplaced, symbol) == 0) continue;
        grid.values()[open - 1] = symbol;
        add_each_board(task, grid, open - 1, unplaced, inputs);
        if (is_single) unplaced.push_back(symbol);
    }
}

/// Makes inputs of boards, with the choices that are left to chance.
class Dealer {
public:
    Dealer(const Task& task, Seed seed, std::vector<Input>& inputs)
        : task_(task), common_(common_cells(task)), random_(seed), inputs_(inputs) {}

    void deal_own(const Grid<Symbol>& grid) {
        std::vector<Input> all;
        add_each_start(task_, grid, all);
        const std::size_t stride = all.size() / most_starts_on_own_board + 1;
        for (std::size_t index = 0; index < all.size(); index += stride) inputs_.push_back(all[index]);
    }

    void deal_pattern(Size size, const Pattern& is_drawn, bool is_inverse) {
        const Symbol ink = any_but_plain();
        Grid<Symbol> grid(size);
        for (const Point at : grid.points()) grid[at] = is_drawn(at, size) != is_inverse ? ink : common_[0];
        deal(grid, {});
        if (task_.has_start()) deal(grid, {size.width / 2, size.height / 2});
    }

    void deal_random(int longest_side) {
        const Size size = fitted({1 + random_.below(longest_side), 1 + random_.below(longest_side)});
        // Mines must be few for a click to spread, and land much for islands to wind.
        constexpr std::array percents{3, 10, 20, 30, 40, 50, 60, 70, 80, 93};
        const int percent = percents[static_cast<std::size_t>(random_.below(std::ssize(percents)))];
        const bool has_one_ink = random_.chance(50);
        const Symbol ink = any_but_plain();
        Grid<Symbol> grid(size);
        for (Symbol& cell : grid.values())
            cell = !random_.chance(percent) ? common_[0] : has_one_ink ? ink : any_but_plain();
        if (random_.chance(50)) grid.values().front() = grid.values().back() = common_[0];  // A maze's doors.
        deal(std::move(grid), any_point(size));
    }

    /// The nearest size that the task allows.
    Size fitted(Size size) const {
        const auto& [smallest, largest, square, start_on, once, own] = task_.boards;
        size = {std::clamp(size.width, smallest.width, largest.width),
                std::clamp(size.height, smallest.height, largest.height)};
        return square ? Size{size.width, size.width} : size;
    }

private:
    Symbol any_of(std::span<const Symbol> symbols) {
        return symbols[static_cast<std::size_t>(random_.below(static_cast<int>(symbols.size())))];
    }
    Symbol any_but_plain() { return any_of(std::span(common_).subspan(1)); }
    Point any_point(Size size) { return {random_.below(size.width), random_.below(size.height)}; }

    void deal(Grid<Symbol> grid, Point start) {
        const BoardRules& rules = task_.boards;
        for (const Symbol symbol : rules.once) grid[any_point(grid.size())] = symbol;
        if (!rules.start_on.empty() && !is_listed(rules.start_on, grid[start])) {
            const Symbol wanted = any_of(rules.start_on);
            if (is_listed(rules.once, wanted))
                std::ranges::replace(grid.values(), wanted,
                                     is_listed(rules.once, grid[start]) ? grid[start] : common_[0]);
            grid[start] = wanted;
        }
        Input input{std::move(grid), task_.has_start() ? start : Point{},
                    static_cast<Symbol>(random_.below(colours_of(task_)))};
        if (is_allowed(task_, input)) inputs_.push_back(std::move(input));
    }

    const Task& task_;
    std::vector<Symbol> common_;
    Random random_;
    std::vector<Input>& inputs_;
};

void deal_patterns(const Task& task, Dealer& dealer) {
    const auto [width, height] = task.boards.largest;
    const std::array<Size, 12> sizes{{{3, 3},
                                      {4, 4},
                                      {5, 3},
                                      {3, 5},
                                      {5, 5},
                                      {width, 1},
                                      {1, height},
                                      {7, 5},
                                      {5, 7},
                                      {9, 9},
                                      {13, 12},
                                      {width, height}}};
    std::vector<Size> done;
    for (const Size wanted : sizes) {
        const Size size = dealer.fitted(wanted);
        if (std::ranges::count(done, size) > 0) continue;
        done.push_back(size);
        for (const Pattern& pattern : patterns()) {
            for (const bool is_inverse : {false, true}) dealer.deal_pattern(size, pattern, is_inverse);
        }
    }
}

}  // namespace

bool is_allowed(const Task& task, const Input& input) {
    const BoardRules& rules = task.boards;
    return is_allowed_size(rules, input.grid.size()) &&
           (rules.start_on.empty() || is_listed(rules.start_on, input.grid[input.start])) &&
           std::ranges::all_of(rules.once, [&](Symbol symbol) {
               return std::ranges::count(input.grid.values(), symbol) == 1;
           });
}

int cells_within(const Task& task, std::size_t budget) {
    const auto singles = static_cast<int>(task.boards.once.size());
    const auto largest = static_cast<int>(task.boards.largest.area());
    double total = 0;
    for (int cells = 1; cells <= largest; ++cells) {
        const std::size_t shapes = sizes_with(task, cells).size();
        if (shapes == 0) continue;
        double boards = std::pow(static_cast<double>(task.cells.size()) - singles, cells - singles);
        for (int placed = 0; placed < singles; ++placed) boards *= std::max(0, cells - placed);
        total += static_cast<double>(shapes) * boards * (task.has_start() ? cells : 1) * colours_of(task);
        if (total > static_cast<double>(budget)) return cells - 1;
    }
    return largest;
}

std::vector<Input> every_input(const Task& task, int fewest, int most) {
    std::vector<Input> inputs;
    for (int cells = fewest; cells <= most; ++cells) {
        for (const Size size : sizes_with(task, cells)) {
            Grid<Symbol> grid(size);
            std::vector<Symbol> unplaced = task.boards.once;
            add_each_board(task, grid, size.area(), unplaced, inputs);
        }
    }
    return inputs;
}

int fully_tried_cells(const Task& task) {
    return cells_within(task, full_search_budget);
}

std::vector<Input> inputs_for(const Task& task, Seed seed) {
    const int tried = fully_tried_cells(task);
    std::vector<Input> inputs = every_input(task, 1, tried);
    if (tried == static_cast<int>(task.boards.largest.area())) return inputs;

    Dealer dealer(task, seed, inputs);
    for (const Grid<Symbol>& grid : task.boards.own) dealer.deal_own(grid);
    deal_patterns(task, dealer);
    const Size smallest = task.boards.smallest, largest = task.boards.largest;
    const int small_side = small_random_side + std::max(smallest.width, smallest.height) - 1;
    const std::size_t small =
        std::max(fewest_small_random, fewest_inputs - std::min(fewest_inputs, inputs.size()));
    for (std::size_t dealt = 0; dealt < small; ++dealt) dealer.deal_random(small_side);
    const auto first_large = std::ssize(inputs);
    for (int dealt = 0; dealt < large_random_boards; ++dealt)
        dealer.deal_random(std::max(largest.width, largest.height));
    std::stable_sort(inputs.begin() + first_large, inputs.end(), [](const Input& a, const Input& b) {
        return a.grid.size().area() < b.grid.size().area();
    });
    return inputs;
}

}  // namespace fillscope::tasks
