#include "fillscope/capture/run/sample_call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

struct SampleBoard {
    /// Parts of the names of the functions that it suits, in lower case and without underscores.
    std::string_view names;
    /// Cells whose being quoted in the source shows that it suits.
    std::string_view literals;
    std::string_view rows;
    bool is_text;  ///< Otherwise each cell is a digit, or - for -1 and I for the largest int.
    std::string_view start = "1,1";
    std::string_view goal = "3,4";
};

// clang-format off
constexpr SampleBoard islands{"", "", "110001 110100 000110 011000 000011", false};
constexpr std::array<SampleBoard, 16> sample_boards{{
    {"updateboard minesweep", "ME", "EEEEE EEEME EEEEE MEEEE", true, "0,0"},
    {"surround", "XO", "XXXXX XOOXO XXOXX OOXOX", true},
    {"battleship", "X", "X..XX X.... ..X.X ..X..", true},
    {"nearestexit", "+", "++.++ +...+ +.+.+ +++.+", true},
    {"exist findwords", "", "ABCEF SFCSG ADEEH", true},
    {"containscycle", "", "aaaba abaab aaabb", true},
    {"numislands", "1", islands.rows, true},
    {"", "0", islands.rows, true},
    {"", "#", "..#.. ..#.# ....# #.#..", true},
    {"floodfill colorborder paint bucket", "", "11100 11010 10111 00011", false},
    {"oranges", "", "21101 11011 01110 10012", false},
    {"wallsandgates islandsandtreasure", "", "I-0II III-I I-I-I 0-III", false},
    {"pacific longestincreasing swim effort traprain heights peak gold fish", "", "1223 3234 2453 6714", false},
    {"closedisland shortestpath binarymatrix haspath shortestdistance maze", "", "00111 00101 10011 11000 10110", false, "0,0"},
    {"bridge largestisland maxdistance", "", "11000 10000 00011 00010 00010", false},
    {"perimeter", "", "01000 11100 01000 11000", false},
}};
// clang-format on

std::string plain_name(std::string_view name) {
    return replaced(lowercase(name), "_", "");
}

bool is_one_of(const std::string& name, std::string_view names) {
    return std::ranges::count(split(names, ' '), name) > 0;
}

bool holds_one_of(const std::string& name, std::string_view parts) {
    return std::ranges::any_of(split(parts, ' '), [&](std::string_view part) {
        return !part.empty() && name.find(part) != std::string::npos;
    });
}

bool quotes(std::span<const std::string> source, char cell) {
    return std::ranges::any_of(source, [&](const std::string& line) {
        return holds_one_of(line, fmt::format("'{0}' \"{0}\"", cell));
    });
}

SampleBoard board_for(const RawLog& log, const RawFunction& function, const std::string& type) {
    const std::span<const std::string> source = log.files()[function.file].lines;
    const std::string name = plain_name(function.name);
    const bool is_typed_text = holds_one_of(type, "str char"),
               is_typed_number = holds_one_of(type, "int number");
    const auto is_quoted = [&](const SampleBoard& board) {
        return !board.literals.empty() &&
               std::ranges::all_of(board.literals, [&](char cell) { return quotes(source, cell); });
    };
    const auto* named = std::ranges::find_if(sample_boards, [&](const SampleBoard& board) {
        return holds_one_of(name, board.names) ||
               (name == "solve" && board.literals == "XO" && quotes(source, 'O'));
    });
    const auto* quoted =
        is_typed_number ? sample_boards.end() : std::ranges::find_if(sample_boards, is_quoted);
    SampleBoard board = named != sample_boards.end()    ? *named
                        : quoted != sample_boards.end() ? *quoted
                                                        : islands;
    // Islands come as numbers or as texts, and the source knows which.
    if (board.rows == islands.rows)
        board.is_text =
            quotes(source, '1') || quotes(source, '0')
                ? !is_typed_number
                : is_typed_text && !holds_one_of(fmt::format("{}", fmt::join(source, "")), "==1 ==0");
    return board;
}

std::string board_json(const SampleBoard& board, bool rows_are_strings) {
    std::vector<std::string> rows;
    for (const std::string_view row : split(board.rows, ' ')) {
        std::vector<std::string> cells;
        for (const char cell : row) {
            cells.push_back(board.is_text ? fmt::format("\"{}\"", cell)
                            : cell == '-' ? "-1"
                            : cell == 'I' ? "2147483647"
                                          : std::string(1, cell));
        }
        rows.push_back(rows_are_strings ? fmt::format("\"{}\"", row)
                                        : fmt::format("[{}]", fmt::join(cells, ",")));
    }
    return fmt::format("[{}]", fmt::join(rows, ","));
}

