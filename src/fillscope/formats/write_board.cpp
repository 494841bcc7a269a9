// Writes a board as the plainest text that reads back as that board.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/formats/read_board.hpp"

namespace fillscope {
namespace {

template <class SymbolAt>
std::string nested_list_text(Size size, const SymbolAt& symbol_at) {
    std::string text = "[";
    for (const Point at : Points{size}) {
        if (at.x == 0) text += at.y == 0 ? "[" : ",\n [";
        text.append("\"").append(symbol_at(at)).append(at.x + 1 < size.width ? "\"," : "\"]");
    }
    return text + "]\n";
}

std::string game_in_progress_text(const Board& field) {
    const Grid<std::int8_t> numbers = mine_numbers(field);
    std::string flags;
    for (const Point at : field.flags) flags += fmt::format(" {},{}", at.x, at.y);
    const std::string settings = "# format: leetcode\n" + (flags.empty() ? "" : "# flags:" + flags + "\n");
    return settings + nested_list_text(field.size(), [&](Point at) -> std::string {
               const bool is_open = field.opened.contains(at) && field.opened[at] != 0;
               if (numbers[at] == mine_number) return is_open ? "X" : "M";
               if (!is_open) return "E";
               return numbers[at] == 0 ? "B" : std::to_string(numbers[at]);
           });
}

std::string block_list_text(const Board& board) {
    std::vector<std::string> escaped;
    escaped.reserve(board.types.size());
    for (const BlockType& type : board.types)
        escaped.push_back(replaced(replaced(type.symbol, "\\", "\\\\"), "\"", "\\\""));
    return nested_list_text(board.size(),
                            [&](Point at) -> const std::string& { return escaped[board.cells[at]]; });
}

std::string colours_line(const Board& board) {
    std::string line;
    for (const BlockType& type : board.types) {
        if (type.style.starts_with('#') && lowercase(type.symbol) != type.style)
            line += fmt::format(" {}={}", type.symbol, type.style);
    }
    return line.empty() ? "" : "# colours:" + line + "\n";
}

bool reads_back_as(const std::string& text, const Board& board) {
    try {
        const BoardFile file = read_board(text, "");
        const Board& read = file.board;
        const auto same_symbol = [&](Block a, Block b) {
            return read.types[a].symbol == board.types[b].symbol;
        };
        return file.note.empty() && read.kind == board.kind && read.size() == board.size() &&
               read.hidden_rows == board.hidden_rows &&
               std::ranges::equal(read.cells.values(), board.cells.values(), same_symbol);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::string board_file_text(const Board& board) {
    if (board.kind == BoardKind::Mines && (board.opened.size() == board.size() || !board.flags.empty()))
        return game_in_progress_text(board);

    // A Puyo field of another shape cannot keep its hidden rows.
    Board kept = board;
    if (board.hidden_rows != 1 || board.size() != Size{6, 13}) kept.hidden_rows.reset();
    const std::string colours = colours_line(board);
    const std::string rows = colours + board_text(board);
    for (const std::string_view format : {"", "mines", "puyo", "grid", "symbols", "rows"}) {
        std::string text = format.empty() ? rows : fmt::format("# format: {}\n{}", format, rows);
        if (reads_back_as(text, kept)) return text;
    }
    return "# format: list\n" + colours + block_list_text(board);
}

}  // namespace fillscope
