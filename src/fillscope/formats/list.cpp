// A nested list, as JSON, Python, NumPy, Java or C++ spell it, with whatever code stands around it.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/cell_collector.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/row_splitting.hpp"
#include "fillscope/formats/typed_cells.hpp"

namespace fillscope::formats::list {

constexpr auto npos = std::string_view::npos;

bool is_opener(char c) {
    return c == '[' || c == '(' || c == '{';
}
bool is_closer(char c) {
    return c == ']' || c == ')' || c == '}';
}
bool is_quote(char c) {
    return c == '"' || c == '\'';
}
bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}
bool ends_value(char c) {
    return c == ',' || is_space(c) || is_closer(c) || is_opener(c) || is_quote(c);
}

/// Where the next token begins, past spaces and comments.
std::size_t skip_gap(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        if (is_space(text[at])) {
            ++at;
        } else if ((text[at] == '#' && text.substr(at, 2) == "# ") ||
                   (text[at] == '/' && text.substr(at, 2) == "//")) {
            at = std::min(text.find('\n', at), text.size());
        } else if (text[at] == '/' && text.substr(at, 2) == "/*") {
            at = std::min(text.find("*/", at), text.size() - 2) + 2;
        } else {
            break;
        }
    }
    return at;
}

/// Whether the bracket at `at` opens a board, rather than being a cell or part of the code before one.
bool opens_board(std::string_view text, std::size_t at) {
    const std::size_t before = at == 0 ? npos : text.find_last_not_of(" \t", at - 1);
    const bool begins_line = before == npos || text[before] == '\n' || text[before] == '\r';
    if (!begins_line && !holds("=:(", text.substr(before, 1)) && !text.substr(0, before + 1).ends_with("[]"))
        return false;

    const std::size_t next = skip_gap(text, at + 1);
    if (next == text.size()) return false;
    if (text[next] == ']') return trimmed(text) == "[]";
    const std::string_view ahead = text.substr(next, 200);
    const std::string_view line = ahead.substr(0, ahead.find('\n'));
    if (is_quote(text[next])) {
        const std::size_t closing = text.find(text[next], next + 1);
        const std::size_t after = closing == npos ? text.size() : skip_gap(text, closing + 1);
        return text[at] != '(' && after < text.size() && (text[after] == ',' || is_closer(text[after]));
    }
    if (!is_opener(text[next])) return begins_line && text[at] == '[' && holds(line, ",");
    if (text[at] == '(' && text[next] != '(') return false;
    return ahead.find_first_of(",\"'") != npos || std::ranges::any_of(ahead, is_digit) ||
           holds(ahead, "True") || holds(ahead, "False");
}

std::size_t find_board(std::string_view text) {
    constexpr std::size_t longest_preamble = 4096;
    for (std::size_t at = 0; at < std::min(text.size(), longest_preamble); ++at) {
        const bool begins_line = at == 0 || text[at - 1] == '\n';
        if (begins_line) at = skip_gap(text, at);
        if (at < text.size() && is_opener(text[at]) && opens_board(text, at)) return at;
    }
    return npos;
}

class Parser {
public:
    Parser(FileContent& content, std::size_t start)
        : content_(content), text_(content.text()), at_(start), cells_(content) {}