bool is_grid(const std::string& name, const std::string& type) {
    return holds_one_of(type, "[list[ [][] [str]")
               ? !holds_one_of(name, "words")
               : holds_one_of(name,
                              "grid board image matrix maze rooms heights land field screen picture canvas "
                              "forest iswater") ||
                     is_one_of(name, "mat a arr g map img pixels");
}

std::optional<std::string> argument_for(const std::string& name, const std::string& type,
                                        const SampleBoard& board) {
    const std::vector<std::string_view> start = split(board.start, ','), rows = split(board.rows, ' ');
    if (is_one_of(name, "sr r row i y r0 startrow starty sy")) return std::string(start[0]);
    if (is_one_of(name, "sc c col column j x c0 startcol startx sx")) return std::string(start[1]);
    if (is_one_of(name, "click start entrance source src pos position point"))
        return fmt::format("[{}]", board.start);
    if (is_one_of(name, "destination end goal dest")) return fmt::format("[{}]", board.goal);
    if (is_one_of(name, "m rows height")) return std::to_string(rows.size());
    if (is_one_of(name, "n cols columns width")) return std::to_string(rows[0].size());
    if (holds_one_of(name, "old prev")) return "1";
    if (holds_one_of(name, "color colour new replacement")) return "2";
    if (name == "word") return "\"ABCCED\"";
    if (name == "words") return R"(["ABC","SEE","FAD"])";
    if (type == "int" || type == "number" || name == "k") return "1";
    return std::nullopt;
}

std::optional<std::string> call_of(const RawLog& log, const RawFunction& function) {
    const std::span<const Parameter> parameters =
        std::span(function.parameters)
            .subspan(function.is(FunctionFlag::Bound) && !function.parameters.empty() ? 1 : 0);
    const auto name_of = [&](const Parameter& parameter) {
        return plain_name(log.text(parameter.name).text);
    };
    const auto type_of = [&](const Parameter& parameter) { return lowercase(log.text(parameter.type).text); };
    const auto first_grid = std::ranges::find_if(
        parameters, [&](const Parameter& each) { return is_grid(name_of(each), type_of(each)); });
    const SampleBoard board =
        board_for(log, function, first_grid == parameters.end() ? "" : type_of(*first_grid));
    const bool is_known = std::ranges::any_of(sample_boards, [&](const SampleBoard& each) {
        return holds_one_of(plain_name(function.name), each.names);
    });
    if (first_grid == parameters.end() && (parameters.size() < 2 && !is_known)) return std::nullopt;

    std::vector<std::string> arguments;
    for (const Parameter& parameter : parameters) {
        const std::string name = name_of(parameter), type = type_of(parameter);
        const bool leads = is_known && first_grid == parameters.end() && arguments.empty() &&
                           !is_one_of(name, "r row i x y");
        const bool has_strings = type.ends_with("list[str]") || type == "string[]";
        const auto argument =
            is_grid(name, type) || leads ? board_json(board, has_strings) : argument_for(name, type, board);
        // What is left is likely to have defaults, such as a set of visited cells.
        if (!argument && first_grid < parameters.begin() + std::ssize(arguments) &&
            holds_one_of(log.source_of(function).front(), name + "="))
            break;
        if (!argument) return std::nullopt;
        arguments.push_back(*argument);
    }
    if (arguments.empty()) return std::nullopt;
    const bool needs_class = !function.class_name.empty() && function.class_name != "Solution";
    return fmt::format(
        "{}{}({})",
        needs_class ? fmt::format("{}{}().", log.is_python() ? "" : "new ", function.class_name) : "",
        function.name, fmt::join(arguments, ", "));
}

}  // namespace

std::optional<std::string> sample_call(const RawLog& log, std::string_view wanted) {
    std::optional<std::string> best;
    std::tuple<bool, bool, bool, bool> best_claim;
    for (const RawFunction& function : log.functions()) {
        const bool is_reachable = !function.is(FunctionFlag::Module) &&
                                  !function.is(FunctionFlag::Anonymous) &&
                                  !function.is(FunctionFlag::Nested) && function.name != "constructor" &&
                                  !function.name.starts_with("__");
        const auto call =
            is_reachable && !log.source_of(function).empty() ? call_of(log, function) : std::nullopt;
        if (!call) continue;
        const bool names_wanted = std::ranges::any_of(
            log.source_of(function), [&](const std::string& line) { return holds_one_of(line, wanted); });
        const bool is_known = std::ranges::any_of(sample_boards, [&](const SampleBoard& each) {
            return each.names.find(plain_name(function.name)) != std::string::npos;
        });
        const std::tuple claim(names_wanted, !function.is(FunctionFlag::CalledByName), is_known,
                               function.class_name == "Solution");
        // Of two that are alike, the later replaces the earlier, as it does in the program.
        if (!best || claim > best_claim || (claim == best_claim && best->starts_with(function.name + "(")))
            std::tie(best, best_claim) = std::pair(call, claim);
    }
    return best;
}

}  // namespace fillscope::capture
