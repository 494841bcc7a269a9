// A test that is missing or too much, and a cell that is never marked or pushed.
#include <fmt/core.h>

#include <optional>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

/// One test, as a reason to stop and as a reason to go on.
struct Clause {
    std::string stop, go;
    int cost = 0;
    Aim aim = Aim::Any;
};

Clause joined(const Code& code, const Clause& one, const Clause& other) {
    return {fmt::format("{} {} {}", one.stop, code.either("or", "||"), other.stop),
            fmt::format("{} {} {}", one.go, code.either("and", "&&"), other.go), one.cost + 2, one.aim};
}

Clause equality(const Code& code, const std::string& one, const std::string& other, int cost, Aim aim) {
    return {fmt::format("{} {} {}", one, code.either("==", "==="), other),
            fmt::format("{} {} {}", one, code.either("!=", "!=="), other), cost, aim};
}

std::string key_of(const std::string& pattern, const CellName& cell) {
    return replaced(replaced(pattern, "\1", cell.row), "\2", cell.column);
}

std::string cell_in(const std::string& grid, const CellName& cell) {
    return fmt::format("{}[{}][{}]", grid, cell.row, cell.column);
}

std::vector<Clause> bounds_clauses(const Editor& editor, const CellName& cell) {
    const Code& code = editor.code;
    const auto low = [](const std::string& index) {
        return Clause{index + " < 0", index + " >= 0", 0, Aim::Bounds};
    };
    const auto high = [](const std::string& index, const std::string& size) {
        return Clause{index + " >= " + size, index + " < " + size, 0, Aim::Bounds};
    };
    const Clause both_low = joined(code, low(cell.row), low(cell.column));
    std::vector<Clause> clauses{low(cell.row), low(cell.column), both_low};
    const auto &heights = editor.words.heights, &widths = editor.words.widths;
    for (std::size_t way = 0; !heights.empty() && way < std::max(heights.size(), widths.size()); ++way) {
        const Clause below = high(cell.row, heights[std::min(way, heights.size() - 1)]);
        const Clause beyond =
            high(cell.column, widths.empty() ? heights[0] : widths[std::min(way, widths.size() - 1)]);
        const Clause both_high = joined(code, below, beyond);
        clauses.insert(clauses.end(),
                       {below, beyond, both_high, joined(code, low(cell.row), below),
                        joined(code, low(cell.column), beyond), joined(code, both_low, both_high)});
    }
    return clauses;
}

std::vector<Clause> cell_clauses(const Editor& editor, const CellName& cell) {
    const Code& code = editor.code;
    std::vector<Clause> clauses;
    for (const std::string& set : editor.words.sets) {
        for (const std::string& pattern : editor.words.keys) {
            const std::string key = key_of(pattern, cell), has = fmt::format("{}.has({})", set, key);
            clauses.push_back(code.is_python() ? Clause{fmt::format("{} in {}", key, set),
                                                        fmt::format("{} not in {}", key, set), 0, Aim::Marks}
                                               : Clause{has, "!" + has, 0, Aim::Marks});
        }
    }
    for (const std::string& grid : editor.words.grids) {
        const std::string here = cell_in(grid, cell),
                          negated = fmt::format("{}{}", code.either("not ", "!"), here);
        clauses.insert(clauses.end(), {{here, negated, 1, Aim::Marks}, {negated, here, 3, Aim::Marks}});
        for (const std::string& value : editor.words.values) {
            const Clause same = equality(code, here, value, 2, Aim::Marks);
            clauses.insert(clauses.end(), {same, {same.go, same.stop, 2, Aim::Marks}});
        }
    }
    return clauses;
}

/// The new colour is one of the last parameters.
std::vector<Clause> colour_clauses(const Editor& editor) {
    std::vector<Clause> clauses;
    const auto& parameters = editor.words.parameters;
    for (std::size_t index = std::max<std::size_t>(parameters.size(), 4) - 2; index < parameters.size();
         ++index) {
        for (const std::string& other : editor.words.variables) {
            if (other != parameters[index])
                clauses.push_back(equality(editor.code, other, parameters[index],
                                           std::ranges::count(editor.words.values, other) > 0 ? 2 : 10,
                                           Aim::SameColour));
        }
        if (parameters.size() >= 4)
            clauses.push_back(equality(editor.code, cell_in(parameters[0], {parameters[1], parameters[2]}),
                                       parameters[index], 4, Aim::SameColour));
    }
    return clauses;
}

