#include "fillscope/judging/task_file.hpp"

#include <regex>

#include "fillscope/base/files.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "fillscope/tasks/rules.hpp"
#include "fillscope/toml/section.hpp"

namespace fillscope {

Resources embedded_tasks();

namespace judging {
namespace {

using namespace tasks;

constexpr int task_version = 1;
constexpr std::size_t most_kinds_of_cell = 16;
constexpr int longest_task_side = 100;
/// These texts are written out for every cell, or every board.
constexpr std::size_t longest_cell = 48, longest_input = 1000;
const std::initializer_list<std::string_view> top_keys{
    "task",  "name",     "statement", "functions", "arguments",  "input",     "separator", "no_yes",
    "cells", "cells_as", "compare",   "rule",      "neighbours", "reference", "seconds",   "boards"};

/// One item may stand for a list of one.
std::vector<const toml::node*> items_of_node(const toml::node& node) {
    if (!node.is_array()) return {&node};
    std::vector<const toml::node*> items;
    for (const toml::node& item : *node.as_array()) items.push_back(&item);
    if (items.empty()) throw InputError("this list must not be empty");
    return items;
}

template <class Read>
auto list_of_node(const toml::node& node, const Read& read) {
    std::vector<decltype(read(node))> values;
    for (const toml::node* item : items_of_node(node)) {
        auto value = read(*item);
        if (std::ranges::count(values, value) > 0) throw InputError("this has one item twice");
        values.push_back(std::move(value));
    }
    return values;
}

template <class Table>
auto words_of_node(const toml::node& node, const Table& names) {
    return list_of_node(node, [&](const toml::node& item) {
        return word_of(replaced(text_of_node(item), "color", "colour"), names);
    });
}

std::string text_within(const toml::node& node, std::size_t bytes) {
    std::string text = text_of_node(node);
    if (text.size() > bytes) throw InputError(fmt::format("this text is longer than {} bytes", bytes));
    return text;
}

std::string cell_of_node(const toml::node& node) {
    if (node.is_integer()) return std::to_string(number_of_node(node, -1'000'000, 1'000'000));
    if (!node.is_string() || text_of_node(node).empty())
        throw InputError("a cell is a whole number, or text in quotes");
    return text_within(node, longest_cell);
}

Symbol symbol_of(const Task& task, std::string_view cell) {
    const auto found = std::ranges::find(task.cells, cell);
    if (found != task.cells.end()) return static_cast<Symbol>(found - task.cells.begin());
    throw InputError(
        fmt::format("\"{}\" is not one of the cells: {}", shortened(cell, 20), fmt::join(task.cells, ", ")));
}

Size size_of_node(const toml::node& node) {
    const Size size = parse_size(text_of_node(node));
    if (std::max(size.width, size.height) <= longest_task_side) return size;
    throw InputError(fmt::format("a task's board is at most {0}x{0}", longest_task_side));
}

/// Its cells are parted by spaces, or else are one character each.
std::vector<Symbol> row_of_text(const Task& task, std::string_view text) {
    std::vector<Symbol> row;
    const bool has_spaces =
        std::ranges::count(task.cells, " ") == 0 && text.find(' ') != std::string_view::npos;
    if (has_spaces || std::ranges::count(task.cells, text) > 0) {
        for (const std::string_view cell : split(text, ' ')) {
            if (!cell.empty()) row.push_back(symbol_of(task, cell));
        }
        return row;
    }
    while (!text.empty()) row.push_back(symbol_of(task, to_utf8(take_character(text))));
    return row;
}

Grid<Symbol> board_of_node(const Task& task, const toml::node& node) {
    std::vector<Symbol> cells;
    Size size;
    for (const std::string& line : split_lines(text_of_node(node))) {
        const std::vector<Symbol> row =
            row_of_text(task, std::ranges::count(task.cells, " ") > 0 ? line : trimmed(line));
        if (row.empty()) continue;
        if (size.height > 0 && std::ssize(row) != size.width)
            throw InputError(fmt::format("row {} is not as long as those above it", size.height + 1));
        size = {static_cast<int>(row.size()), size.height + 1};
        cells.insert(cells.end(), row.begin(), row.end());
    }
    Grid<Symbol> grid(checked_size(size.width, size.height));
    std::ranges::copy(cells, grid.values().begin());
    for (const Point start : grid.points()) {
        if (is_allowed(task, {grid, start})) return grid;
    }
    throw InputError(fmt::format("this {} board breaks the other keys of [boards]", to_text(size)));
}

void read_boards(const Section& section, Task& task) {
    for (const std::string_view key : top_keys) {
        if (section.has(key)) section.fail(key, fmt::format("{} belongs above the line `[boards]`", key));
    }
    section.allow_only({"smallest", "largest", "square", "start_on", "once", "also"});
    BoardRules& rules = task.boards;
    section.read("smallest", [&](const auto& node) { rules.smallest = size_of_node(node); });
    section.read("largest", [&](const auto& node) { rules.largest = size_of_node(node); });
    if (rules.smallest.width > rules.largest.width || rules.smallest.height > rules.largest.height)
        section.fail("smallest", "the smallest board does not fit in the largest, " + to_text(rules.largest));
    section.read("square", [&](const toml::node& node) {
        rules.square = truth_of_node(node);
        if (rules.square &&
            (rules.smallest.width != rules.smallest.height || rules.largest.width != rules.largest.height))
            throw InputError("the smallest and largest boards must be square too");
    });
    const auto symbol = [&](const toml::node& item) { return symbol_of(task, cell_of_node(item)); };
    section.read("start_on", [&](const toml::node& node) {
        if (!task.has_start()) throw InputError("the task gives no row, column or cell to start on");
        rules.start_on = list_of_node(node, symbol);
    });
    section.read("once", [&](const toml::node& node) {
        rules.once = list_of_node(node, symbol);
        if (task.cells.size() < rules.once.size() + 2)
            throw InputError("at least two kinds of cell must be left");
        if (rules.largest.area() < rules.once.size())
            throw InputError("these do not fit on the largest board");
    });
    section.read("also", [&](const toml::node& node) {
        for (const toml::node* item : items_of_node(node)) rules.own.push_back(board_of_node(task, *item));
    });
}

void read_cells(const Section& top, Task& task) {
    top.read("cells", [&](const toml::node& node) {
        const std::size_t needed = task.cells.size();
        task.cells = list_of_node(node, cell_of_node);
        if (task.cells.size() < 2 || task.cells.size() > most_kinds_of_cell)
            throw InputError(fmt::format("a task has from 2 to {} kinds of cell", most_kinds_of_cell));
        if (task.rule != nullptr && !task.rule->takes_any_cells() && task.cells.size() != needed)
            throw InputError(fmt::format("the rule {} has {} kinds of cell", task.rule->name, needed));
        const bool are_numbers = std::ranges::all_of(items_of_node(node), &toml::node::is_integer);
        task.spellings = {are_numbers ? Spelling::Numbers : Spelling::Texts};
    });
    top.read("cells_as", [&](const toml::node& node) {
        task.spellings = words_of_node(node, spelling_names);
        for (const std::string& cell : task.cells) {
            if (std::ranges::count(task.spellings, Spelling::Numbers) > 0 &&
                std::to_string(parse_integer(cell).value_or(0)) != cell)
                throw InputError(fmt::format("the cell \"{}\" is not a number", cell));
            if (std::ranges::count(task.spellings, Spelling::Strings) > 0 && shortened(cell, 1) != cell)
                throw InputError(
                    fmt::format("in a string each cell is one character, and \"{}\" is not", cell));
        }
    });
}

void read_input(const toml::node& node, Task& task) {
    task.input = replaced(replaced(text_within(node, longest_input), "{color}", "{colour}"), "\r\n", "\n");
    task.arguments.clear();
    const std::regex blank(R"(\{(\w{0,40})\})");
    for (std::sregex_iterator found(task.input.begin(), task.input.end(), blank), end; found != end;
         ++found) {
        const Argument argument = word_of(found->str(1), argument_names);
        if (argument_names[argument] != found->str(1))
            throw InputError("write " + found->str() + " in lower case");
        if (!task.takes(argument)) task.arguments.push_back(argument);
    }
    task.comparison = Comparison::Words;
}

void read_call(const Section& top, Task& task) {
    if (top.has("input") && top.has("arguments"))
        top.fail("arguments", "a task has `arguments` for a function or `input` for a program, and not both");
    for (const char* key : {"separator", "no_yes"}) {
        if (top.has(key) && !top.has("input"))
            top.fail(key, fmt::format("{} is for a task that has `input`", key));
    }
    top.read("arguments", [&](const auto& node) { task.arguments = words_of_node(node, argument_names); });
    top.read("input", [&](const auto& node) { read_input(node, task); });
    const char* key = top.has("input") ? "input" : "arguments";
    if (!task.takes(Argument::Grid)) top.fail(key, fmt::format("{}: the grid is missing from this", key));
    if (task.rule != nullptr) {
        const Task usual = task_of_rule(task.rule->name);
        const bool has_whole_start =
            task.takes(Argument::Cell) || (task.takes(Argument::Row) && task.takes(Argument::Column));
        if ((usual.has_start() && !has_whole_start) ||
            (usual.takes(Argument::Colour) && !task.takes(Argument::Colour)))
            top.fail(key, fmt::format("{}: the rule {} needs a row and a column{}", key, usual.name,
                                      usual.takes(Argument::Colour) ? ", and a colour" : ""));
    }
    top.read("separator", [&](const auto& node) { task.separator = text_within(node, longest_cell); });
    top.read("no_yes", [&](const toml::node& node) {
        const auto words = list_of_node(node, cell_of_node);
        if (words.size() != 2) throw InputError(R"(this must be two words, like ["NO", "YES"])");
        task.no_and_yes = {words[0], words[1]};
    });
    top.read("compare", [&](const toml::node& node) {
        task.comparison = word_of(text_of_node(node), comparison_names);
        if ((task.comparison >= Comparison::Words) != task.reads_input())
            throw InputError(task.reads_input()
                                 ? "what a program prints is compared by words, last-line or last-number"
                                 : "what a function returns is compared by value, grid or any-order");
    });
}

}  // namespace

Task read_task(std::string_view bytes, const std::filesystem::path& file, const BringFile& bring) {
    const std::string name = file.string();
    const toml::table table = parse_toml(bytes, name, "task");
    const Section top(table, name);
    top.check_version("task", task_version);
    top.allow_only(top_keys);

    Task task{.cells = {"0", "1"}};
    top.read("rule", [&](const auto& node) { task = task_of_rule(lowercase(text_of_node(node))); });
    task.name = file.stem().string();
    top.read("name", [&](const auto& node) { task.name = text_of_node(node); });
    top.read("statement", [&](const auto& node) { task.statement = trimmed(text_of_node(node)); });
    top.read("functions", [&](const toml::node& node) {
        task.functions = list_of_node(node, text_of_node);
        for (const std::string& function : task.functions) {
            if (function.empty() || function.find_first_of(" ().,\t\n") != std::string::npos)
                throw InputError(
                    fmt::format("\"{}\" is not a function's name alone", shortened(function, 40)));
        }
    });
    top.read("reference", [&](const toml::node& node) {
        if (task.rule != nullptr)
            throw InputError("the answers come from a rule or a reference, and not both");
        task.reference = file.parent_path() / text_of_node(node);
        bring(task.reference);
        const Source readable(task.reference);
    });
    top.read("neighbours", [&](const toml::node& node) {
        task.neighbours = static_cast<int>(node.value_exact<std::int64_t>().value_or(0));
        if (task.neighbours != 4 && task.neighbours != 8) throw InputError("this must be 4 or 8");
        if (task.rule == nullptr) throw InputError("this is for a task that has a rule");
    });
    top.read("seconds", [&](const toml::node& node) {
        task.seconds = node.value<double>().value_or(0);
        if (!(task.seconds >= 0.1 && task.seconds <= 600))
            throw InputError("this must be a number from 0.1 to 600");
    });
    read_cells(top, task);
    read_call(top, task);
    if (const toml::table* boards = table["boards"].as_table()) {
        read_boards(Section(*boards, name), task);
    } else if (top.has("boards")) {
        top.fail("boards", "the keys for boards go under a line `[boards]`");
    }
    return task;
}

std::span<const Task> built_in_tasks() {
    static const std::vector<Task> all = [] {
        std::vector<Task> read;
        for (const Rule& rule : rules()) {
            const std::string name = std::string(rule.name) + ".toml";
            read.push_back(read_task(resource(embedded_tasks(), name), name));
        }
        return read;
    }();
    return all;
}

Task task_named(const std::string& name, const std::filesystem::path& folder, const BringFile& bring) {
    std::vector<std::string_view> names;
    for (const Task& task : built_in_tasks()) {
        if (task.name == lowercase(name)) return task;
        names.push_back(task.name);
    }
    std::error_code ignored;
    if (name.find_first_of("./") == std::string::npos &&
        !std::filesystem::is_regular_file(folder / name, ignored))
        throw InputError(fmt::format("\"{}\" is not a task; choose from {}, or give a .toml file", name,
                                     fmt::join(names, ", ")));
    bring(folder / name);
    return read_task(read_file(folder / name, 1 << 20), folder / name, bring);
}

}  // namespace judging
}  // namespace fillscope
