// puyoai's text: rows of six, or one unbroken string, with several spellings for each kind of cell.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/puyo_field.hpp"
#include "fillscope/formats/typed_cells.hpp"

namespace fillscope::formats::puyoai {

constexpr std::size_t width = 6;
constexpr std::size_t field_cells = width * 13;

/// The first of each is the usual one. Purple is not puyoai's, but a field from a URL may have it.
constexpr std::array<std::string_view, 9> spellings{".0 ", "Rr4", "Bb5", "Yy6", "Gg7",
                                                    "O@1", "#2",  "&3",  "Pp"};

/// Zero for a symbol that is not in the format.
char usual_symbol(char symbol) {
    const auto kind = std::ranges::find_if(spellings, [&](auto same) { return holds(same, {&symbol, 1}); });
    return kind == spellings.end() ? '\0' : kind->front();
}

bool is_in_alphabet(std::string_view symbols) {
    return std::ranges::all_of(symbols, usual_symbol);
}

/// The cells of a text of nothing but whole rows, spaces at their ends included.
std::optional<std::string> bare_cells(const FileContent& content) {
    std::string cells;
    LineCursor lines(content.text());
    while (const auto line = lines.next()) {
        if (cells.size() + line->text.size() > 2 * field_cells) return std::nullopt;
        if (line->text.size() % width != 0 || !is_in_alphabet(line->text)) return std::nullopt;
        cells += line->text;
    }
    return cells.empty() ? std::nullopt : std::optional(cells);
}

/// The typed cells in reading order, if they have the shape and symbols of a field.
std::optional<std::string> field_cells_of(const Board& typed) {
    const bool has_shape = typed.size().width == static_cast<int>(width) || typed.size().height == 1;
    if (!has_shape || typed.size().area() > 2 * field_cells ||
        !is_in_alphabet(used_symbols(typed).value_or("?")))
        return std::nullopt;
    std::string cells;
    for (const Block block : typed.cells.values()) cells += typed.types[block].symbol;
    return cells;
}

Board read(FileContent& content) {
    std::optional<std::string> cells = bare_cells(content);
    if (!cells) cells = field_cells_of(typed_cells(content));
    if (!cells) content.refuse("a Puyo field has up to 13 rows of 6 cells, each one of R G B Y O # & or .");
    std::ranges::transform(*cells, cells->begin(), usual_symbol);
    return puyo_field(*cells, {}, content);
}

/// Whether a plain grid would take two spellings for two types, or a digit for a colour that it is not.
bool reads_otherwise_as_grid(std::string_view cells) {
    const auto is_used = [&](char symbol) { return holds(cells, {&symbol, 1}); };
    return std::ranges::any_of(std::string_view("0123"), is_used) ||
           std::ranges::any_of(spellings,
                               [&](auto same) { return std::ranges::count_if(same, is_used) > 1; });
}

bool has_settled(std::string_view cells) {
    for (std::size_t at = width; at < cells.size(); ++at) {
        if (usual_symbol(cells[at]) == '.' && usual_symbol(cells[at - width]) != '.') return false;
    }
    return true;
}

Claim claim(FileContent& content) {
    const Board& typed = typed_cells(content);
    const std::string cells = field_cells_of(typed).value_or("");
    const bool has_colour = cells.find_first_of("RGBYrgby4567") != std::string::npos;
    if (!has_colour || cells.size() > field_cells || cells.size() % width != 0) return Claim::No;

    const bool has_red = cells.find_first_of("Rr4") != std::string::npos;
    const bool is_string = typed.size().height == 1 && cells.size() > width;
    if (is_string) return has_settled(cells) ? Claim::Possible : Claim::No;
    if (reads_otherwise_as_grid(cells)) {
        const bool could_be_numbers = has_only(cells, "1234567") && cells.size() < field_cells;
        return has_settled(cells) && !could_be_numbers ? Claim::Possible : Claim::No;
    }
    // Red is no standard type, so a whole field that has it is Puyo's, and keeps every symbol.
    const bool keeps_symbols =
        std::ranges::all_of(cells, [](char symbol) { return usual_symbol(symbol) == symbol; });
    return cells.size() == field_cells && has_red && keeps_symbols ? Claim::Yes : Claim::No;
}

Format format() {
    return {"puyo", "a Puyo field", claim, read};
}

}  // namespace fillscope::formats::puyoai
