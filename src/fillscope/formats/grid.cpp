// A grid as people type it: one row a line, with or without separators, comments and a heading.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/cases.hpp"
#include "fillscope/formats/cell_collector.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/heading.hpp"
#include "fillscope/formats/ragged_text.hpp"
#include "fillscope/formats/row_splitting.hpp"
#include "fillscope/formats/typed_cells.hpp"

namespace fillscope::formats::grid {

using By = Splitting::By;
using Lines = std::span<const Line>;

std::vector<Line> all_lines(const FileContent& content) {
    // Room for the tallest board, double-spaced and with comments, and for a row of the longest symbols.
    constexpr std::size_t most_lines = 4 * max_side;
    constexpr std::size_t longest_line = 64 * max_side;
    std::vector<Line> lines;
    LineCursor cursor(content.text());
    while (const auto line = cursor.next()) {
        if (line->text.size() > longest_line)
            content.refuse(line->number, fmt::format("a row has at most {} cells", max_side));
        if (lines.size() == most_lines)
            content.refuse(line->number, fmt::format("a board has at most {} rows", max_side));
        lines.push_back(*line);
    }
    return lines;
}

template <class Test>
Lines without_outer(Lines lines, const Test& is_spare) {
    while (!lines.empty() && is_spare(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && is_spare(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

bool is_empty_line(const Line& line) {
    return line.text.empty();
}

void drop_comments(std::vector<Line>& lines) {
    // A bare "#" is part of a comment only between two of them; anywhere else it is a wall.
    std::size_t opening = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view text = trimmed(lines[index].text);
        if (is_comment(text)) {
            opening = index + 1;
        } else if (!lines[index].text.empty() && text != "#" && text != "//") {
            break;
        }
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(opening));
    std::erase_if(lines, [](const Line& line) { return is_comment(line.text); });
}

/// Takes off what other programs put around rows: Markdown's fence, or a spreadsheet's quotes.
void unwrap(std::vector<Line>& lines) {
    const Lines rows = without_outer(lines, is_blank_line);
    if (rows.size() > 2 && trimmed(rows.front().text).starts_with("```") &&
        trimmed(rows.back().text) == "```")
        lines = std::vector(rows.begin() + 1, rows.end() - 1);
    const auto is_quoted = [](const Line& line) {
        return line.text.empty() || (line.text.size() > 2 && line.text.starts_with('"') &&
                                     line.text.find('"', 1) == line.text.size() - 1);
    };
    if (!std::ranges::all_of(lines, is_quoted)) return;
    for (Line& line : lines) {
        if (!line.text.empty()) line.text = line.text.substr(1, line.text.size() - 2);
    }
}

/// A gap between some rows but not all is more likely two boards than one, except in a table.
void check_gaps(Lines lines, const std::vector<const Line*>& rows, Splitting splitting,
                FileContent& content) {
    const auto before_gap =
        std::ranges::adjacent_find(rows, [](auto* row, auto* next) { return next != row + 1; });
    if (before_gap == rows.end() || lines.size() + 1 >= 2 * rows.size()) return;
    const std::size_t gap = (*before_gap + 1)->number;
    if (splitting.by != By::Separator)
        content.refuse(
            gap,
            "there is a blank line inside the board; if the file holds several, choose one with --case N");
    content.note(fmt::format("line {} is blank, and was passed over", gap));
}

/// A spreadsheet may save empty fields around a table that were never meant as cells.
void note_empty_edges(const std::vector<const Line*>& rows, Splitting splitting, FileContent& content) {
    if (splitting.by != By::Separator || rows.empty()) return;
    const auto ends_empty = [&](const Line* row) { return cells_of(row->text, splitting).back().empty(); };
    if (std::ranges::all_of(rows, ends_empty))
        content.note("every row ends in an empty field, which was read as a cell");
    for (const Line* row : {rows.front(), rows.back()}) {
        if (!has_only(row->text, std::string{splitting.separator, ' '})) continue;
        return content.note(fmt::format("line {} has only empty fields, and was read as a row", row->number));
    }
}

void note_spaces(const std::vector<const Line*>& rows, Splitting splitting, FileContent& content) {
    const auto has_space = [&](const Line* row) {
        return holds(splitting.by == By::Symbols ? trimmed(row->text) : row->text, " ");
    };
    const auto is_exercism_row = [](const Line* row) { return has_only(row->text, "* "); };
    if (splitting.is_by_symbol() && std::ranges::any_of(rows, has_space) &&
        !std::ranges::all_of(rows, is_exercism_row))
        content.note("spaces were read as empty cells");
}

std::vector<const Line*> rows_among(Lines lines, Splitting splitting, FileContent& content) {
    const Lines filled = without_outer(lines, is_blank_line);
    const std::size_t width = filled.empty() ? 0 : cells_of(filled.front().text, splitting).size();
    const auto is_spare = [&](const Line& line) {
        if (splitting.by == By::ExactSymbols)
            return is_empty_line(line) || (is_blank_line(line) && line.text.size() < width);
        return is_blank_line(line) && !(splitting.separator == '\t' && holds(line.text, "\t"));
    };
    lines = without_outer(lines, is_spare);
    std::vector<const Line*> rows;
    for (const Line& line : lines) {
        if (!is_spare(line)) rows.push_back(&line);
    }
    check_gaps(lines, rows, splitting, content);
    return rows;
}

/// With a `width`, each row is cut to it or made up with empty cells.
Board collect(const std::vector<const Line*>& rows, Splitting splitting, const FileContent& content,
              std::optional<std::size_t> width = {}) {
    const bool may_be_title =
        !rows.empty() && std::ranges::any_of(rows.front()->text, [](char c) { return c >= 'A' && c <= 'z'; });
    CellCollector collector(content, may_be_title ? "; if it is a title, put \"# \" before it" : "");
    Cells cells;
    for (const Line* row : rows) {
        collector.begin_row(row->number);
        split_row(row->text, splitting, cells);
        cells.resize(width.value_or(cells.size()));
        for (const std::string_view cell : cells) collector.add(cell);
    }
    return std::move(collector).finish();
}

/// Where spaces are cells, a short row has lost those at its end.
Board read_trimmed_drawing(Lines lines, Splitting splitting, FileContent& content) {
    std::vector<const Line*> rows;
    std::size_t width = 0;
    for (const Line& line : lines) {
        rows.push_back(&line);
        // Spaces that are left at an end are strays, except among mines alone.
        const std::size_t end =
            splitting.by == By::ExactSymbols ? line.text.size() : line.text.find_last_not_of(' ') + 1;
        width = std::max(width, cells_of(line.text.substr(0, end), {By::ExactSymbols}).size());
    }
    content.note("spaces were read as empty cells, and short rows were made up with them");
    return collect(rows, {By::ExactSymbols}, content, width);
}

Board read_rows(Lines lines, FileContent& content) {
    const Splitting splitting = choose_splitting(without_outer(lines, is_empty_line));
    const Lines filled = without_outer(lines, is_blank_line);
    if (is_trimmed_drawing(filled, splitting)) return read_trimmed_drawing(filled, splitting, content);
    if (is_prose(filled, splitting))
        content.refuse(
            "this file is of an unknown kind: it is text, but its lines are not the rows of a board");
    const std::vector<const Line*> rows = rows_among(lines, splitting, content);
    note_empty_edges(rows, splitting, content);
    note_spaces(rows, splitting, content);
    return collect(rows, splitting, content);
}

/// An empty row under a spreadsheet's title is a gap. So are several, unless the table has empty cells too.
Lines without_gap(Lines lines, FileContent& content) {
    const Splitting splitting = choose_splitting(lines);
    if (splitting.by != By::Separator) return lines;
    const auto is_gap = [&](const Line& line) {
        return has_only(line.text, std::string{splitting.separator, ' ', '"'});
    };
    const auto has_empty_cell = [&](auto row) {
        return std::ranges::count(cells_of(row, splitting), "") > 0;
    };
    const Lines table(std::ranges::find_if_not(lines, is_gap), lines.end());
    if (table.empty() || std::ranges::all_of(lines.first(lines.size() - table.size()), is_empty_line))
        return lines;
    if (lines.size() > table.size() + 1 && std::ranges::any_of(sample_of(table), has_empty_cell))
        return lines;
    content.note(fmt::format("the board was read from line {}, under the gap", table.front().number));
    return table;
}

Board read_cells(FileContent& content) {
    std::vector<Line> all = all_lines(content);
    drop_comments(all);
    unwrap(all);
    const std::vector<Case> cases =
        find_cases(without_outer(all, is_empty_line), content.wanted_case.has_value());
    content.cases = cases.size();
    content.check_wanted_case();

    const Case& chosen = cases[content.wanted_case.value_or(1) - 1];
    const Heading heading =
        chosen.size_line ? Heading{0, chosen.size_line} : find_heading(chosen.lines, content);
    const Lines rows = chosen.lines.subspan(heading.lines);
    Board board =
        read_rows(heading.lines > 0 && !heading.size_line ? without_gap(rows, content) : rows, content);
    if (heading.size_line) check_size_line(*heading.size_line, board.size(), content);
    return board;
}

/// Every line but those that give this file's own settings.
std::vector<Line> literal_lines(const FileContent& content) {
    std::vector<Line> lines = all_lines(content);
    const auto is_setting = [](const Line& line) {
        return line.text.starts_with("# format:") || line.text.starts_with("# colours:");
    };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_setting));
    return lines;
}

Format format() {
    return {"grid", "a grid of blocks", [](FileContent&) { return Claim::Yes; },
            [](FileContent& content) { return std::move(typed_cells(content)); }};
}

Format rows_format() {
    return {"rows", "a grid in which every line is a row", nullptr,
            [](FileContent& content) { return read_rows(literal_lines(content), content); }};
}

Format symbols_format() {
    return {"symbols", "a grid in which every character is a cell", nullptr, [](FileContent& content) {
                const std::vector<Line> lines = literal_lines(content);
                const Splitting exact{By::ExactSymbols};
                return collect(rows_among(lines, exact, content), exact, content);
            }};
}

}  // namespace fillscope::formats::grid
