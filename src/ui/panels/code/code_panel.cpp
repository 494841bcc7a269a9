// The code: a listing with its trace's marks, or the editor, with the box for a program's input.
#include <cmath>

#include "app/words/remarks.hpp"
#include "fillscope/scene/fonts.hpp"
#include "ui/panels/code/code.hpp"
#include "ui/panels/code/text_editor.hpp"

namespace fillscope::ui {
namespace {

/// Unscaled: a guard's name and switch.
constexpr float guard_width = 70;

template <app::Field>
struct LaidOut {
    /// The listing or else the editor's text, the columns, and whether guards take some.
    std::tuple<std::optional<std::size_t>, std::string, int, bool> text_for;
    std::optional<CodeText> text;
};

/// Where the text that has the keyboard was drawn.
struct TypedArea {
    Rect rect;
};

struct ScrolledDocument {
    std::string draft_key;
};

struct ArgumentsField {
    std::string offered, typed;
};

void input_box(const View& view, Rect area) {
    Widgets& ui = view.ui;
    const Scope scope(ui, "input box");
    const app::Document& document = *view.state.document();
    const TextStyle label{view.palette().soft_text, theme::small_text},
        type{view.palette().faint_text, theme::list_text, Font::Mono};
    Rect row = area.take_top(ui.px(30)).take_top(ui.px(26));
    ui.text(row.take_left(ui.px(74)), "Arguments", label);
    auto& [offered, typed] = view.kept.of<ArgumentsField>();
    if (std::exchange(offered, document.arguments) != document.arguments) typed = offered;
    const bool entered = ui.text_field("arguments", row, typed, "none");
    if (typed != offered) ui.emit(app::SetArguments{typed});
    if (entered) ui.emit(app::RunCode{});

    area.take_bottom(ui.margin);
    ui.text(area.take_left(ui.px(74)).take_top(ui.px(26)), "Input", label);
    const float advance = ui.exact_width_of("0", type), height = ui.px(18);
    const Rect inside = area.inset(ui.gap, ui.small_gap);
    const int columns = static_cast<int>((inside.width() - ui.px(14)) / advance);
    auto& [text_for, text] = view.cached.of<LaidOut<app::Field::Input>>();
    if (const decltype(text_for) wanted{{}, document.input.text(), columns, false};
        std::exchange(text_for, wanted) != wanted)
        text.emplace(lines_of(document.input), "", [&](int) { return columns; });
    TextEditor editor(view, app::Field::Input, *text, advance);
    ui.box(area, view.palette().window);
    ui.outline(area, editor.has_keyboard() ? view.palette().accent : view.palette().border);
    if (document.input.text().empty()) ui.text(Rect(inside).take_top(height), "none: it will ask you", type);
    if (editor.has_keyboard()) view.kept.of<TypedArea>().rect = area;
    editor.take_keys(3);
    editor.use_mouse(Rect(inside).take_left(inside.width() - ui.px(10)), [&](float y) {
        return ui.scroll_of("lines").first + static_cast<std::int64_t>(std::floor((y - inside.top) / height));
    });
    ui.list("lines", inside, std::ssize(text->rows()), height, editor.caret_row(),
            [&, &laid = *text](std::int64_t index, const Rect& rect) {
                editor.draw_row(index, rect);
                Scene scene;
                laid.add_row(scene, laid.rows()[static_cast<std::size_t>(index)],
                             {rect.left, rect.centre().y}, type.size * ui.scale, advance, view.palette());
                ui.paint(scene);
            });
}

class CodeLines {
public:
    CodeLines(const View& view, const Rect& room, std::size_t listing)
        : view_(view),
          ui_(view.ui),
          room_(room),
          listing_(listing),
          document_(listing == 0 ? view.state.document() : nullptr),
          is_traced_(view.state.viewer() != nullptr && (document_ == nullptr || document_->is_recorded())),
          fault_(app::line_fault_of(view.state)) {
        lay_out_text();
        if (document_ != nullptr) editor_.emplace(view, app::Field::Code, *text_, advance_);
        if (is_traced_ && !(editor_ && editor_->has_keyboard())) marked_ = marked_lines(view, listing);
        if (!fault_) return;
        fault_row_ = static_cast<std::int64_t>(text_->row_of(fault_->line, std::string::npos)) + 1;
        fault_lines_ =
            ui_.wrapped(fault_->text, room.width() - margin_ - ui_.px(16), {{}, theme::small_text});
    }

