#include "fillscope/capture/run/sample_boards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

/// It has a square, which a queue reaches twice, and a hook that takes every direction.
constexpr std::string_view islands = "110001 110101 000111 101000 100000";

// clang-format off
constexpr std::array<SampleBoard, 17> sample_boards{{
    {"updateboard minesweep",                      "ME", "EEEEE EEEME EEEEE MEEEE",       true, "0,0"},
    {"surround",                                   "O",  "XXXXX XOXOO XXXOX OXXOX",       true},
    {"battleship",                                 "X",  "X..XX X.... ..X.X ..X..",       true},
    {"nearestexit",                                "+",  "++.++ +...+ +.+.+ +++.+",       true},
    {"exist findwords",                            "",   "ABCEF SFCSG ADEEH",             true},
    {"containscycle",                              "",   "aaaba abaab aaabb",             true},
    {"numislands",                                 "1",  islands,                         true},
    {"",                                           "0",  islands,                         true},
    {"",                                           "#",  "..#.. ..#.# ....# #.#..",       true},
    {"floodfill colorborder paint bucket",         "",   "11100 11010 10111 00011",       false},
    {"oranges",                                    "",   "21101 11011 01110 10012",       false},
    {"wallsandgates islandsandtreasure",           "",   "I-0II III-I I-I-I 0-III",       false},
    {"pacific increasing swim effort traprain",    "",   "1223 3234 2453 6714",           false},
    {"closedisland shortestpath binarymatrix maze haspath", "", "00111 00101 10011 11000 10110", false, "0,0"},
    {"bridge largestisland maxdistance",           "",   "11000 10000 00011 00010 00010", false},
    {"perimeter",                                  "",   "01000 11100 01000 11000",       false},
    {"island enclaves updatematrix farmland",      "",   islands,                         false},
}};
// clang-format on

bool mentions(std::span<const std::string> source, std::string_view parts) {
    return std::ranges::any_of(
        source, [&](const std::string& line) { return holds_one_of(replaced(line, " ", ""), parts); });
}

bool quotes(std::span<const std::string> source, char cell) {
    return mentions(source, fmt::format("'{0}' \"{0}\"", cell));
}

}  // namespace

bool holds_one_of(std::string_view text, std::string_view parts) {
    return std::ranges::any_of(split(parts, ' '), [&](std::string_view part) {
        return !part.empty() && text.find(part) != std::string_view::npos;
    });
}

const SampleBoard* board_named(std::string_view name) {
    const auto found = std::ranges::find_if(
        sample_boards, [&](const SampleBoard& board) { return holds_one_of(name, board.names); });
    return found == sample_boards.end() ? nullptr : &*found;
}

SampleBoard board_for(std::string_view name, std::string_view type, std::span<const std::string> source) {
    const bool is_typed_text = holds_one_of(type, "str char"),
               is_typed_number = holds_one_of(type, "int number");
    const auto quoted = std::ranges::find_if(sample_boards, [&](const SampleBoard& board) {
        return !board.literals.empty() &&
               std::ranges::all_of(board.literals, [&](char cell) { return quotes(source, cell); });
    });
    const SampleBoard* named = board_named(name);
    SampleBoard board = named != nullptr                                    ? *named
                        : quoted != sample_boards.end() && !is_typed_number ? *quoted
                                                                            : sample_boards.back();
    if (board.rows != islands) return board;
    // Islands come as numbers or as texts. The declared type says which, and else what the source compares
    // with.
    if (is_typed_text || is_typed_number) {
        board.is_text = is_typed_text;
    } else if (quotes(source, '1') || quotes(source, '0') ||
               mentions(source, "]==1 ]===1 ]!=1 ]!==1 ]==0 ]===0")) {
        board.is_text = quotes(source, '1') || quotes(source, '0');
    }
    return board;
}

std::string board_json(const SampleBoard& board, bool rows_are_strings) {
    std::vector<std::string> rows;
    for (const std::string_view row : split(board.rows, ' ')) {
        std::vector<std::string> cells;
        for (const char cell : row)
            cells.push_back(board.is_text ? fmt::format("\"{}\"", cell)
                            : cell == '-' ? "-1"
                            : cell == 'I' ? "2147483647"
                                          : std::string(1, cell));
        rows.push_back(rows_are_strings ? fmt::format("\"{}\"", row)
                                        : fmt::format("[{}]", fmt::join(cells, ",")));
    }
    return fmt::format("[{}]", fmt::join(rows, ","));
}

}  // namespace fillscope::capture
