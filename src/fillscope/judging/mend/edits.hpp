// The small edits that might mend a program, each with how unlikely a person is to make it.
#pragma once

#include <map>

#include "fillscope/judging/mend/vocabulary.hpp"

namespace fillscope::judging {

/// What an edit sees to. A finding makes the edits with its aim likelier.
enum class Aim { Any, Bounds, Marks, SameColour, Direction, Rows, State, Order, Exit };

struct Edit {
    std::size_t from = 0, to = 0;
    std::string text;
    int cost = 0;  ///< From about 10 for a wrong operator to 60 for the far-fetched.
    Aim aim = Aim::Any;
    int line = 0;
};

/// Collects the edits of one statement at a time.
class Editor {
public:
    Editor(const Code& source, int statement_index, const Vocabulary& vocabulary, std::vector<Edit>& edits)
        : code(source),
          index(statement_index),
          statement(source.statement(statement_index)),
          words(vocabulary),
          edits_(edits) {}

    const Code& code;
    const int index;
    const Statement& statement;
    const Vocabulary& words;

    void replace_bytes(std::size_t from, std::size_t to, std::string text, int cost,
                       Aim aim = Aim::Any) const {
        if (from <= to && code.text().substr(from, to - from) != text)
            edits_.push_back({from, to, std::move(text), cost, aim, code.token(statement.tokens.first).line});
    }
    void replace(Span span, std::string_view text, int cost, Aim aim = Aim::Any) const {
        replace_bytes(code.token(span.first).start, code.token(span.last - 1).end(), std::string(text), cost,
                      aim);
    }
    void replace(int token, std::string_view text, int cost, Aim aim = Aim::Any) const {
        replace({token, token + 1}, text, cost, aim);
    }
    void put_before(int token, std::string text, int cost, Aim aim = Aim::Any) const {
        replace_bytes(code.token(token).start, code.token(token).start, std::move(text), cost, aim);
    }
    void put_after(int token, std::string text, int cost, Aim aim = Aim::Any) const {
        replace_bytes(code.token(token).end(), code.token(token).end(), std::move(text), cost, aim);
    }
    void add_line_above(std::string_view simple, int cost, Aim aim = Aim::Any) const {
        replace_bytes(statement.start, statement.start, code.line(statement.indent, simple), cost, aim);
    }
    /// After the statement's block, if it has one.
    void add_line_below(std::string_view simple, int cost, Aim aim = Aim::Any) const {
        const std::size_t end = code.statement(statement.after_block - 1).end;
        replace_bytes(end, end, code.line(statement.indent, simple), cost, aim);
    }

    /// Whether it goes on from the block above, as `else` does, so that nothing can stand before it.
    bool continues_a_block() const {
        return is_among(code[statement.tokens.first], "} else elif except finally");
    }

private:
    std::vector<Edit>& edits_;
};

/// The names of cells that an edit here might use, each with how far-fetched that is.
std::vector<std::pair<CellName, int>> cells_near(const Editor& editor);

/// The text of `span`, with some of its tokens written otherwise.
std::string renamed(const Code& code, Span span, const std::map<std::string_view, std::string_view>& names);

// Each is in the file of its name.
void add_printed_result_edits(const Editor& editor);
void add_token_edits(const Editor& editor);
void add_result_edits(const Editor& editor);
void add_placement_edits(const Editor& editor);
void add_guard_edits(const Editor& editor);
void add_direction_edits(const Editor& editor);
void add_copy_edits(const Editor& editor);
void add_state_edits(const Editor& editor);

}  // namespace fillscope::judging
