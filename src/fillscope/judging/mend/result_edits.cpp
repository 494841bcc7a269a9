// A result that is dropped, overwritten or never given, and an exit of the wrong kind.
#include <fmt/core.h>

#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

std::string larger_of(const Code& code, std::string_view one, std::string_view other) {
    return fmt::format("{}({}, {})", code.either("max", "Math.max"), one, other);
}

void keep_result(const Editor& editor, Span call) {
    const Code& code = editor.code;
    const std::string text = code.text_of(call);
    editor.put_before(call.first, "return ", 20);
    for (const std::string& total : editor.words.totals) {
        editor.put_before(call.first, total + " += ", 18);
        editor.put_before(call.first, total + " = ", 20);
        editor.replace(call, fmt::format("{} = {}", total, larger_of(code, total, text)), 22);
    }
    editor.replace(
        call,
        code.is_python() ? fmt::format("if {}: return True", text) : fmt::format("if ({}) return true", text),
        22);
}

void edit_return(const Editor& editor, Span exit) {
    const Code& code = editor.code;
    const Span value{exit.first + 1, exit.last};
    const std::string text = code.text_of(value);
    for (const char* jump : {"continue", "break"}) editor.replace(exit, jump, 15, Aim::Exit);
    if (value.size() <= 1) {
        for (const std::string_view constant : {std::string_view("0"), std::string_view("1"),
                                                code.either("False", "false"), code.either("True", "true")})
            editor.replace(exit, fmt::format("return {}", constant), 19);
        for (const std::string& name : editor.words.variables) editor.replace(exit, "return " + name, 26);
    }
    if (value.size() == 0) return;
    editor.put_before(value.first, "1 + ", 22);
    if (!code.mentions(value, "(")) return;
    editor.replace(exit, text, 16, Aim::Exit);
    for (const std::string& total : editor.words.totals)
        editor.replace(exit, fmt::format("{} += {}", total, text), 22, Aim::Exit);
    editor.replace(
        exit,
        code.is_python() ? fmt::format("if {}: return True", text) : fmt::format("if ({}) return true", text),
        20, Aim::Exit);
}

/// At the end of a `while` loop's block.
void add_missing_step(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& loop = code.statement(editor.statement.parent);
    if (code[loop.tokens.first] != "while") return;
    for (int at = code.condition(loop).first; at < code.condition(loop).last; ++at) {
        if (!code.is_variable(at)) continue;
        for (const std::string_view step : {code.either(" += 1", "++"), code.either(" -= 1", "--")})
            editor.add_line_below(fmt::format("{}{}", code[at], step), 12);
    }
}

}  // namespace

void add_printed_result_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Span call = code.body(editor.statement);
    if (editor.statement.function < 0 || code[call.last - 1] != ")") return;
    for (const Span printed : code.parts({code.token(call.last - 1).partner + 1, call.last - 1}, ",")) {
        if (printed.size() > 0) editor.replace(call, "return " + code.text_of(printed), 16);
    }
}

void add_result_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    if (statement.function < 0) return;
    // What follows the test on a line like `if (…) return 0;` is a statement too.
    const Span test = code.condition(statement);
    const Span rest{
        test.size() > 0 ? test.last + (code[test.last + 1] == "{" ? 2 : 1) : statement.tokens.first,
        statement.tokens.last};
    for (const Span simple : code.parts(rest, "; }")) {
        if (simple.size() == 0) continue;
        const bool is_call = code.operand_end(simple.first) == simple.last && code[simple.last - 1] == ")";
        if (code[simple.first] == "return") edit_return(editor, simple);
        if (is_among(code[simple.first], "break continue")) {
            for (const std::string& exit : editor.words.exits) editor.replace(simple, exit, 20);
        }
        if (is_call) keep_result(editor, simple);
        if (is_among(code[simple.first + 1], "= +=") && simple.size() > 2) {
            const std::string_view name = code[simple.first];
            editor.replace(simple,
                           fmt::format("{} = {}", name,
                                       larger_of(code, name, code.text_of({simple.first + 2, simple.last}))),
                           18);
            editor.put_before(simple.first + 2, "1 + ", 26);
        }
    }
    if (editor.continues_a_block() || statement.is_heading) return;
    const bool ends_block = statement.after_block == code.statement_count() ||
                            code.statement(statement.after_block).indent.size() < statement.indent.size();
    for (const std::string& total : editor.words.totals) {
        const std::string counting = code.is_python() ? total + " += 1" : total + "++";
        editor.add_line_above(counting, 33);
        if (ends_block) editor.add_line_below(counting, 33);
        for (const std::string& other : editor.words.totals) {
            if (other == total) editor.add_line_above(total + " = 0", 35, Aim::State);
            if (other != total)
                editor.add_line_below(fmt::format("{} = {}", total, larger_of(code, total, other)), 42);
        }
    }
    if (!ends_block) return;
    add_missing_step(editor);
    for (const auto* names : {&editor.words.totals, &editor.words.grids}) {
        for (const std::string& name : *names)
            editor.add_line_below("return " + name, statement.parent == statement.function ? 20 : 34);
    }
    for (const std::string_view exit :
         {std::string_view("return"), std::string_view("continue"),
          code.either("return False", "return false"), code.either("return True", "return true")})
        editor.add_line_below(exit, 27, Aim::Exit);
}

}  // namespace fillscope::judging
