// A statement in the wrong place: indented wrongly, too early, too late, or not wanted at all.
#include "fillscope/base/text.hpp"
#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

constexpr int farthest_move = 12;

std::string_view lines_between(const Code& code, std::size_t from, std::size_t to) {
    return code.text().substr(from, to - from);
}

std::string indented(std::string_view lines, std::string_view old_indent, std::string_view indent) {
    std::string text;
    for (const std::string& line : split_lines(lines)) {
        const bool moves = line.starts_with(old_indent) && !trimmed(line).empty();
        text.append(moves ? indent : "").append(line, moves ? old_indent.size() : 0).push_back('\n');
    }
    return text;
}

/// The statement with its block, and with each number of those that follow it at its level.
void edit_indentation(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    std::vector<std::string_view> indents;
    for (int above = editor.index - 1; above >= 0; above = code.statement(above).parent) {
        if (code.statement(above).indent != statement.indent) indents.push_back(code.statement(above).indent);
    }
    int cost = 14;
    for (int last = editor.index;
         last < code.statement_count() && code.statement(last).indent == statement.indent &&
         last < editor.index + farthest_move;
         last = code.statement(last).after_block, cost = 22) {
        const std::size_t end = code.statement(code.statement(last).after_block - 1).end;
        for (const std::string_view indent : indents)
            editor.replace_bytes(
                statement.start, end,
                indented(lines_between(code, statement.start, end), statement.indent, indent), cost,
                Aim::Exit);
    }
}

void edit_position(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    const std::size_t end = code.statement(statement.after_block - 1).end;
    const std::string_view moved = lines_between(code, statement.start, end);
    const int first = std::max(0, editor.index - farthest_move),
              last = std::min(code.statement_count(), statement.after_block + farthest_move);
    for (int other = first; other < last; ++other) {
        const Statement& neighbour = code.statement(other);
        if ((other >= editor.index && other < statement.after_block) || neighbour.function < 0) continue;
        const int cost = 24 +
                         std::min(std::abs(other - editor.index), std::abs(other - statement.after_block)) +
                         (neighbour.function == statement.function ? 0 : 8);
        // Before the neighbour, and after it if that is the end of a block.
        std::vector<std::size_t> places;
        if (!is_among(code[neighbour.tokens.first], "} else elif")) places.push_back(neighbour.start);
        if (neighbour.after_block == code.statement_count() ||
            code.statement(neighbour.after_block).indent.size() < neighbour.indent.size())
            places.push_back(code.statement(neighbour.after_block - 1).end);
        const std::string text = indented(moved, statement.indent, neighbour.indent);
        for (const std::size_t place : places) {
            if (place <= statement.start)
                editor.replace_bytes(place, end,
                                     text + std::string(lines_between(code, place, statement.start)), cost,
                                     Aim::Marks);
            if (place >= end)
                editor.replace_bytes(statement.start, place,
                                     std::string(lines_between(code, end, place)) + text, cost, Aim::Marks);
        }
    }
}

}  // namespace

void add_placement_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    if (statement.is_heading || (!code.is_python() && editor.continues_a_block())) return;
    if (code.is_python() && statement.function >= 0) edit_indentation(editor);
    if (editor.continues_a_block()) return;
    edit_position(editor);
    // A call that can go should go, and not be turned into a copy of its neighbour.
    const bool is_call = code.operand_end(statement.tokens.first) == code.body(statement).last &&
                         code[code.body(statement).last - 1] == ")";
    if (statement.is_reached && statement.function >= 0)
        editor.replace_bytes(statement.start, code.statement(statement.after_block - 1).end, "",
                             is_call ? 9 : 25, Aim::Exit);
}

}  // namespace fillscope::judging