    Board read() && {
        const std::size_t first = skip_gap(text_, at_ + 1);
        const bool is_nested = first < text_.size() && is_opener(text_[first]);
        if (is_nested) {
            read_list([&] { read_row(); });
        } else if (holds_whole_rows()) {
            read_strings();
        } else {
            read_loose_rows();
        }
        check_rest();
        return std::move(cells_).finish();
    }

private:
    char peek() {
        at_ = skip_gap(text_, at_);
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    std::size_t line() {
        const std::string_view passed = text_.substr(counted_to_, at_ - counted_to_);
        line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
        counted_to_ = at_;
        return line_;
    }

    [[noreturn]] void expected(std::string_view what) {
        if (at_ >= text_.size()) content_.refuse(line(), "the list is never closed; is the file cut short?");
        const std::string_view rest = text_.substr(at_, 100);
        content_.refuse(line(), fmt::format("expected {} at {}", what,
                                            excerpt(rest.substr(0, rest.find_first_of("\r\n")))));
    }

    /// Items may have commas between them or, as NumPy prints them, only spaces.
    template <class ReadItem>
    void read_list(const ReadItem& read_item) {
        const char closer = peek() == '[' ? ']' : peek() == '(' ? ')' : '}';
        for (++at_; peek() != closer;) {
            read_item();
            if (peek() == ',') ++at_;
        }
        ++at_;
    }

    void read_row() {
        if (!is_opener(peek())) expected("a row in brackets");
        cells_.begin_row(line());
        read_list([&] { cells_.add(read_value()); });
    }

    /// Rows with no list around them, as a loop of prints leaves them.
    void read_loose_rows() {
        do {
            read_row();
            if (peek() == ',') ++at_;
        } while (is_opener(peek()));
    }

    /// Whether the list is of strings that are each a row, rather than the first of several loose rows.
    bool holds_whole_rows() const {
        if (!is_quote(text_[skip_gap(text_, at_ + 1)])) return false;
        const std::size_t line_end = std::min(text_.find('\n', at_), text_.size());
        const std::size_t next_line = skip_gap(text_, line_end);
        return next_line == text_.size() || !is_opener(text_[next_line]);
    }

    void read_strings() {
        std::vector<std::string> texts;
        std::vector<Line> rows;
        read_list([&] {
            if (!is_quote(peek())) expected("a row in quotes");
            if (rows.size() == max_side)
                content_.refuse(line(), fmt::format("a board has at most {} rows", max_side));
            rows.push_back({{}, line()});
            texts.emplace_back(read_string());
        });
        for (std::size_t index = 0; index < rows.size(); ++index) rows[index].text = texts[index];
        Splitting splitting = choose_splitting(rows);
        if (splitting.is_by_symbol()) splitting = {Splitting::By::ExactSymbols};
        for (const Line& row : rows) {
            cells_.begin_row(row.number);
            for (const std::string_view cell : cells_of(row.text, splitting)) cells_.add(cell);
        }
    }

    std::string_view read_value() {
        if (is_quote(peek())) {
            const std::string_view text = read_string();
            return text.size() > 1 ? trimmed(text) : text;
        }
        const std::size_t start = at_;
        while (at_ < text_.size() && !ends_value(text_[at_])) ++at_;
        const std::string_view word = text_.substr(start, at_ - start);
        if (word.empty()) expected(is_opener(peek()) ? "a cell, not a third level of lists," : "a cell");
        if (word == "...")
            content_.refuse(line(), "\"...\" stands for cells that were left out when this was printed");
        return word == "null" || word == "None" ? "" : word;
    }

    /// Valid until the next string is read.
    std::string_view read_string() {
        const char quote = text_[at_];
        const std::size_t start = ++at_;
        bool has_escapes = false;
        for (; at_ < text_.size() && text_[at_] != quote && text_[at_] != '\n'; ++at_) {
            if (text_[at_] == '\\' && at_ + 1 < text_.size()) {
                has_escapes = true;
                ++at_;
            }
        }
        if (at_ == text_.size() || text_[at_] != quote) content_.refuse(line(), "a quote is never closed");
        const std::string_view inside = text_.substr(start, at_++ - start);
        return has_escapes ? unescaped(inside) : inside;
    }

    std::string_view unescaped(std::string_view rest) {
        unescaped_.clear();
        while (!rest.empty()) {
            if (rest[0] != '\\') {
                unescaped_ += rest[0];
                rest.remove_prefix(1);
            } else {
                unescaped_ += to_utf8(take_escape(rest));
            }
        }
        return unescaped_;
    }

    char32_t take_escape(std::string_view& rest) {
        const char32_t first = take_one_escape(rest);
        const bool opens_pair = first >> 10 == 0x36 && rest.starts_with("\\u");
        const char32_t character =
            opens_pair ? 0x10000 + ((first & 0x3FF) << 10) + (take_one_escape(rest) & 0x3FF) : first;
        return character > 0x10FFFF ? replacement_character : character;
    }

    char32_t take_one_escape(std::string_view& rest) {
        const char kind = rest[1];
        rest.remove_prefix(2);
        if (kind == 't') return '\t';
        if (kind == '\\' || kind == '/' || is_quote(kind)) return static_cast<char32_t>(kind);
        const std::size_t length = kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
        const std::string_view digits = rest.substr(0, length);
        std::uint32_t code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
        if (length == 0 || end != digits.data() + length)
            content_.refuse(line(), fmt::format("the escape \\{}{} is no symbol", kind, digits));
        rest.remove_prefix(length);
        return code;
    }

    /// Code may follow the list, but no more rows: a bracket too many must not cut a board short.
    void check_rest() {
        if (peek() == ',') ++at_;
        const char next = peek();
        if (is_opener(next) || next == ']' || next == '*' || next == '+')
            expected("nothing more after the list");
        if (is_in(text_.substr(at_)) && !trimmed(text_).starts_with('{'))
            content_.note("only its first list was read");
    }

    FileContent& content_;
    std::string_view text_;
    std::size_t at_;
    std::size_t counted_to_ = 0;
    std::size_t line_ = 1;
    std::string unescaped_;
    CellCollector cells_;
};

bool is_in(std::string_view text) {
    return find_board(text) != npos;
}

Board read_cells(FileContent& content) {
    const std::size_t start = find_board(content.text());
    if (start == npos) content.refuse("there is no list of rows in it, like [[1, 0], [0, 1]]");
    return Parser(content, start).read();
}

Format format() {
    return {
        "list", "a list of blocks",
        [](FileContent& content) { return is_in(content.text()) ? Claim::Yes : Claim::No; },
        [](FileContent& content) { return content.cells ? std::move(*content.cells) : read_cells(content); }};
}

}  // namespace fillscope::formats::list
