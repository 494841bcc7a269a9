// A minefield as rows with * for a mine: UVa's, with dots, and Exercism's, with spaces.
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/typed_cells.hpp"

namespace fillscope::formats::mine_grid {

Board read(FileContent& content) {
    return minefield_of(typed_cells(content), "*");
}

/// Exercism's field without mines, as rows or as a list of them.
bool is_drawn_in_spaces(std::string_view text) {
    return has_only(text, " \r\n") || (list::is_in(text) && holds(text, "\" ") && !holds(text, "."));
}

Claim claim(FileContent& content) {
    const Board& typed = typed_cells(content);
    const std::string symbols = used_symbols(typed).value_or("?");
    if (symbols == "*") return Claim::Yes;
    if (symbols.empty()) return is_drawn_in_spaces(content.text()) ? Claim::Yes : Claim::No;
    if (!holds(symbols, "*")) return Claim::No;
    // A solved field shows its numbers. They are unlikely to be right by chance.
    const bool is_solved = has_only(symbols, "*012345678") && !first_wrong_number(typed, read(content), "0");
    if (!is_solved) return Claim::Possible;
    content.note(
        "read as a minefield with its numbers, but it could also be a grid of blocks (--format grid)");
    return Claim::Yes;
}

Format format() {
    return {"mines", "a minefield with * for a mine", claim, read};
}

}  // namespace fillscope::formats::mine_grid
