// Text that is being edited, with its caret, its selection and its history. Places are bytes of UTF-8.
#pragma once

#include <string>
#include <vector>

#include "fillscope/replay/stepping.hpp"

namespace fillscope::app {

constexpr std::size_t longest_edited_text = 1 << 20;

/// Valid UTF-8, with LF alone between its lines.
std::string editable_text(std::string_view text);
bool continues_character(std::string_view text, std::size_t at);

class TextBuffer {
public:
    TextBuffer() = default;
    /// `text` is editable text, here and below.
    explicit TextBuffer(std::string text) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }
    std::size_t caret() const { return caret_; }
    /// The selection's ends, in order; equal if there is none.
    std::size_t from() const { return std::min(caret_, anchor_); }
    std::size_t to() const { return std::max(caret_, anchor_); }
    std::string selected() const { return text_.substr(from(), to() - from()); }
    std::size_t line_start(std::size_t at) const { return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1; }
    std::size_t line_end(std::size_t at) const { return std::min(text_.find('\n', at), text_.size()); }
    /// Lines count from 1. One that is not there is the nearest.
    int line_of(std::size_t at) const;
    std::size_t start_of_line(int line) const;

    /// With `selects`, the selection's other end stays.
    void place(std::size_t at, bool selects = false);
    /// Leaves the caret after what was put in. The letters of a word are undone together, as is a run of
    /// deletions. Throws InputError if the text would be too long.
    void replace(std::size_t first, std::size_t last, std::string_view with);
    /// As one edit, of only the part that differs.
    void replace_all(std::string_view with);
    void undo(Way way);

    /// One level of indentation, once it has been worked out. Shifting lines must not change it.
    std::string indent_step;

private:
    struct Change {
        std::size_t at;
        std::string removed, added;
    };

    std::string text_;
    std::size_t caret_ = 0, anchor_ = 0;
    std::vector<Change> done_, undone_;
    bool may_merge_ = false;
};

// clang-format off
enum class TextCommand {
    Left, Right, WordLeft, WordRight, LineStart, LineEnd, Start, End, SelectWord, SelectAll,
    Backspace, Delete, BackspaceWord, DeleteWord, NewLine, Indent, Outdent, Undo, Redo, Copy, Cut
};
// clang-format on

/// `language` says how to indent, and is empty for plain text. The clipboard is left to the caller.
void carry_out(TextCommand command, TextBuffer& buffer, bool selects, std::string_view language);
void type_into(TextBuffer& buffer, std::string_view text, std::string_view language);

}  // namespace fillscope::app
