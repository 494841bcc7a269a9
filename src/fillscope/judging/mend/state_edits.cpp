// Things shared that should not be: one row for all, marks between calls, a variable between scopes.
#include <fmt/core.h>

#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

void separate_rows(const Editor& editor, int at) {
    const Code& code = editor.code;
    const int close = code.token(at).partner;
    if (code.is_python() && code[at] == "[" && code[at + 1] == "[" && code[close + 1] == "*") {
        const int end =
            code[close + 2] == "(" ? code.token(close + 2).partner + 1 : code.operand_end(close + 2);
        editor.replace({at, end},
                       fmt::format("[{} for _ in range({})]", code.text_of({at + 1, close}),
                                   code.text_of({close + 2, end})),
                       12, Aim::Rows);
    }
    if (code[at] == "(" && code[at - 1] == "fill" && close > at + 2)
        editor.replace({at, close + 1}, fmt::format("().map(() => {})", code.text_of({at + 1, close})), 12,
                       Aim::Rows);
}

/// Gives a variable of the file or the class, or a default argument, its first value again.
void reset_shared_state(const Editor& editor) {
    const Code& code = editor.code;
    for (const Statement& other : code.statements()) {
        if (other.function >= 0 && !code[other.tokens.first].starts_with("self.") &&
            !code[other.tokens.first].starts_with("this."))
            continue;
        for (int at = other.tokens.first; at + 2 < other.tokens.last; ++at) {
            if (!code.is_variable(at) || code[at + 1] != "=" ||
                (!other.is_heading && at > other.tokens.first + 1))
                continue;
            const std::string name(code[at]),
                value = code.text_of(code.parts({at + 2, other.tokens.last}, ", ) ;").front());
            const bool is_of_class =
                other.parent >= 0 && !other.is_heading && name.find('.') == std::string::npos;
            const std::string whole =
                is_of_class ? fmt::format("{}.{}", code.either("self", "this"), name) : name;
            editor.add_line_above(whole + ".clear()", 28, Aim::State);
            editor.add_line_above(fmt::format("{} = {}", whole, value), 29, Aim::State);
            if (code.is_python())
                editor.add_line_above(
                    fmt::format("global {0}\n{1}{0} = {2}", name, editor.statement.indent, value), 30,
                    Aim::State);
            if (!code.is_python()) editor.add_line_above(whole + ".length = 0", 32, Aim::State);
        }
    }
}

}  // namespace

void add_state_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    const int first = statement.tokens.first;
    for (int at = first; at < statement.tokens.last; ++at) {
        if (code.token(at).partner > at) separate_rows(editor, at);
    }
    if (statement.function < 0) return;
    if (!code.is_python()) {
        const int name = code[first] == "for" ? first + 2 : first;
        if (code.is_variable(name) && is_among(code[name + 1], "= of in"))
            editor.put_before(name, "let ", 18, Aim::State);
        if (is_among(code[first], "let const var"))
            editor.replace_bytes(code.token(first).start, code.token(first + 1).start, "", 24, Aim::State);
    }
    if (statement.function != editor.index - 1) return;
    reset_shared_state(editor);
    for (const std::string& total : editor.words.totals) {
        if (!code.is_python()) break;
        for (const char* scope : {"nonlocal ", "global "})
            editor.add_line_above(scope + total, 22, Aim::State);
    }
}

}  // namespace fillscope::judging
