#include "ui/panels/code/text_editor.hpp"

#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/widgets/imgui_types.hpp"

namespace fillscope::ui {
namespace {

/// The column that moving up and down keeps to, while the caret stays where that left it.
struct CaretGoal {
    std::optional<std::size_t> caret;
    float column = 0;
};

std::optional<app::TextCommand> command_for(const std::string& key) {
    using enum app::TextCommand;
    static const std::map<std::string, app::TextCommand> commands{{"←", Left},
                                                                  {"→", Right},
                                                                  {"Ctrl+←", WordLeft},
                                                                  {"Ctrl+→", WordRight},
                                                                  {"Home", LineStart},
                                                                  {"End", LineEnd},
                                                                  {"Ctrl+Home", Start},
                                                                  {"Ctrl+End", End},
                                                                  {"Ctrl+A", SelectAll},
                                                                  {"Backspace", Backspace},
                                                                  {"Delete", Delete},
                                                                  {"Ctrl+Backspace", BackspaceWord},
                                                                  {"Ctrl+Delete", DeleteWord},
                                                                  {"Enter", NewLine},
                                                                  {"Tab", Indent},
                                                                  {"Shift+Tab", Outdent},
                                                                  {"Ctrl+Z", Undo},
                                                                  {"Ctrl+Y", Redo},
                                                                  {"Ctrl+Shift+Z", Redo},
                                                                  {"Ctrl+C", Copy},
                                                                  {"Ctrl+X", Cut}};
    auto found = commands.find(key);
    if (found == commands.end()) found = commands.find(replaced(key, "Shift+", ""));
    return found == commands.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::vector<std::string> lines_of(const app::TextBuffer& buffer) {
    const std::vector<std::string_view> lines = split(buffer.text(), '\n');
    return {lines.begin(), lines.end()};
}

TextEditor::TextEditor(const View& view, app::Field field, const CodeText& text, float advance)
    : view_(view),
      field_(field),
      buffer_(view.state.document()->buffer(field)),
      text_(text),
      advance_(advance),
      caret_(spot_of(buffer_.caret())),
      from_(spot_of(buffer_.from())),
      to_(spot_of(buffer_.to())) {}

TextEditor::Spot TextEditor::spot_of(std::size_t at) const {
    return {buffer_.line_of(at), at - buffer_.line_start(at)};
}

std::int64_t TextEditor::caret_row() const {
    return static_cast<std::int64_t>(text_.row_of(caret_.first, caret_.second));
}

std::size_t TextEditor::place_at(std::int64_t row, float column) const {
    if (row < 0) return 0;
    if (row >= std::ssize(text_.rows())) return buffer_.text().size();
    const CodeText::Row& part = text_.rows()[static_cast<std::size_t>(row)];
    return buffer_.start_of_line(part.line) + text_.byte_at(part, column);
}

void TextEditor::move_by_rows(std::int64_t rows, bool selects) {
    auto& goal = view_.kept.of<CaretGoal>();
    if (goal.caret != buffer_.caret())
        goal.column = static_cast<float>(
            text_.column_of(text_.rows()[static_cast<std::size_t>(caret_row())], caret_.second));
    goal.caret = place_at(caret_row() + rows, goal.column);
    view_.ui.emit(app::PlaceCaret{field_, *goal.caret, selects});
}

bool TextEditor::take_keys(std::int64_t rows_in_view) {
    Widgets& ui = view_.ui;
    if (!has_keyboard() || !ui.live()) return false;
    ui.drop_focus();
    const bool has_typed = !ui.input.typed.empty();
    if (has_typed) ui.emit(app::TypeText{std::exchange(ui.input.typed, "")});
    const std::string key = ui.input.key, plain = replaced(key, "Shift+", "");
    const bool selects = key != plain;
    if (const std::optional<app::TextCommand> command = command_for(key)) {
        ui.emit(app::EditText{*command, selects});
    } else if (plain == "Ctrl+V") {
        if (std::string text = ui.input.clipboard(); !text.empty()) ui.emit(app::TypeText{std::move(text)});
    } else if (plain == "↑" || plain == "↓" || plain == "PgUp" || plain == "PgDn") {
        move_by_rows(
            (plain == "↑" || plain == "PgUp" ? -1 : 1) * (plain.starts_with("Pg") ? rows_in_view : 1),
            selects);
    } else if (key.empty() || key.starts_with("Ctrl+") || key == "Esc" || (key.size() > 1 && key[0] == 'F')) {
        return has_typed;
    }
    ui.input.key.clear();
    return true;
}

void TextEditor::use_mouse(const Rect& area, const std::function<std::int64_t(float)>& row_at) {
    Widgets& ui = view_.ui;
    const Input& input = ui.input;
    const Touch touched = ui.touch("text", area, !has_keyboard());
    if (touched.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (touched.clicked && touched.focused) ui.emit(app::PlaceCaret{field_, buffer_.caret()});
    const bool is_pressed = input.pressed[left_button];
    if (!touched.held || (!is_pressed && (input.moved == Vec2{} || !has_keyboard()))) return;
    ui.emit(app::PlaceCaret{field_, place_at(row_at(input.mouse.y), (input.mouse.x - area.left) / advance_),
                            !is_pressed || input.shift});
    if (is_pressed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        ui.emit(app::EditText{app::TextCommand::SelectWord});
}

void TextEditor::draw_row(std::int64_t index, const Rect& rect) const {
    if (!has_keyboard()) return;
    Widgets& ui = view_.ui;
    const CodeText::Row& row = text_.rows()[static_cast<std::size_t>(index)];
    const auto x_of = [&](std::size_t byte) {
        return std::round(rect.left + advance_ * static_cast<float>(text_.column_of(row, byte)));
    };
    const Spot first(row.line, row.from), last(row.line, row.to);
    if (from_ != to_ && from_ <= last && to_ > first) {
        ui.box({x_of(std::max(from_, first).second), rect.top,
                x_of(std::min(to_, last).second) + (to_ > last ? advance_ / 2 : 0), rect.bottom},
               view_.palette().back.faded(0.3F), 0);
    }
    if (index == caret_row())
        ui.box({x_of(caret_.second) - ui.px(1), rect.top + ui.px(1), x_of(caret_.second) + ui.px(1),
                rect.bottom - ui.px(1)},
               view_.palette().accent, 0);
}

}  // namespace fillscope::ui
