// Holds a function to a built-in task, or to a reference of your own, on thousands of boards:
//
//     CHECK_THAT(judge("islands", count_islands), passes());
//
// It needs no test framework. Link with fillscope::testing. Nothing in `detail` is public.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "fillscope/testing/record.hpp"

namespace fillscope::testing {

class Verdict {
public:
    Verdict(std::size_t boards, std::string failure, std::optional<Recording> recording)
        : boards_(boards), failure_(std::move(failure)), recording_(std::move(recording)) {}

    bool passed() const { return failure_.empty(); }
    /// How many it was tried on.
    std::size_t boards() const { return boards_; }
    /// Empty if it passed. Otherwise it saves the run, and gives the board and the command that opens it.
    std::string report() const;

private:
    std::size_t boards_;
    std::string failure_;
    std::optional<Recording> recording_;
};

namespace detail {

/// A cell is a number or a character.
template <class Cell>
using Rows = std::vector<std::vector<Cell>>;

struct Question {
    std::vector<std::string> rows;
    int row = 0, column = 0;
    char colour = 0;
};

using Answer = std::variant<double, Rows<std::string>>;
using Function = std::function<Answer(const Question&)>;

/// What a task gives after the grid.
enum class More { Nothing, Start, StartAndColour };

struct Adapted {
    More more;
    bool gives_grid;
    Function call;
};

/// `reference` may be null.
Verdict judge(const std::string& task, const Adapted& function, const Adapted* reference);

template <class Cell>
Cell cell_from(char symbol) {
    return static_cast<Cell>(!std::is_same_v<Cell, char> && symbol >= '0' && symbol <= '9' ? symbol - '0'
                                                                                           : symbol);
}

template <class Grid>
Answer grid_answer(const Grid& grid) {
    Rows<std::string> rows;
    for (const auto& row : grid) {
        rows.emplace_back();
        for (const auto cell : row) {
            const bool is_letter = std::is_same_v<decltype(cell), const char> || (cell >= 'A' && cell <= 'Z');
            rows.back().push_back(is_letter ? std::string(1, static_cast<char>(cell)) : std::to_string(cell));
        }
    }
    return rows;
}

/// `with_arguments(function, grid, question)` makes the call.
template <class Grid, class Judged, class WithArguments>
Adapted adapted_call(More more, Judged function, WithArguments with_arguments) {
    using Result = std::decay_t<decltype(with_arguments(function, std::declval<Grid&>(), Question{}))>;
    return {more, !std::is_arithmetic_v<Result>,
            [function, with_arguments](const Question& question) mutable -> Answer {
                Grid grid;
                for (const std::string& symbols : question.rows) {
                    grid.emplace_back(symbols.size(), typename Grid::value_type::value_type{});
                    std::transform(symbols.begin(), symbols.end(), grid.back().begin(),
                                   cell_from<typename Grid::value_type::value_type>);
                }
                if constexpr (std::is_void_v<Result>) {
                    with_arguments(function, grid, question);
                    return grid_answer(grid);
                } else if constexpr (std::is_arithmetic_v<Result>) {
                    return static_cast<double>(with_arguments(function, grid, question));
                } else {
                    return grid_answer(with_arguments(function, grid, question));
                }
            }};
}

/// Tries each kind of grid in turn.
template <class Judged, class Grid, class... Others>
Adapted adapted_for(Judged function) {
    using Cell = typename Grid::value_type::value_type;
    if constexpr (std::is_invocable_v<Judged&, Grid&>) {
        return adapted_call<Grid>(More::Nothing, function,
                                  [](Judged& call, Grid& grid, const Question&) { return call(grid); });
    } else if constexpr (std::is_invocable_v<Judged&, Grid&, int, int>) {
        return adapted_call<Grid>(More::Start, function,
                                  [](Judged& call, Grid& grid, const Question& question) {
                                      return call(grid, question.row, question.column);
                                  });
    } else if constexpr (std::is_invocable_v<Judged&, Grid&, std::vector<int>&>) {
        return adapted_call<Grid>(More::Start, function,
                                  [](Judged& call, Grid& grid, const Question& question) {
                                      std::vector<int> cell{question.row, question.column};
                                      return call(grid, cell);
                                  });
    } else if constexpr (std::is_invocable_v<Judged&, Grid&, int, int, Cell>) {
        return adapted_call<Grid>(
            More::StartAndColour, function, [](Judged& call, Grid& grid, const Question& question) {
                return call(grid, question.row, question.column, cell_from<Cell>(question.colour));
            });
    } else if constexpr (sizeof...(Others) > 0) {
        return adapted_for<Judged, Others...>(function);
    } else {
        static_assert(sizeof...(Others) > 0,
                      "judge() takes a function of a vector<vector<int>>, vector<vector<char>> or "
                      "vector<string>, and then "
                      "the task's row, column and colour; wrap any other in a lambda");
    }
}

template <class Judged>
Adapted adapted(Judged function) {
    return adapted_for<Judged, Rows<int>, Rows<char>, std::vector<std::string>>(function);
}

}  // namespace detail

/// The calls are made in a child process, so one that crashes or never ends is a failure like any other.
/// Throws std::runtime_error if there is no such task, or the function's arguments or result are not the
/// task's.
template <class Judged>
[[nodiscard]] Verdict judge(const std::string& task, Judged function) {
    return detail::judge(task, detail::adapted(function), nullptr);
}

/// The same boards, with the right answers from `reference`. Throws std::runtime_error if that fails.
template <class Judged, class Reference>
[[nodiscard]] Verdict judge(const std::string& task, Judged function, Reference reference) {
    const detail::Adapted right = detail::adapted(reference);
    return detail::judge(task, detail::adapted(function), &right);
}

}  // namespace fillscope::testing