    void draw() {
        Scroll& scroll = ui_.scroll_of("lines");
        const std::string shown = document_ != nullptr ? document_->draft_key : "";
        if (std::exchange(view_.kept.of<ScrolledDocument>().draft_key, shown) != shown) scroll = {};
        const auto in_view = static_cast<std::int64_t>(room_.height() / row_height_);
        std::int64_t rows = std::ssize(text_->rows()) + std::ssize(fault_lines_);
        const bool is_typing = editor_ && editor_->has_keyboard();
        if (editor_) {
            if (editor_->take_keys(in_view)) scroll.followed = -1;
            editor_->use_mouse(
                {room_.left + margin_, room_.top, room_.right - ui_.px(10), room_.bottom}, [&](float y) {
                    return text_row(scroll.first +
                                    static_cast<std::int64_t>(std::floor((y - room_.top) / row_height_)));
                });
        }
        if (is_typing) {
            view_.kept.of<TypedArea>().rect = room_;
            // The panel has just grown, and what was clicked must stay under the mouse.
            rows = std::max(rows, std::min(scroll.first, rows - 1) + in_view);
        }
        const std::int64_t follow =
            is_typing ? list_row(editor_->caret_row())
            : fault_ && marked_.current == 0
                ? fault_row_
                : list_row(static_cast<std::int64_t>(text_->row_of(marked_.current, std::string::npos)));
        ui_.list("lines", room_, rows, row_height_,
                 is_typing || fault_ || marked_.current > 0 ? std::optional(follow) : std::nullopt,
                 [&](std::int64_t index, const Rect& rect) { draw_row(index, rect); });
    }

private:
    /// A fault's message has rows of its own, under its line.
    std::int64_t list_row(std::int64_t row) const {
        return row + (row >= fault_row_ ? std::ssize(fault_lines_) : 0);
    }
    std::int64_t text_row(std::int64_t row) const {
        return row < fault_row_ ? row : std::max(fault_row_ - 1, row - std::ssize(fault_lines_));
    }

    void lay_out_text() {
        const bool presenting = view_.state.presenting, has_guards = shows_switches(view_);
        const Listing* listing = document_ == nullptr ? &view_.trace().header().listings[listing_] : nullptr;
        const auto lines =
            listing != nullptr ? std::ssize(listing->lines) : document_->code.line_of(std::string::npos);
        margin_ = ui_.px(lines > 999 ? 60 : lines > 99 ? 52 : 44);
        const float width = room_.width() - margin_ - ui_.px(12);
        // An editor's type stays as it is, whatever is typed.
        size_ = presenting ? theme::code_text : theme::list_text;
        if (listing != nullptr) {
            const float tallest = std::floor(room_.height() / static_cast<float>(lines) / ui_.scale * 0.78F);
            size_ = code_size_for(
                listing->lines, width / ui_.scale - (has_guards ? guard_width : 0),
                presenting ? theme::list_text : theme::small_text,
                std::clamp(tallest, theme::small_text, presenting ? theme::large_text : theme::code_text));
        }
        advance_ = ui_.exact_width_of("0", {{}, size_, Font::Mono});
        const int columns = static_cast<int>(width / advance_);
        auto& [text_for, text] = view_.cached.of<LaidOut<app::Field::Code>>();
        const decltype(text_for) wanted{listing != nullptr ? std::optional(listing_) : std::nullopt,
                                        listing != nullptr ? "" : document_->code.text(), columns,
                                        has_guards};
        if (std::get<0>(text_for) != std::get<0>(wanted)) ui_.scroll_of("lines").followed = -1;
        if (std::exchange(text_for, wanted) != wanted) {
            text.emplace(
                listing != nullptr ? listing->lines : lines_of(document_->code),
                listing != nullptr ? listing->language : view_.state.program()->language(), [&](int line) {
                    const bool has_switch =
                        has_guards && !guard_of_line(view_.trace().header(), listing_, line).first.empty();
                    return columns - (has_switch ? static_cast<int>(ui_.px(guard_width - 10) / advance_) : 0);
                });
        }
        text_ = &*text;
        const float fitting = std::floor(room_.height() / static_cast<float>(text_->rows().size()));
        row_height_ = listing != nullptr ? std::clamp(fitting, ui_.px(1.3F * size_), ui_.px(1.65F * size_))
                                         : ui_.px(1.5F * size_);
    }

