// A neighbour that is never tried, or is tried twice in place of another.
#include <fmt/core.h>

#include <optional>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

/// `r + 1` as "r" and 1, and `-1` as "" and -1.
struct Offset {
    Span span;
    std::string base;
    int step = 0;
};

std::optional<Offset> offset_in(const Code& code, Span span) {
    if (span.size() <= 0) return std::nullopt;
    if (const auto number = parse_integer(replaced(code.text_of(span), "+", "")))
        return std::abs(*number) <= 1 ? std::optional(Offset{span, "", static_cast<int>(*number)})
                                      : std::nullopt;
    const int end = code.operand_end(span.first);
    if (!code.is_variable(span.first)) return std::nullopt;
    const std::string base = code.text_of({span.first, end});
    if (end == span.last) return Offset{span, base, 0};
    if (end + 2 != span.last || !is_among(code[end], "+ -") || code[end + 1] != "1") return std::nullopt;
    return Offset{span, base, code[end] == "+" ? 1 : -1};
}

using Pair = std::pair<Offset, Offset>;

/// The first two neighbouring items of the bracket that make a step.
std::optional<Pair> step_in(const Code& code, int bracket) {
    const std::vector<Span> items = code.parts({bracket + 1, code.token(bracket).partner}, ",");
    for (std::size_t index = items.size(); index-- > 1;) {
        const auto row = offset_in(code, items[index - 1]), column = offset_in(code, items[index]);
        if (!row || !column || row->base.empty() != column->base.empty() ||
            (row->step == 0 && column->step == 0))
            continue;
        return Pair{*row, *column};
    }
    return std::nullopt;
}

/// The text of `whole`, once for each of the eight neighbours, with a cost that is least for the opposite
/// one.
std::vector<std::pair<std::string, int>> in_each_direction(const Code& code, Span whole, const Pair& pair) {
    const auto between = [&](std::size_t from, std::size_t to) {
        return code.text().substr(from, to - from);
    };
    const auto start = [&](Span span) { return code.token(span.first).start; };
    const auto end = [&](Span span) { return code.token(span.last - 1).end(); };
    const bool is_spaced =
        (code.text_of(pair.first.span) + code.text_of(pair.second.span)).find(' ') != std::string::npos;
    const auto written = [&](const Offset& offset, int step) {
        if (offset.base.empty()) return std::to_string(step);
        return step == 0
                   ? offset.base
                   : fmt::format("{0}{1}{2}{1}1", offset.base, is_spaced ? " " : "", step > 0 ? '+' : '-');
    };
    std::vector<std::pair<std::string, int>> texts;
    for (const int down : {0, 1, -1}) {
        for (const int across : {0, 1, -1}) {
            if (down == 0 && across == 0) continue;
            texts.emplace_back(
                fmt::format("{}{}{}{}{}", between(start(whole), start(pair.first.span)),
                            written(pair.first, down), between(end(pair.first.span), start(pair.second.span)),
                            written(pair.second, across), between(end(pair.second.span), end(whole))),
                down == -pair.first.step && across == -pair.second.step ? 0
                : down != 0 && across != 0                              ? 4
                                                                        : 1);
        }
    }
    return texts;
}

/// The call or the tuple that the bracket ends.
Span operand_ending_with(const Code& code, int bracket, int earliest) {
    int first = bracket;
    while (first > earliest && code.ends_operand(first - 1)) {
        first = code.token(first - 1).partner >= 0 ? code.token(first - 1).partner : first - 1;
        if (code[first - 1] == ".") --first;
    }
    return {first, code.token(bracket).partner + 1};
}

void edit_step(const Editor& editor, int bracket, const Pair& pair) {
    const Code& code = editor.code;
    const Span body = code.body(editor.statement), own = operand_ending_with(code, bracket, body.first);
    std::string joint;
    for (const std::string_view sign : {code[own.first - 1], code[own.last]}) {
        if (is_among(sign, ", + or and || && | &")) joint = sign == "," ? ", " : fmt::format(" {} ", sign);
    }
    for (const auto& [text, cost] : in_each_direction(code, own, pair)) {
        editor.replace(own, text, 22 + cost, Aim::Direction);
        if (!joint.empty()) editor.put_after(own.last - 1, joint + text, 20 + cost, Aim::Direction);
    }
    if (joint == ", " && code[own.first - 1] == ",")
        editor.replace_bytes(code.token(own.first - 2).end(), code.token(own.last - 1).end(), "", 20,
                             Aim::Direction);
    if (!joint.empty() || editor.statement.after_block != editor.index + 1) return;
    for (const auto& [text, cost] : in_each_direction(code, body, pair))
        editor.add_line_below(text, 20 + cost, Aim::Direction);
}

/// A test with its block, such as `if r > 0: fill(r - 1, c)`, again for the cell on the other side.
void mirror_block(const Editor& editor) {
    const Code& code = editor.code;
    const Span whole{editor.statement.tokens.first,
                     code.statement(editor.statement.after_block - 1).tokens.last};
    const Span test = code.condition(editor.statement);
    if (test.size() == 0 || editor.continues_a_block() || editor.words.heights.empty() ||
        editor.words.widths.empty())
        return;
    for (const CellName& cell : editor.words.cells) {
        for (const auto& [index, size] :
             {std::pair(cell.row, editor.words.heights[0]), std::pair(cell.column, editor.words.widths[0])}) {
            const std::vector<Span> parts = code.parts(test, "and &&");
            if (!code.mentions(parts[0], index) || code.mentions(parts[0], "[")) continue;
            for (const auto& [from, to, bound] :
                 {std::tuple("+", "-", index + " > 0"),
                  std::tuple("-", "+", fmt::format("{} + 1 < {}", index, size))}) {
                std::string rest = code.text_of({parts[0].last, whole.last});
                const std::string before = rest;
                for (const char* space : {"", " "})
                    rest = replaced(rest, fmt::format("{0}{1}{2}{1}1", index, space, from),
                                    fmt::format("{0}{1}{2}{1}1", index, space, to));
                if (rest == before) continue;
                const std::size_t end = code.statement(editor.statement.after_block - 1).end;
                editor.replace_bytes(
                    end, end,
                    fmt::format("{}{}{}{}{}\n", editor.statement.indent, code.either("if ", "if ("), bound,
                                parts.size() > 1 ? " " : "", rest),
                    24, Aim::Direction);
            }
        }
    }
}

}  // namespace

void add_direction_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Span all = editor.statement.tokens;
    for (int at = all.first; at < all.last; ++at) {
        if (code.token(at).partner <= at || code.token(at).partner >= all.last) continue;
        if (const auto pair = step_in(code, at)) edit_step(editor, at, *pair);
    }
    mirror_block(editor);
}

}  // namespace fillscope::judging
