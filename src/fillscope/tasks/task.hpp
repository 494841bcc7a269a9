// A task: the boards that a function is given, how it is given them, and what counts as its answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "fillscope/base/names.hpp"
#include "fillscope/board/grid.hpp"

namespace fillscope::tasks {

/// A cell, as its place in the task's list of cells. 0 is the plainest.
using Symbol = std::uint8_t;

/// What one call is given. A task's arguments say which parts of it count.
struct Input {
    Grid<Symbol> grid;
    Point start;
    Symbol colour = 0;

    friend bool operator==(const Input&, const Input&) = default;
};

enum class Argument { Grid, Row, Column, Cell, Colour, Height, Width };
constexpr Names<Argument, 7> argument_names{"grid", "row", "column", "cell", "colour", "height", "width"};

/// A row is [0, 1], ["0", "1"] or "01".
enum class Spelling { Numbers, Texts, Strings };
constexpr Names<Spelling, 3> spelling_names{"numbers", "texts", "strings"};

/// The first three are for what a function returns, and the rest for what a program prints.
enum class Comparison { Value, Grid, AnyOrder, Words, LastLine, LastNumber };
constexpr Names<Comparison, 6> comparison_names{"value", "grid",      "any-order",
                                                "words", "last-line", "last-number"};

struct BoardRules {
    Size smallest{1, 1};
    Size largest{30, 30};
    bool square = false;
    std::vector<Symbol> start_on;  ///< Empty for any cell.
    std::vector<Symbol> once;      ///< Each is on every board exactly once.
    std::vector<Grid<Symbol>> own;
};

struct Rule;

struct Task {
    std::string name;
    std::string statement;
    std::vector<std::string> functions;  ///< The names by which it is known. The starter has the first.
    std::vector<std::string> cells;
    std::vector<Spelling> spellings{Spelling::Numbers};
    /// For a program that reads, those that `input` has a blank for.
    std::vector<Argument> arguments{Argument::Grid};
    Comparison comparison = Comparison::Value;
    BoardRules boards;

    /// The right answers come from the reference if there is one, and else from the rule.
    std::filesystem::path reference;
    const Rule* rule = nullptr;
    int neighbours = 4;

    /// Standard input, with blanks such as {grid}. Empty if a function is called.
    std::string input;
    std::string separator = " ";
    std::array<std::string, 2> no_and_yes{"no", "yes"};
    double seconds = 2;  ///< For one board.

    bool reads_input() const { return !input.empty(); }
    bool takes(Argument argument) const { return std::ranges::count(arguments, argument) > 0; }
    bool has_start() const {
        return takes(Argument::Row) || takes(Argument::Column) || takes(Argument::Cell);
    }
};

/// An input with its right answer, as JSON.
struct Trial {
    Input input;
    std::string expected;
};

}  // namespace fillscope::tasks
