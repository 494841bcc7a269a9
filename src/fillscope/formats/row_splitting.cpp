#include "fillscope/formats/row_splitting.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "fillscope/base/text.hpp"

namespace fillscope::formats {
namespace {

using By = Splitting::By;
using Sample = std::vector<std::string_view>;

/// Takes one symbol as people see it: a character with its accents, or a whole emoji.
std::string_view take_symbol(std::string_view& text) {
    const std::string_view whole = text;
    const auto is_ascii_at = [&](std::size_t at) { return at >= text.size() || (text[at] & 0x80) == 0; };
    // A space is a cell even before an accent.
    if (text[0] == ' ' || (is_ascii_at(0) && is_ascii_at(1))) {
        text.remove_prefix(1);
        return whole.substr(0, 1);
    }
    utf8proc_int32_t state = 0;
    auto last = static_cast<utf8proc_int32_t>(take_character(text));
    for (std::string_view after = text; !after.empty(); text = after) {
        const auto next = static_cast<utf8proc_int32_t>(take_character(after));
        if (next == ' ' || utf8proc_grapheme_break_stateful(std::exchange(last, next), next, &state)) break;
    }
    return whole.substr(0, whole.size() - text.size());
}

/// Takes a field and the separator after it. A spreadsheet may have put it in quotes.
std::string_view take_field(std::string_view& rest, char separator, bool& was_last) {
    const std::size_t first = rest.find_first_not_of(' ');
    const bool opens_quote = first != std::string_view::npos && rest[first] == '"';
    const std::size_t closing = opens_quote ? rest.find('"', first + 1) : std::string_view::npos;
    const std::size_t end = rest.find(separator, closing == std::string_view::npos ? 0 : closing);
    std::string_view field = trimmed(rest.substr(0, end));
    was_last = end == std::string_view::npos;
    rest.remove_prefix(was_last ? rest.size() : end + 1);
    const bool quoted =
        field.size() >= 2 && field.front() == field.back() && (field[0] == '"' || field[0] == '\'');
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

std::string_view take_word(std::string_view& rest) {
    const auto is_gap = [](char c) { return c == ' ' || c == '\t'; };
    std::size_t end = 0;
    while (end < rest.size() && !is_gap(rest[end])) ++end;
    const std::string_view word = rest.substr(0, end);
    while (end < rest.size() && is_gap(rest[end])) ++end;
    rest.remove_prefix(end);
    return word;
}

bool is_one_symbol(std::string_view text) {
    if (!text.empty()) take_symbol(text);
    return text.empty();
}

bool is_numeral(std::string_view word) {
    return std::ranges::any_of(word, is_digit) && has_only(word, "0123456789.+-eE") &&
           !word.starts_with("..");
}

/// Whether it could be a cell of its own, rather than a stretch of a drawing like "##" or "*1".
bool could_be_cell(std::string_view word) {
    if (is_one_symbol(word) || is_numeral(word)) return true;
    if (word.size() == 7 && word[0] == '#' && word[1] != '#') word.remove_prefix(1);
    return std::ranges::all_of(word, [](char c) {
        return is_digit(c) || is_lower(static_cast<char32_t>(c)) || is_upper(static_cast<char32_t>(c)) ||
               c == '_';
    });
}

template <class Test>
bool all_cells(const Sample& rows, Splitting splitting, const Test& test) {
    return std::ranges::all_of(rows,
                               [&](auto row) { return std::ranges::all_of(cells_of(row, splitting), test); });
}

bool is_rectangle(const Sample& rows, Splitting splitting) {
    const std::size_t width = rows.empty() ? 0 : cells_of(rows.front(), splitting).size();
    return std::ranges::all_of(rows, [&](auto row) { return cells_of(row, splitting).size() == width; });
}

template <class Test>
bool at_least_half(const Sample& rows, const Test& test) {
    return 2 * std::ranges::count_if(rows, test) >= std::ssize(rows);
}

bool any_holds(const Sample& rows, std::string_view part) {
    return std::ranges::any_of(rows, [&](auto row) { return holds(row, part); });
}

bool is_separated_by(const Sample& rows, char separator) {
    if (!at_least_half(rows, [&](auto row) { return row.find(separator) != row.npos; })) return false;
    if (separator != '\t') return true;
    // Tabs at the ends of a row are only indentation, unless each field is a cell.
    const Splitting by_tabs{By::Separator, '\t'};
    const auto has_inner_tab = [](auto row) { return holds(trimmed(row), "\t"); };
    if (std::ranges::none_of(rows, has_inner_tab))
        return rows.size() > 1 && is_rectangle(rows, by_tabs) && all_cells(rows, by_tabs, is_one_symbol);
    // Tabs that only line cells up leave rows of one width when runs of them count as one.
    return is_rectangle(rows, by_tabs) || !is_rectangle(rows, {By::Spaces});
}

bool is_spaced(const Sample& rows) {
    const Splitting by_spaces{By::Spaces};
    if (!at_least_half(rows, has_inner_space) || !all_cells(rows, by_spaces, could_be_cell)) return false;
    if (is_rectangle(rows, by_spaces) || !is_rectangle(rows, {By::ExactSymbols})) return true;
    // Rows of one length, with different numbers of words: a drawing, unless the words are plainly cells.
    const auto is_evenly_spaced = [](auto row) {
        return !row.starts_with(' ') && !holds(trimmed(row), "  ");
    };
    return all_cells(rows, by_spaces, is_numeral) ||
           (all_cells(rows, by_spaces, is_one_symbol) && std::ranges::all_of(rows, is_evenly_spaced));
}

/// Whether spaces at the ends of rows, and rows of nothing else, are needed to make a rectangle.
bool needs_outer_spaces(std::span<const Line> rows, const Sample& sample) {
    if (any_holds(sample, ".") || !is_rectangle(sample, {By::ExactSymbols})) return false;
    if (!is_rectangle(sample, {By::Symbols})) return true;
    const auto has_only_mines_and_numbers = [](auto row) { return has_only(row, "* 12345678"); };
    if (any_holds(sample, "*") && std::ranges::all_of(sample, has_only_mines_and_numbers)) return true;

    const std::size_t width = cells_of(sample.front(), {By::ExactSymbols}).size();
    const auto is_row_of_spaces = [&](const Line& row) {
        return row.text.size() == width && has_only(row.text, " ");
    };
    return rows.size() > 2 && std::ranges::any_of(rows.subspan(1, rows.size() - 2), is_row_of_spaces);
}

}  // namespace

void split_row(std::string_view row, Splitting splitting, Cells& cells) {
    cells.clear();
    if (splitting.by == By::Separator) {
        for (bool was_last = false; !was_last && cells.size() <= max_side;)
            cells.push_back(take_field(row, splitting.separator, was_last));
        return;
    }
    if (splitting.by != By::ExactSymbols) row = trimmed(row);
    while (!row.empty() && cells.size() <= max_side)
        cells.push_back(splitting.by == By::Spaces ? take_word(row) : take_symbol(row));
}

Cells cells_of(std::string_view row, Splitting splitting) {
    Cells cells;
    split_row(row, splitting, cells);
    return cells;
}

std::vector<std::string_view> sample_of(std::span<const Line> rows) {
    constexpr std::size_t most = 64;
    Sample filled;
    for (const Line& row : rows) {
        if (!trimmed(row.text).empty()) filled.push_back(row.text);
    }
    if (filled.size() <= most) return filled;
    Sample sample;
    for (std::size_t index = 0; index < most; ++index) sample.push_back(filled[index * filled.size() / most]);
    return sample;
}

bool has_inner_space(std::string_view row) {
    return trimmed(row).find_first_of(" \t") != std::string_view::npos;
}

Splitting choose_splitting(std::span<const Line> rows) {
    // Exercism's minefields, in which a space is a cell.
    if (std::ranges::all_of(rows, [](const Line& row) { return has_only(row.text, "* "); }))
        return {By::ExactSymbols};
    const Sample sample = sample_of(rows);
    if (sample.empty()) return {By::Separator, '\t'};
    for (const char separator : {'\t', ';', ','}) {
        if (is_separated_by(sample, separator)) return {By::Separator, separator};
    }
    if (is_spaced(sample)) return {By::Spaces};
    return {needs_outer_spaces(rows, sample) ? By::ExactSymbols : By::Symbols};
}

}  // namespace fillscope::formats