    void draw_row(std::int64_t index, Rect rect) const {
        const Palette& palette = view_.palette();
        if (index >= fault_row_ && index < fault_row_ + std::ssize(fault_lines_)) {
            ui_.box(rect, palette.bad.faded(0.1F), 0);
            rect.take_left(margin_);
            ui_.text(rect, fault_lines_[static_cast<std::size_t>(index - fault_row_)],
                     {palette.bad, theme::small_text});
            return;
        }
        index = text_row(index);
        if (index >= std::ssize(text_->rows())) return;
        const CodeText::Row& row = text_->rows()[static_cast<std::size_t>(index)];
        if (fault_ && row.line == fault_->line && row.line != marked_.current)
            ui_.box(rect, palette.bad.faded(0.16F), 0);
        mark_row(view_, rect, row.line, marked_);
        const Rect margin = rect.take_left(margin_).take_left(margin_ - ui_.gap);
        if (row.from == 0) {
            if (is_traced_) breakpoint_dot(view_, margin, Breakpoint::at_line(row.line, listing_));
            ui_.text(margin.inset(ui_.hair, 0), std::to_string(row.line),
                     {row.line == marked_.current ? palette.text : palette.faint_text, theme::small_text,
                      Font::Mono, Align::Right});
        }
        if (editor_) editor_->draw_row(index, rect);
        const bool is_off = is_traced_ && guard_row(view_, rect, listing_, row);
        Scene scene;
        text_->add_row(scene, row, {rect.left, rect.centre().y}, size_ * ui_.scale, advance_, palette,
                       is_off ? std::optional(palette.faint_text) : std::nullopt);
        ui_.paint(scene);
        const auto x_of = [&](std::size_t byte) {
            return rect.left + advance_ * static_cast<float>(text_->column_of(row, byte));
        };
        if (is_off)
            ui_.box({x_of(text_->line(row.line).find_first_not_of(' ')), rect.centre().y, x_of(row.to),
                     rect.centre().y + ui_.scale},
                    palette.bad, 0);
        if (!is_traced_ || !ui_.points_at(rect) || (editor_ && editor_->has_keyboard())) return;
        const std::string name = text_->name_at(row, (ui_.input.mouse.x - rect.left) / advance_);
        if (std::string value = name.empty() ? "" : value_of_name(view_, name, listing_, row.line);
            !value.empty())
            ui_.tip(rect, std::move(value), true);
    }

    const View& view_;
    Widgets& ui_;
    Rect room_;
    std::size_t listing_;
    const app::Document* document_;
    /// Whether the trace's lines are these.
    bool is_traced_;
    std::optional<app::LineFault> fault_;
    std::int64_t fault_row_ = 0;
    std::vector<std::string> fault_lines_;
    Marked marked_;
    const CodeText* text_ = nullptr;
    std::optional<TextEditor> editor_;
    float margin_ = 0, size_ = 0, advance_ = 0, row_height_ = 0;
};

void editor_footer(const View& view, Rect& room, const app::Document& document) {
    const bool is_stale = document.recorded && !document.is_recorded();
    if (!document.typing && !is_stale) return;
    view.ui.text(
        room.take_bottom(view.ui.px(20)),
        document.typing ? "Ctrl+Enter runs it. Esc gives the keys back to stepping."
                        : "The trace is of the code before these edits. Ctrl+Enter runs it.",
        {document.typing ? view.palette().soft_text : view.palette().accent_text, theme::small_text});
}

}  // namespace

void code_panel(const View& view) {
    Widgets& ui = view.ui;
    Rect room = ui.panel(view.layout.code).inset(0, -ui.small_gap);
    const std::size_t listing = app::listing_of(view.state);
    const app::Document* document = view.state.document();
    if (document != nullptr && document->typing) {
        ui.outline(view.layout.code, view.palette().border, theme::panel_radius);
        if (ui.live() && ui.input.pressed[left_button] &&
            !view.kept.of<TypedArea>().rect.contains(ui.input.mouse))
            ui.emit(app::StopTyping{});
    }
    code_heading(view, room, listing);
    if (document != nullptr && document->shows_input)
        input_box(view, room.take_top(ui.px(theme::input_box_height)));
    if (document != nullptr) editor_footer(view, room, *document);
    if (document == nullptr || listing > 0) {
        if (view.state.viewer() == nullptr) return;
        const std::vector<Listing>& listings = view.trace().header().listings;
        if (listings.empty()) return empty_note(view, room, "This trace has no code in it.");
        if (listings[listing].lines.empty()) return empty_note(view, room, "This file is empty.");
    }
    CodeLines(view, room.inset(-ui.margin, 0), listing).draw();
}

}  // namespace fillscope::ui
