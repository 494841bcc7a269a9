// Source text as tokens and statements. It is no parser: an edit that breaks the syntax just fails to load.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace fillscope::judging {

/// Whether `word` is among `words`, which are parted by spaces.
bool is_among(std::string_view word, std::string_view words);

struct Token {
    enum class Kind { Name, Number, String, Sign };

    Kind kind = Kind::Sign;
    std::string_view text;  ///< `self.seen` is one name.
    std::size_t start = 0;
    int line = 0;
    int partner = -1;  ///< The bracket that matches it.

    std::size_t end() const { return start + text.size(); }
};

/// Tokens from `first` up to but not including `last`.
struct Span {
    int first = 0, last = 0;

    int size() const { return last - first; }
};

/// A line with the lines that continue it. Blocks go by indentation, in either language.
struct Statement {
    Span tokens;
    std::size_t start = 0, end = 0;  ///< Of its whole lines, with the last line's end.
    std::string_view indent;
    int parent = -1;          ///< The statement whose block it is in.
    int function = -1;        ///< The heading of the function that it is in.
    int after_block = 0;      ///< The next statement that is not part of it.
    bool is_heading = false;  ///< Of a function.
    bool is_reached = false;
};

class Code {
public:
    /// `text` must outlive it, and end in a line end. With no `reached_lines`, all count as reached.
    Code(std::string_view text, bool is_python, const std::set<int>& reached_lines);

    bool is_python() const { return is_python_; }
    std::string_view text() const { return text_; }
    const std::vector<Statement>& statements() const { return statements_; }
    const Statement& statement(int index) const { return statements_[static_cast<std::size_t>(index)]; }
    int statement_count() const { return static_cast<int>(statements_.size()); }

    /// An empty token off either end.
    const Token& token(int index) const;
    std::string_view operator[](int index) const { return token(index).text; }
    std::string text_of(Span span) const;
    bool is_variable(int index) const;
    /// Whether the token is the last of an operand, so that a sign after it is binary.
    bool ends_operand(int index) const;
    /// Just past the name at `index` and the subscripts, members and calls that follow it.
    int operand_end(int index) const;
    /// The parts of `span` between those of the `separators` that are in no bracket.
    std::vector<Span> parts(Span span, std::string_view separators) const;
    /// Without a last semicolon.
    Span body(const Statement& statement) const;
    /// What an `if` or `while` tests, or nothing.
    Span condition(const Statement& statement) const;
    bool mentions(Span span, std::string_view name) const;

    /// The words in which the languages differ.
    std::string_view either(std::string_view python, std::string_view javascript) const {
        return is_python_ ? python : javascript;
    }
    /// A simple statement as a line.
    std::string line(std::string_view indent, std::string_view statement) const;
    /// One level of indentation.
    std::string_view step() const { return step_; }

private:
    void split_statements();
    void find_blocks();
    bool is_function_heading(const Statement& statement) const;

    std::string_view text_;
    bool is_python_;
    std::vector<Token> tokens_;
    std::vector<Statement> statements_;
    std::string_view step_ = "    ";
    bool has_semicolons_ = false;
};

}  // namespace fillscope::judging
