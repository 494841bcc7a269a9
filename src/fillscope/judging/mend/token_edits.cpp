// A wrong operator, constant or name, and two things in the wrong order.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {
namespace {

/// Each token with what may have been meant, the likeliest first. _ stands for a space.
const std::map<std::string_view, std::string_view>& usual_slips(bool is_python) {
    static const std::map<std::string_view, std::string_view> both{{"<", "<= > >= !="},
                                                                   {"<=", "< >= > =="},
                                                                   {">", ">= < <= !="},
                                                                   {">=", "> <= < =="},
                                                                   {"==", "!= = >= <= > <"},
                                                                   {"!=", "== < >"},
                                                                   {"+", "- *"},
                                                                   {"-", "+"},
                                                                   {"*", "+"},
                                                                   {"+=", "= -="},
                                                                   {"-=", "+="},
                                                                   {"*=", "+="},
                                                                   {"=", "+= |= &="},
                                                                   {"&", "|"},
                                                                   {"|", "&"},
                                                                   {"&=", "|="},
                                                                   {"|=", "&="},
                                                                   {"max", "min"},
                                                                   {"min", "max"},
                                                                   {"break", "continue return"},
                                                                   {"continue", "break return"},
                                                                   {"while", "if"}};
    static const auto python = [] {
        auto slips = both;
        slips.insert({{"and", "or"},
                      {"or", "and"},
                      {"True", "False"},
                      {"False", "True"},
                      {"any", "all"},
                      {"all", "any"},
                      {"in", "not_in"},
                      {"is", "== is_not"},
                      {"elif", "if"},
                      {"if", "while elif"},
                      {"append", "extend"},
                      {"extend", "append"},
                      {"pop", "popleft"},
                      {"//", "%"},
                      {"%", "//"},
                      {"/", "//"},
                      {"None", "0 False"}});
        return slips;
    }();
    static const auto javascript = [] {
        auto slips = both;
        slips["="] = "+= === |=";
        slips.insert({{"&&", "||"},
                      {"||", "&&"},
                      {"true", "false"},
                      {"false", "true"},
                      {"===", "!== = == >= <= > <"},
                      {"!==", "=== != < >"},
                      {"++", "--"},
                      {"--", "++"},
                      {"in", "of"},
                      {"of", "in"},
                      {"const", "let"},
                      {"var", "let"},
                      {"if", "while"},
                      {"some", "every"},
                      {"every", "some"},
                      {"pop", "shift"}});
        return slips;
    }();
    return is_python ? python : javascript;
}

void edit_operator(const Editor& editor, int at) {
    const Code& code = editor.code;
    const auto& slips = usual_slips(code.is_python());
    if (const auto found = slips.find(code[at]); found != slips.end()) {
        const bool is_unusual = code[at] == "if" || (code[at] == "=" && code[at - 1] == "]");
        int cost = is_unusual ? 30 : 10;
        for (const std::string_view meant : split(found->second, ' ')) {
            editor.replace(at, replaced(std::string(meant), "_", " "), cost);
            cost += 6;
        }
    }
    const Span test = code.condition(editor.statement);
    if (code[at] == "=" && test.first <= at && at < test.last)
        editor.replace(at, code.either("==", "==="), 8);
    if (is_among(code[at], "str String int Number bool") && code.token(at + 1).partner > at)
        editor.replace({at, code.token(at + 1).partner + 1},
                       code.text_of({at + 2, code.token(at + 1).partner}), 24);
    const bool is_negation =
        code[at] == "not" || code[at] == "!" || (code[at] == "-" && !code.ends_operand(at - 1));
    if (is_negation || (code[at] == "else" && code[at + 1] == "if"))
        editor.replace_bytes(code.token(at).start, code.token(at + 1).start, "", 12);
    if (is_among(code[at], "+ -") && code.ends_operand(at - 1) &&
        code.token(at + 1).kind != Token::Kind::Sign)
        editor.replace_bytes(code.token(at - 1).end(), code.token(code.operand_end(at + 1) - 1).end(), "",
                             code[at + 1] == "1" ? 11 : 24);
}

void edit_number(const Editor& editor, int at) {
    const Code& code = editor.code;
    const bool is_negative = code[at - 1] == "-" && !code.ends_operand(at - 2);
    const auto size = parse_integer(code[at]);
    if (!size) return;
    const Span whole{is_negative ? at - 1 : at, at + 1};
    const std::int64_t number = is_negative ? -*size : *size;
    int cost = 13;
    for (const std::int64_t meant :
         std::initializer_list<std::int64_t>{number + 1, number - 1, -number, 0, 1, -1, 2, 4, 8})
        editor.replace(whole, std::to_string(meant), cost += std::abs(meant - number) > 2 ? 5 : 1);
    if (is_among(code[whole.first - 1], "= == != === !=="))
        editor.replace(whole, fmt::format("\"{}\"", number), 18);
    for (const std::string& name : editor.words.variables) editor.replace(whole, name, 44);
    // The start of a range may be left out.
    if (code[at - 2] == "range" && code[at + 1] == "," && number == 1)
        editor.replace_bytes(code.token(at).start, code.token(at + 2).start, "", 13);
}

void edit_string(const Editor& editor, int at) {
    const std::string_view quoted = editor.code[at];
    if (quoted.size() != 3) return;
    for (const std::string& value : editor.words.values) {
        const bool is_quoted = value.size() == 3 && (value[0] == '"' || value[0] == '\'');
        editor.replace(at, is_quoted ? std::string{quoted[0], value[1], quoted[0]} : value,
                       is_quoted ? 14 : 30);
    }
    for (const char letter : {'B', 'X'}) editor.replace(at, std::string{quoted[0], letter, quoted[0]}, 20);
    if (parse_integer(quoted.substr(1, 1))) editor.replace(at, quoted.substr(1, 1), 15);
}

/// Names that stand between the same signs somewhere are used alike, and so are easily mixed up.
int unlikeness(const Editor& editor, int at, std::string_view other) {
    const Code& code = editor.code;
    const auto both_in = [&](const std::vector<std::string>& first, const std::vector<std::string>& second) {
        return std::ranges::count(first, code[at]) + std::ranges::count(second, code[at]) > 0 &&
               std::ranges::count(first, other) + std::ranges::count(second, other) > 0;
    };
    if (both_in(editor.words.heights, editor.words.widths) || both_in(editor.words.grids, editor.words.sets))
        return 0;
    int least = 24;
    for (int each = 0; !code[each].empty(); ++each) {
        if (code[each] != other) continue;
        least = std::min(
            least, 20 - (code[each - 1] == code[at - 1] ? 8 : 0) - (code[each + 1] == code[at + 1] ? 8 : 0));
    }
    return least;
}

void edit_variable(const Editor& editor, int at) {
    const Code& code = editor.code;
    const Vocabulary& words = editor.words;
    // Renaming a function only brings an earlier one of its name back.
    const bool is_functions_name = is_among(code[at - 1], "def function") ||
                                   (code[at + 1] == "=" && at <= editor.statement.tokens.first + 1);
    if (editor.statement.is_heading && is_functions_name) return;
    const bool is_whole = code.operand_end(at) == at + 1;
    for (const std::string& other : words.variables) {
        const bool is_grid = std::ranges::count(words.grids, other) > 0;
        editor.replace(at, other, 16 + unlikeness(editor, at, other) + (is_grid && is_whole ? 10 : 0));
    }
    if (!is_whole || is_among(code[at + 1], "= += ++ in of") || editor.statement.is_heading) return;
    for (const char* constant : {"0", "1"}) editor.replace(at, constant, 40);
    if (std::ranges::count(words.heights, code[at]) > 0 && !words.widths.empty())
        editor.replace(at, words.widths.back(), 22, Aim::Bounds);
    if (std::ranges::count(words.widths, code[at]) > 0 && !words.heights.empty())
        editor.replace(at, words.heights.back(), 22, Aim::Bounds);
    if (code[at - 1] == "=")
        editor.replace(
            at, code.is_python() ? fmt::format("str({})", code[at]) : fmt::format("String({})", code[at]),
            36);
}

void edit_length(const Editor& editor, int at) {
    const Code& code = editor.code;
    const bool is_measured =
        code.is_python() ? code[at - 2] == "len" : code[code.operand_end(at) - 1] == "length";
    if (!is_measured) return;
    if (code[at + 1] != "[") return editor.put_after(at, "[0]", 14, Aim::Bounds);
    editor.replace_bytes(code.token(at).end(), code.token(code.token(at + 1).partner).end(), "", 14,
                         Aim::Bounds);
}

void edit_by_one(const Editor& editor, int at) {
    const Code& code = editor.code;
    const int end = code.operand_end(at);
    const bool is_size = code[at] == "len" || code[end - 1] == "length";
    if ((!is_size && (end > at + 1 || !code.is_variable(at))) || is_among(code[end], "= += ++ in of") ||
        editor.statement.is_heading)
        return;
    for (const char* change : {" - 1", " + 1"})
        editor.put_after(end - 1, change, is_size || is_among(code[at - 1], "< <= > >= == ===") ? 20 : 21);
}

void swap_spans(const Editor& editor, Span first, Span second, int cost) {
    const Code& code = editor.code;
    const std::size_t gap = code.token(first.last - 1).end();
    editor.replace(
        {first.first, second.last},
        code.text_of(second).append(code.text().substr(gap, code.token(second.first).start - gap)) +
            code.text_of(first),
        cost, Aim::Order);
}

void edit_order(const Editor& editor, Span list) {
    const std::vector<Span> items = editor.code.parts(list, ",");
    for (std::size_t second = 1; second < std::min<std::size_t>(items.size(), 9); ++second)
        swap_spans(editor, items[second - 1], items[second], editor.statement.is_heading ? 24 : 17);
}

/// Two names for each other all through the statement, or through it and the next.
void edit_crossed_names(const Editor& editor, Span span, int cost) {
    const Code& code = editor.code;
    std::vector<CellName> pairs = editor.words.cells;
    for (const std::string& height : editor.words.heights) {
        for (const std::string& width : editor.words.widths) pairs.push_back({height, width});
    }
    for (const auto& [one, other] : pairs) {
        if (!code.mentions(span, one) || !code.mentions(span, other)) continue;
        editor.replace(span, renamed(code, span, {{one, other}, {other, one}}), cost, Aim::Order);
    }
}

}  // namespace

void add_token_edits(const Editor& editor) {
    const Code& code = editor.code;
    const Span all = editor.statement.tokens;
    for (int at = all.first; at < all.last; ++at) {
        const Token& token = code.token(at);
        edit_operator(editor, at);
        if (token.kind == Token::Kind::Number) edit_number(editor, at);
        if (token.kind == Token::Kind::String) edit_string(editor, at);
        if (token.kind == Token::Kind::Name) edit_by_one(editor, at);
        if (code.is_variable(at)) {
            edit_variable(editor, at);
            edit_length(editor, at);
        }
        if (token.partner <= at || token.partner >= all.last) continue;
        edit_order(editor, {at + 1, token.partner});
        if (token.text == "[" && code[token.partner + 1] == "[")
            swap_spans(editor, {at + 1, token.partner},
                       {token.partner + 2, code.token(token.partner + 1).partner}, 15);
    }
    for (const Span side : code.parts(code.body(editor.statement), "= for in return"))
        edit_order(editor, side);
    edit_crossed_names(editor, all, 19);
    if (editor.index + 1 < code.statement_count())
        edit_crossed_names(editor, {all.first, code.statement(editor.index + 1).tokens.last}, 24);
}

}  // namespace fillscope::judging
