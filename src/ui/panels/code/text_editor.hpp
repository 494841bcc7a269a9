// The keyboard, the mouse, the caret and the selection, for text that a list draws.
#pragma once

#include "fillscope/scene/code_text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {

std::vector<std::string> lines_of(const app::TextBuffer& buffer);

class TextEditor {
public:
    /// `text` is that field's, laid out.
    TextEditor(const View& view, app::Field field, const CodeText& text, float advance);

    bool has_keyboard() const { return view_.state.document()->typing == field_; }
    std::int64_t caret_row() const;

    /// Leaves only the keys that work everywhere. Returns whether it took any.
    bool take_keys(std::int64_t rows_in_view);
    /// `row_at` gives the text's row at a height, which may be out of view.
    void use_mouse(const Rect& area, const std::function<std::int64_t(float y)>& row_at);
    /// The selection and the caret, for a row whose first column is at the left of `rect`.
    void draw_row(std::int64_t index, const Rect& rect) const;

private:
    /// A line, and a byte of it.
    using Spot = std::pair<int, std::size_t>;

    Spot spot_of(std::size_t at) const;
    std::size_t place_at(std::int64_t row, float column) const;
    void move_by_rows(std::int64_t rows, bool selects);

    const View& view_;
    app::Field field_;
    const app::TextBuffer& buffer_;
    const CodeText& text_;
    float advance_;
    Spot caret_, from_, to_;
};

}  // namespace fillscope::ui
