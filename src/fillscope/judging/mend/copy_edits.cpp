// A missing statement that is much like one elsewhere: a call, a push or a mark, for another cell.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

void add_line(const Editor& editor, const std::string& text, int cost) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    if (code.text_of(code.body(statement)) == text) return;
    if (code[statement.tokens.first] == "pass")
        return editor.replace(statement.tokens.first, text, cost - 10);
    editor.add_line_above(text, cost);
    if (statement.after_block == code.statement_count() ||
        code.statement(statement.after_block).indent.size() < statement.indent.size())
        editor.add_line_below(text, cost);
    const bool has_empty_block = code[statement.tokens.last - 1] == "{" && code[statement.tokens.last] == "}";
    if (has_empty_block)
        editor.replace_bytes(statement.end, statement.end,
                             code.line(fmt::format("{}{}", statement.indent, code.step()), text), cost - 10);
}

/// Two names in a row that could be a cell: `(r, c)` or `[r][c]`.
std::vector<CellName> cells_named_in(const Code& code, Span span) {
    std::vector<CellName> cells;
    for (int at = span.first; at + 2 < span.last; ++at) {
        const int other = code[at + 1] == ","                          ? at + 2
                          : code[at + 1] == "]" && code[at + 2] == "[" ? at + 3
                                                                       : -1;
        if (code.is_variable(at) && code.is_variable(other))
            add_once(cells, {std::string(code[at]), std::string(code[other])});
    }
    return cells;
}

void copy_statements(const Editor& editor) {
    const Code& code = editor.code;
    const auto near = cells_near(editor);
    for (int index = 0; index < code.statement_count(); ++index) {
        const Statement& other = code.statement(index);
        const bool is_call = other.is_heading && code[other.tokens.first + 2] == "(";
        const bool is_simple = other.after_block == index + 1 && other.function >= 0 &&
                               !is_among(code[other.tokens.first], "} if let const var print console pass");
        if (!is_call && (!is_simple || !code.statement(other.function).is_reached)) continue;
        const Span span = is_call
                              ? Span{other.tokens.first + 1, code.token(other.tokens.first + 2).partner + 1}
                              : code.body(other);
        const auto as_statement = [&](std::string text) {
            const std::size_t self = is_call ? text.find("(self, ") : std::string::npos;
            return self == std::string::npos
                       ? text
                       : "self." + text.erase(self + 1, std::string_view("self, ").size());
        };
        add_line(editor, as_statement(code.text_of(span)), 42);
        for (const CellName& old : cells_named_in(code, span)) {
            for (const auto& [cell, distance] : near)
                add_line(editor,
                         as_statement(renamed(code, span, {{old.row, cell.row}, {old.column, cell.column}})),
                         32 + distance);
        }
    }
}

/// A call for one edge of the board, again for the opposite one.
void copy_for_other_edge(const Editor& editor) {
    const Code& code = editor.code;
    const Span whole{editor.statement.tokens.first,
                     code.body(code.statement(editor.statement.after_block - 1)).last};
    if (is_among(code[whole.first], "for while") || !code.mentions(whole, ",")) return;
    const std::string text = code.text_of(whole);
    for (const auto* sizes : {&editor.words.heights, &editor.words.widths}) {
        for (const std::string& size : *sizes) {
            editor.add_line_below(renamed(code, whole, {{"0", size + " - 1"}}), 28, Aim::Direction);
            editor.add_line_below(replaced(replaced(text, size + " - 1", "0"), size + "-1", "0"), 28,
                                  Aim::Direction);
        }
    }
}

}  // namespace

void add_copy_edits(const Editor& editor) {
    if (editor.statement.function < 0 || editor.statement.is_heading || editor.continues_a_block()) return;
    copy_statements(editor);
    copy_for_other_edge(editor);
}

}  // namespace fillscope::judging