/// Two loops over -1, 0 and 1 take the corners too.
std::optional<Clause> corner_clause(const Editor& editor) {
    const Code& code = editor.code;
    std::vector<Clause> is_zero;
    for (int outer = editor.statement.parent; outer >= 0 && is_zero.size() < 2;
         outer = code.statement(outer).parent) {
        const int first = code.statement(outer).tokens.first;
        if (code[first] != "for") return std::nullopt;
        is_zero.push_back(
            equality(code, std::string(code[first + (code.is_python() ? 1 : 3)]), "0", 0, Aim::Direction));
    }
    if (is_zero.size() < 2) return std::nullopt;
    const Clause straight = joined(code, is_zero[1], is_zero[0]);
    return Clause{straight.go, straight.stop, 0, Aim::Direction};
}

std::vector<Clause> clauses_for(const Editor& editor) {
    std::vector<Clause> clauses = colour_clauses(editor);
    for (const auto& [cell, distance] : cells_near(editor)) {
        for (std::vector<Clause> some : {bounds_clauses(editor, cell), cell_clauses(editor, cell)}) {
            for (Clause& clause : some) clause.cost += distance;
            clauses.insert(clauses.end(), some.begin(), some.end());
        }
    }
    if (const auto corner = corner_clause(editor)) clauses.push_back(*corner);
    return clauses;
}

/// `test` and each bracket within it, as lists of parts.
void edit_test(const Editor& editor, Span test, const std::vector<Clause>& clauses) {
    const Code& code = editor.code;
    const std::string_view any = code.either("or", "||"), all = code.either("and", "&&");
    const std::vector<Span> parts = code.parts(test, "and or && ||");
    if (parts.empty()) return;
    const bool may_be_any = parts.size() == 1 || code[parts[0].last] == any,
               may_be_all = parts.size() == 1 || code[parts[0].last] == all;
    const bool reads_a_cell = code.text_of(test).find("][") != std::string::npos;
    for (const Clause& clause : clauses) {
        // Bounds must be tested before a cell is read.
        const auto add = [&](std::string_view joint, const std::string& text) {
            if (clause.aim == Aim::Bounds)
                return editor.put_before(test.first, fmt::format("{} {} ", text, joint), 24 + clause.cost,
                                         clause.aim);
            // A person puts a test of a cell with the other tests of it, and one of colours in a guard of its
            // own.
            const int oddness = clause.aim == Aim::SameColour ? 14 : reads_a_cell ? 0 : 4;
            editor.put_after(test.last - 1, fmt::format(" {} {}", joint, text), 24 + clause.cost + oddness,
                             clause.aim);
        };
        if (may_be_any) add(any, clause.stop);
        if (may_be_all) add(all, clause.go);
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Span part = parts[index];
        if (code.is_python() && code.parts(part, "< <=").size() == 2)
            editor.put_before(part.first, "0 <= ", 18, Aim::Bounds);
        editor.replace(part,
                       part.size() == code.operand_end(part.first) - part.first
                           ? fmt::format("{}{}", code.either("not ", "!"), code.text_of(part))
                           : fmt::format("{}({})", code.either("not ", "!"), code.text_of(part)),
                       23);
        if (index > 0)
            editor.replace_bytes(code.token(parts[index - 1].last - 1).end(), code.token(part.last - 1).end(),
                                 "", 22);
        if (index > 0 && part.size() > 0) {
            const std::string before = code.text_of({test.first, parts[index - 1].last});
            editor.replace({test.first, part.last},
                           fmt::format("{} {} {}", code.text_of(part), code[part.first - 1], before), 26,
                           Aim::Bounds);
        }
        if (index == 0 && parts.size() > 1)
            editor.replace_bytes(code.token(part.first).start, code.token(parts[1].first).start, "", 22);
        const int bracket = is_among(code[part.first], "not !") ? part.first + 1 : part.first;
        if (code[bracket] == "(" && code.token(bracket).partner == part.last - 1)
            edit_test(editor, {bracket + 1, part.last - 1}, clauses);
    }
    if (parts.size() <= 2) return;
    const std::string text = code.text_of(test), spaced_any = fmt::format(" {} ", any),
                      spaced_all = fmt::format(" {} ", all);
    editor.replace(test, replaced(text, spaced_any, spaced_all), 16);
    editor.replace(test, replaced(text, spaced_all, spaced_any), 16);
}

