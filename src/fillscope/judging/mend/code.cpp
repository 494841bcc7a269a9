#include "fillscope/judging/mend/code.hpp"

#include "fillscope/base/text.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace fillscope::judging {
namespace {

constexpr std::string_view keywords =
    "and as assert async await break case catch class const continue def default del do elif else except "
    "export "
    "finally for from function global if import in is lambda let new nonlocal not of or pass raise return "
    "static "
    "switch throw try typeof var while with yield";
constexpr std::string_view given_names =
    "True False None true false null undefined self this int str bool list List Optional Math Array Set Map "
    "Number "
    "String console collections sys module exports Infinity _";

std::size_t name_length(std::string_view rest) {
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_word_byte) - rest.begin());
    if (is_among(rest.substr(0, length), "self this") && rest.substr(length).starts_with('.'))
        length += 1 + name_length(rest.substr(length + 1));
    return length;
}

std::size_t string_length(std::string_view rest, bool is_python) {
    const bool is_long = is_python && (rest.starts_with(R"(""")") || rest.starts_with("'''"));
    const std::string_view quote = rest.substr(0, is_long ? 3 : 1);
    for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
        if (rest.substr(at).starts_with(quote)) return at + quote.size();
        if (rest[at] == '\n' && !is_long && quote != "`") return at;
    }
    return rest.size();
}

/// Of a space or a comment; 0 if neither begins here.
std::size_t blank_length(std::string_view rest, bool is_python) {
    if (rest.starts_with(is_python ? "#" : "//")) return rest.find('\n');
    if (!is_python && rest.starts_with("/*")) return std::min(rest.find("*/"), rest.size() - 2) + 2;
    return std::isspace(static_cast<unsigned char>(rest[0])) != 0 ? 1 : 0;
}

std::pair<Token::Kind, std::size_t> token_at(std::string_view rest, bool is_python) {
    if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`')
        return {Token::Kind::String, string_length(rest, is_python)};
    if (is_word_byte(rest[0]))
        return {rest[0] >= '0' && rest[0] <= '9' ? Token::Kind::Number : Token::Kind::Name,
                name_length(rest)};
    for (const std::size_t length : {3U, 2U}) {
        if (is_among(rest.substr(0, length),
                     "=== !== ... == != <= >= += -= *= |= &= && || ++ -- => -> // ** := ?."))
            return {Token::Kind::Sign, length};
    }
    return {Token::Kind::Sign, 1};
}

std::vector<Token> tokens_of(std::string_view text, bool is_python) {
    std::vector<Token> tokens;
    std::vector<int> open;
    int line = 1;
    for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
        length = blank_length(text.substr(at), is_python);
        if (length == 0) {
            Token token{.start = at, .line = line};
            std::tie(token.kind, length) = token_at(text.substr(at), is_python);
            token.text = text.substr(at, length);
            const auto index = static_cast<int>(tokens.size());
            if (is_among(token.text, ") ] }") && !open.empty()) {
                token.partner = open.back();
                tokens[static_cast<std::size_t>(open.back())].partner = index;
                open.pop_back();
            }
            if (is_among(token.text, "( [ {")) open.push_back(index);
            tokens.push_back(token);
        }
        line += static_cast<int>(std::ranges::count(text.substr(at, length), '\n'));
    }
    return tokens;
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == word) return true;
        at = end + 1;
    }
    return false;
}

Code::Code(std::string_view text, bool is_python, const std::set<int>& reached_lines)
    : text_(text), is_python_(is_python), tokens_(tokens_of(text, is_python)) {
    split_statements();
    find_blocks();
    for (Statement& each : statements_) {
        const auto reached = reached_lines.lower_bound(token(each.tokens.first).line);
        each.is_reached = reached_lines.empty() ||
                          (reached != reached_lines.end() && *reached <= token(each.tokens.last - 1).line);
        has_semicolons_ = has_semicolons_ || (!is_python && (*this)[each.tokens.last - 1] == ";");
    }
    // A branch that was passed over may be the one that should have been taken.
    for (const Statement& each : statements_) {
        for (auto later = &each - statements_.data() + 1;
             each.is_reached && !each.is_heading && later < each.after_block; ++later) {
            Statement& branch = statements_[static_cast<std::size_t>(later)];
            if (branch.indent == each.indent) branch.is_reached = true;
        }
    }
    // A heading is run when its function is defined, and matters only if that is called.
    for (Statement& each : statements_) {
        if (each.is_heading && each.after_block > &each - statements_.data() + 1) each.is_reached = false;
    }
    for (const Statement& each : statements_) {
        for (int outer = each.parent; each.is_reached && outer >= 0; outer = statement(outer).parent)
            statements_[static_cast<std::size_t>(outer)].is_reached = true;
    }
}

void Code::split_statements() {
    std::vector<std::string_view> open;
    for (int first = 0, index = 0; index < std::ssize(tokens_); ++index) {
        const Token &last = token(index), &next = token(index + 1);
        if (last.partner > index) open.push_back(last.text);
        if (last.partner >= 0 && last.partner < index) open.pop_back();
        const std::size_t line_end = text_.find('\n', last.end() - 1);
        const bool is_open = !open.empty() && (is_python_ || open.back() != "{");
        const bool goes_on = is_among(last.text, "\\ , + - && || ? =") ||
                             (!is_python_ && is_among(next.text, "+ && || ? : . {"));
        if (!next.text.empty() && (next.start < line_end || is_open || goes_on)) continue;
        const std::size_t start = text_.rfind('\n', token(first).start) + 1;
        const std::size_t indented = text_.find_first_not_of(" \t", start);
        statements_.push_back(
            {{first, index + 1}, start, line_end + 1, text_.substr(start, indented - start)});
        first = index + 1;
    }
}

void Code::find_blocks() {
    for (int index = 0; index < statement_count(); ++index) {
        Statement& each = statements_[static_cast<std::size_t>(index)];
        each.is_heading = is_function_heading(each);
        each.parent = index - 1;
        while (each.parent >= 0 && statement(each.parent).indent.size() >= each.indent.size())
            each.parent = statement(each.parent).parent;
        if (each.parent >= 0) {
            const Statement& parent = statement(each.parent);
            each.function = parent.is_heading ? each.parent : parent.function;
            if (parent.indent.empty()) step_ = each.indent;
        }
        const auto is_part = [&](int other) {
            const Statement& later = statement(other);
            return later.indent.size() > each.indent.size() ||
                   (later.indent.size() == each.indent.size() &&
                    is_among((*this)[later.tokens.first], "} else elif except"));
        };
        each.after_block = index + 1;
        while (each.after_block < statement_count() && is_part(each.after_block)) ++each.after_block;
    }
}

bool Code::is_function_heading(const Statement& each) const {
    const auto [first, last] = each.tokens;
    if (is_python_) return (*this)[first] == "def";
    if ((*this)[last - 1] != "{") return false;
    // A callback, as in forEach, is more like a loop.
    const bool is_callback = std::any_of(&token(first), &token(last - 1), [end = last](const Token& bracket) {
        return bracket.partner >= end;
    });
    if (mentions(each.tokens, "function") || mentions(each.tokens, "=>")) return !is_callback;
    return !is_among((*this)[first], keywords) && (*this)[first + 1] == "(" &&
           token(first + 1).partner == last - 2;
}

const Token& Code::token(int index) const {
    static constexpr Token none;
    return index >= 0 && index < std::ssize(tokens_) ? tokens_[static_cast<std::size_t>(index)] : none;
}

std::string Code::text_of(Span span) const {
    const std::size_t start = token(span.first).start;
    return span.size() > 0 ? std::string(text_.substr(start, token(span.last - 1).end() - start)) : "";
}

bool Code::is_variable(int index) const {
    const std::string_view name = (*this)[index];
    return token(index).kind == Token::Kind::Name && !is_among(name, keywords) &&
           !is_among(name, given_names) && (*this)[index - 1] != "." &&
           ((*this)[index + 1] != "(" || token(index + 1).line != token(index).line);
}

bool Code::ends_operand(int index) const {
    return token(index).kind == Token::Kind::Sign ? is_among((*this)[index], ") ]")
                                                  : !is_among((*this)[index], keywords);
}

int Code::operand_end(int index) const {
    for (++index; token(index).line == token(index - 1).line;) {
        if ((*this)[index] == ".") {
            index += 2;
        } else if (is_among((*this)[index], "( [") && token(index).partner > index) {
            index = token(index).partner + 1;
        } else {
            break;
        }
    }
    return index;
}

std::vector<Span> Code::parts(Span span, std::string_view separators) const {
    std::vector<Span> found;
    int first = span.first;
    for (int index = first; index < span.last; index = std::max(index, token(index).partner) + 1) {
        if (is_among((*this)[index], separators)) found.push_back({std::exchange(first, index + 1), index});
    }
    if (first < span.last) found.push_back({first, span.last});
    return found;
}

Span Code::body(const Statement& each) const {
    return {each.tokens.first, each.tokens.last - ((*this)[each.tokens.last - 1] == ";" ? 1 : 0)};
}

Span Code::condition(const Statement& each) const {
    int word = each.tokens.first;
    while (is_among((*this)[word], "} else")) ++word;
    if (word + 1 >= each.tokens.last || !is_among((*this)[word], "if elif while")) return {};
    if (is_python_) return parts({word + 1, each.tokens.last}, ":").front();
    return {word + 2, std::max(word + 2, token(word + 1).partner)};
}

bool Code::mentions(Span span, std::string_view name) const {
    for (int index = span.first; index < span.last; ++index) {
        if ((*this)[index] == name) return true;
    }
    return false;
}

std::string Code::line(std::string_view indent, std::string_view simple) const {
    return std::string(indent).append(simple).append(has_semicolons_ ? ";\n" : "\n");
}

}  // namespace fillscope::judging
