#include "fillscope/tasks/answers.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::tasks {
namespace {

using Json = nlohmann::json;

/// Deeper answers are wrong ones, and comparing them would recurse as deep.
constexpr int deepest_answer = 50;

Json parsed_answer(std::string_view text) {
    const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth <= deepest_answer; };
    return Json::parse(text, is_shallow, false);
}

/// `cell_at(point)` gives a cell's text.
template <class CellAt>
void append_grid(std::string& json, Size size, Spelling spelling, const CellAt& cell_at) {
    for (int y = 0; y < size.height; ++y) {
        json += y == 0 ? '[' : ',';
        std::string row;
        for (int x = 0; x < size.width; ++x) {
            const std::string& cell = cell_at(Point{x, y});
            if (spelling == Spelling::Strings) {
                row += cell;
                continue;
            }
            json += x == 0 ? '[' : ',';
            const bool is_digit = cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9';
            if (spelling == Spelling::Numbers && (is_digit || parse_integer(cell))) {
                json += cell;
            } else {
                json += json_string(cell);
            }
        }
        json += spelling == Spelling::Strings ? json_string(row) : "]";
    }
    json += ']';
}

template <class CellAt>
std::string printed_grid(const Task& task, Size size, const CellAt& cell_at) {
    std::string text;
    for (const Point at : Points{size})
        text += (at.x > 0 ? task.separator : at.y > 0 ? "\n" : "") + cell_at(at);
    return text;
}

/// An argument other than the grid, as a program reads it.
std::string plain_argument(const Task& task, const Input& input, Argument argument) {
    switch (argument) {
        case Argument::Row: return std::to_string(input.start.y);
        case Argument::Column: return std::to_string(input.start.x);
        case Argument::Cell: return fmt::format("{} {}", input.start.y, input.start.x);
        case Argument::Colour: return task.cells[input.colour];
        case Argument::Height: return std::to_string(input.grid.height());
        case Argument::Width: return std::to_string(input.grid.width());
        case Argument::Grid: break;
    }
    return printed_grid(task, input.grid.size(), [&](Point at) { return task.cells[input.grid[at]]; });
}

/// With one form for each value that reads as equal.
Json levelled(Json value) {
    if (value.is_boolean()) return value.get<bool>() ? 1.0 : 0.0;
    if (value.is_number()) return value.get<double>();
    if (value.is_structured()) {
        for (Json& item : value) item = levelled(std::move(item));
    }
    return value;
}

Json in_order(Json value) {
    if (value.is_array()) std::sort(value.begin(), value.end());
    return value;
}

std::optional<std::vector<std::string>> row_in(const Json& row, const std::string& quote) {
    std::vector<std::string> cells;
    if (row.is_string()) {
        for (std::string_view rest = row.get_ref<const std::string&>(); !rest.empty();)
            cells.push_back(fmt::format("{0}{1}{0}", quote, to_utf8(take_character(rest))));
        return cells;
    }
    if (!row.is_array()) return std::nullopt;
    for (const Json& cell : row) {
        if (cell.is_structured()) return std::nullopt;
        cells.push_back(cell.is_string() ? fmt::format("{0}{1}{0}", quote, cell.get_ref<const std::string&>())
                        : cell.is_number() ? fmt::format("{}", cell.get<double>())
                                           : cell.dump());
    }
    return cells;
}

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream(lowercase(text));
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string_view last_number_of(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    text = text.substr(0, text.find_last_of(digits) + 1);
    std::size_t start = text.find_last_not_of("0123456789.") + 1;
    start = std::min(text.find_first_of(digits, start), text.size());
    return text.substr(start > 0 && text[start - 1] == '-' ? start - 1 : start);
}

}  // namespace

std::string standard_input(const Task& task, const Input& input) {
    std::string text = task.input;
    for (const Argument argument : task.arguments)
        text = replaced(text, fmt::format("{{{}}}", argument_names[argument]),
                        plain_argument(task, input, argument));
    return text.ends_with('\n') ? text : text + '\n';
}

std::string arguments_json(const Task& task, const Input& input, Spelling spelling) {
    if (task.reads_input()) return "[" + json_string(standard_input(task, input)) + "]";
    std::string json;
    for (const Argument argument : task.arguments) {
        json += json.empty() ? '[' : ',';
        if (argument == Argument::Grid) {
            append_grid(json, input.grid.size(), spelling,
                        [&](Point at) -> const std::string& { return task.cells[input.grid[at]]; });
        } else if (argument == Argument::Cell) {
            json += fmt::format("[{},{}]", input.start.y, input.start.x);
        } else {
            const std::string plain = plain_argument(task, input, argument);
            json +=
                argument == Argument::Colour && spelling != Spelling::Numbers ? json_string(plain) : plain;
        }
    }
    return json += ']';
}

std::string grid_json(const Grid<std::string>& cells, Spelling spelling) {
    std::string json;
    append_grid(json, cells.size(), spelling, [&](Point at) -> const std::string& { return cells[at]; });
    return json;
}

std::string answer_json(const Task& task, const RuleAnswer& answer) {
    const bool prints = task.reads_input();
    if (const int* number = std::get_if<int>(&answer))
        return prints ? json_string(std::to_string(*number)) : std::to_string(*number);
    if (const bool* truth = std::get_if<bool>(&answer))
        return prints ? json_string(task.no_and_yes[*truth ? 1 : 0]) : *truth ? "true" : "false";
    const auto& cells = std::get<Grid<std::string>>(answer);
    return prints ? json_string(printed_grid(task, cells.size(), [&](Point at) { return cells[at]; }))
                  : grid_json(cells, task.spellings.front());
}

std::optional<Grid<std::string>> grid_in(std::string_view json, const std::string& quote) {
    const Json rows = parsed_answer(json);
    if (!rows.is_array() || rows.empty()) return std::nullopt;
    std::vector<std::string> all;
    std::size_t width = 0;
    for (const Json& row : rows) {
        auto cells = row_in(row, quote);
        if (!cells || cells->empty() || (width > 0 && cells->size() != width)) return std::nullopt;
        width = cells->size();
        std::ranges::move(*cells, std::back_inserter(all));
    }
    Grid<std::string> grid({static_cast<int>(width), static_cast<int>(rows.size())});
    std::ranges::move(all, grid.values().begin());
    return grid;
}

std::optional<std::string> text_in(std::string_view json) {
    const Json value = parsed_answer(json);
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

std::string well_formed(std::string_view json) {
    const Json value = parsed_answer(json);
    return value.is_discarded() ? json_string(json) : value.dump(-1, ' ', true);
}

std::vector<std::string> compared_words(Comparison comparison, std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return words_of(comparison == Comparison::LastNumber ? last_number_of(text)
                    : comparison == Comparison::LastLine ? text.substr(text.rfind('\n') + 1)
                                                         : text);
}

bool agree(const Task& task, std::string_view expected, std::string_view got) {
    if (expected == got) return true;
    if (task.reads_input()) {
        return compared_words(task.comparison, text_in(expected).value_or("")) ==
               compared_words(task.comparison, text_in(got).value_or(""));
    }
    if (task.comparison == Comparison::Grid) {
        const std::string quote = task.spellings == std::vector{Spelling::Texts} ? "\"" : "";
        if (const auto grid = grid_in(expected, quote)) return grid == grid_in(got, quote);
    }
    const Json right = levelled(parsed_answer(expected)), given = levelled(parsed_answer(got));
    return task.comparison == Comparison::AnyOrder ? in_order(right) == in_order(given) : right == given;
}

}  // namespace fillscope::tasks