/// Those in a result, a variable, a comprehension or a choice between two values.
void edit_inner_tests(const Editor& editor, Span span, const std::vector<Clause>& clauses) {
    const Code& code = editor.code;
    for (const Span part : code.parts(span, "if elif while else for return = => : ? , ;")) {
        if (code.parts(part, "and or && || < <= > >= == != === !==").size() > 1) {
            edit_test(editor, part, clauses);
            continue;
        }
        for (int at = part.first; at < part.last; at = std::max(at, code.token(at).partner) + 1) {
            if (code.token(at).partner > at && code.token(at).partner < part.last)
                edit_inner_tests(editor, {at + 1, code.token(at).partner}, clauses);
        }
    }
}

bool is_in_loop(const Editor& editor) {
    for (int outer = editor.statement.parent; outer > editor.statement.function;
         outer = editor.code.statement(outer).parent) {
        if (is_among(editor.code[editor.code.statement(outer).tokens.first], "for while")) return true;
    }
    return false;
}

void add_guards(const Editor& editor, const std::vector<Clause>& clauses) {
    const Code& code = editor.code;
    const bool is_first = editor.statement.parent == editor.index - 1;
    const std::vector<std::string> exits =
        is_in_loop(editor) ? std::vector<std::string>{"continue"} : editor.words.exits;
    for (const Clause& clause : clauses) {
        for (const std::string& exit : exits) {
            const std::string guard =
                code.is_python()
                    ? fmt::format("if {}:\n{}{}{}", clause.stop, editor.statement.indent, code.step(), exit)
                    : fmt::format("if ({}) {}", clause.stop, exit);
            editor.add_line_above(
                guard, (is_first ? 30 : 33) + clause.cost + (&exit == &exits.front() ? 0 : 4), clause.aim);
        }
    }
}

void add_marks(const Editor& editor) {
    const auto add = [&](const std::string& mark, int cost) {
        editor.add_line_above(mark, cost, Aim::Marks);
        if (editor.statement.after_block == editor.index + 1)
            editor.add_line_below(mark, cost + 2, Aim::Marks);
    };
    for (const auto& [cell, distance] : cells_near(editor)) {
        for (const std::string& set : editor.words.sets) {
            for (const std::string& key : editor.words.keys)
                add(fmt::format("{}.add({})", set, key_of(key, cell)), 26 + distance);
        }
        for (const std::string& list : editor.words.worklists)
            add(fmt::format("{}.{}{}, {}{}", list, editor.code.either("append((", "push(["), cell.row,
                            cell.column, editor.code.either("))", "])")),
                26 + distance);
        std::vector<std::string> values = editor.words.values;
        for (const std::string& more :
             {std::string(editor.code.either("True", "true")), std::string("\"B\""), std::string("\"X\"")})
            add_once(values, more);
        if (editor.words.parameters.size() > 2) add_once(values, editor.words.parameters.back());
        for (const std::string& grid : editor.words.grids) {
            int cost = 27 + distance;
            for (const std::string& value : values) add(cell_in(grid, cell) + " = " + value, cost++);
        }
    }
}

}  // namespace

void add_guard_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Statement& statement = editor.statement;
    if (statement.function < 0 || statement.is_heading) return;
    const std::vector<Clause> clauses = clauses_for(editor);
    edit_test(editor, code.condition(statement), clauses);
    if (code[statement.tokens.first] != "for") edit_inner_tests(editor, statement.tokens, clauses);
    if (editor.continues_a_block()) return;
    add_guards(editor, clauses);
    add_marks(editor);
}

}  // namespace fillscope::judging
