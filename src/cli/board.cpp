// fillscope board: says what a board file holds.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "cli/board_case.hpp"
#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/board/openings.hpp"
#include "fillscope/formats/read_board.hpp"

namespace fillscope::cli {
namespace {

template <class T>
void print_number_grid(JsonObject& json, std::string_view name, const Grid<T>& grid) {
    std::ostream& out = json.key(name);
    std::string row;
    for (const Point at : grid.points()) {
        row.append(at.x > 0 ? "," : at.y > 0 ? ",[" : "[[").append(std::to_string(grid[at]));
        if (at.x + 1 == grid.width()) out << std::exchange(row, "") << ']';
    }
    out << ']';
}

void print_minefield_json(const Board& field, JsonObject& json) {
    const Grid<std::int8_t> numbers = mine_numbers(field);
    const Effort effort = effort_to_clear(numbers);
    json.number("mines", count_mines(field));
    print_number_grid(json, "numbers", numbers);
    json.number("openings", effort.openings);
    json.number("3bv", effort.least_clicks);
    if (field.opened.size() == field.size()) print_number_grid(json, "open", field.opened);
    if (!field.flags.empty()) json.list("flags", field.flags, json_point);
    if (field.moves.empty()) return;
    json.list("moves", field.moves, [](const Move& move) {
        constexpr Names<Move::Kind, 3> kind_names{"open", "flag", "chord"};
        return fmt::format(R"({{"kind":"{}","at":{}}})", kind_names[move.kind], json_point(move.at));
    });
}

void print_board_json(const BoardFile& file, Console& console) {
    const Board& board = file.board;
    JsonObject json(console.out);
    json.text("kind", board.kind == BoardKind::Mines ? "mines" : "blocks");
    json.text("format", file.format);
    json.number("width", board.size().width);
    json.number("height", board.size().height);
    json.texts("board", board_rows(board));
    if (board.hidden_rows) json.number("hidden_rows", *board.hidden_rows);
    if (board.kind == BoardKind::Mines) print_minefield_json(board, json);
    json.close();
}

/// Prints the top left of a large board, and says so.
template <class SymbolAt>
void print_board_cells(Size size, int cell_width, const SymbolAt& symbol_at, Console& console) {
    const Size shown{std::min(size.width, 50), std::min(size.height, 50)};
    for (const Point at : Points{shown}) {
        const std::string symbol = symbol_at(at);
        console.out << std::string(static_cast<std::size_t>(cell_width - display_width(symbol)), ' ')
                    << symbol << (at.x + 1 < shown.width ? ' ' : '\n');
    }
    if (shown != size) console.out << "This is the top left " << to_text(shown) << "; --json has it all.\n";
}

void print_minefield(const BoardFile& file, Console& console) {
    const Board& field = file.board;
    const Grid<std::int8_t> numbers = mine_numbers(field);
    const auto symbol_at = [&](Point at) -> std::string {
        return numbers[at] == mine_number ? "*" : numbers[at] == 0 ? "." : std::to_string(numbers[at]);
    };
    print_board_cells(field.size(), 1, symbol_at, console);
    const Effort effort = effort_to_clear(numbers);
    console.out << fmt::format("\n{} minefield, format {}: {}, {}, 3BV {}", to_text(field.size()),
                               file.format, counted(count_mines(field), "mine"),
                               counted(effort.openings, "opening"), with_commas(effort.least_clicks));
    if (const auto open = std::ranges::count(field.opened.values(), 1); open > 0)
        console.out << ", " << counted(open, "open cell");
    if (!field.flags.empty()) console.out << ", " << counted(std::ssize(field.flags), "flag");
    if (!field.moves.empty()) console.out << ", " << counted(std::ssize(field.moves), "move");
    console.out << '\n';
}

void print_blocks(const BoardFile& file, Console& console) {
    const Board& board = file.board;
    std::vector<std::int64_t> counts(board.types.size());
    for (const Block block : board.cells.values()) ++counts[block];
    int cell_width = 1;
    for (const BlockType& type : board.types) cell_width = std::max(cell_width, display_width(type.symbol));

    print_board_cells(
        board.size(), cell_width, [&](Point at) { return board.types[board.cells[at]].symbol; }, console);
    console.out << fmt::format("\n{} {}, format {}\n", to_text(board.size()),
                               board.hidden_rows ? "Puyo field" : "board of blocks", file.format);
    for (std::size_t block = 0; block < counts.size(); ++block) {
        const BlockType& type = board.types[block];
        if (counts[block] == 0) continue;
        console.out << "  " << type.symbol << "  " << counted(counts[block], "cell")
                    << (type.name.empty() ? "" : ", ") << type.name << '\n';
    }
}

int describe_board(const Arguments& arguments, Console& console) {
    const BoardFile file =
        open_board(arguments.text("FILE"), arguments.text("--format"), {}, wanted_case(arguments));
    if (!file.note.empty()) console.err << "fillscope: " << file.note << '\n';
    if (arguments.has("--json")) {
        print_board_json(file, console);
    } else if (file.board.kind == BoardKind::Mines) {
        print_minefield(file, console);
    } else {
        print_blocks(file, console);
    }
    return exit_done;
}

}  // namespace

Command board_command() {
    return {"board",
            "Say what a board file holds",
            {{"FILE", "", "A board file, or - for standard input"},
             {"--format", "NAME",
              fmt::format("How to read it, where its content leaves a doubt: {}",
                          fmt::join(board_format_names(), ", "))},
             case_option(),
             Option::json()},
            describe_board};
}

}  // namespace fillscope::cli
