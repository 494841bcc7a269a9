// The controls that panels are made of. Each is known by where it is, and Tab reaches them in turn.
#pragma once

#include <functional>
#include <map>

#include "app/actions.hpp"
#include "ui/canvas.hpp"
#include "ui/input.hpp"

namespace fillscope::ui {

struct MenuItem {
    std::string label;
    app::Action action;
    bool chosen = false;
    std::string detail;
};

/// What the controls keep from frame to frame. None of it is about the trace.
struct WidgetMemory {
    using Id = std::uint32_t;

    struct Menu {
        Rect anchor;
        std::vector<MenuItem> items;
    };

    Id focus = 0;
    bool focus_moved = false;
    std::optional<Menu> menu;
    Id hovered = 0;
    double hovered_since = 0;
};

struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;  ///< By mouse, or by Enter while it has the focus.
    bool focused = false;
};

enum class Emphasis { Plain, Primary, Quiet, Disabled };

/// Whole rows from the top, so that a list of millions scrolls as exactly as one of ten.
struct Scroll {
    std::int64_t first = 0;
    /// The row that was last brought into view.
    std::int64_t followed = -1;
};

class Widgets : public Canvas {
public:
    Widgets(const Canvas& canvas, Input& its_input, WidgetMemory& memory, double now);

    void emit(app::Action action) { actions_.push_back(std::move(action)); }
    /// While this is off, controls are drawn but do nothing: something lies over them.
    void set_live(bool live) { live_ = live; }
    bool live() const { return live_; }
    /// Takes this frame's key if it is that one.
    bool take_key(std::string_view key);

    Touch touch(const Rect& rect, bool focusable = true);
    /// Shows `text` once the mouse has rested in `rect`, or at once if `eager`.
    void tip(const Rect& rect, std::string text, bool eager = false);

    float button_width(std::string_view label);
    bool button(const Rect& rect, std::string_view label, Emphasis emphasis = Emphasis::Plain,
                float size = theme::list_text);
    /// A button for a row of the table of shortcuts.
    void command(const Rect& rect, std::string_view label, std::string_view shortcut,
                 Emphasis emphasis = Emphasis::Plain);
    void menu_button(const Rect& rect, std::string_view label,
                     const std::function<std::vector<MenuItem>()>& items);
    bool check_box(const Rect& rect, std::string_view label, bool on, std::optional<Ink> ink = {},
                   bool round = false);
    bool tab(const Rect& rect, std::string_view label, bool chosen, float size);
    /// -1 or 1 when one of its buttons is pressed.
    int stepper(Rect rect, std::string_view value, std::optional<Ink> ink = {});
    /// While it is dragged, where: from 0 to 1.
    std::optional<float> slider(const Rect& rect, float share);
    /// True on Enter. With `takes_focus`, it is ready for typing.
    bool text_field(const Rect& rect, std::string& value, std::string_view hint, bool takes_focus = false);
    /// The same, but Enter gives up its text and leaves it ready for the next line.
    std::optional<std::string> line_field(const Rect& rect, std::string& value, std::string_view hint,
                                          bool takes_focus);

    /// Draws the rows that are in view. `follow`, when it changes, is scrolled into view.
    void list(Rect rect, std::int64_t rows, float row_height, Scroll& scroll,
              std::optional<std::int64_t> follow, const std::function<void(std::int64_t, Rect)>& draw_row);
    /// The background of a row that can be clicked.
    bool row(const Rect& rect, bool chosen = false);

    /// Draws the open menu and the tip, moves the focus, and returns what the user asked for.
    std::vector<app::Action> finish(const Rect& screen);
    /// When a tip is due, if one is.
    std::optional<double> seconds_to_tip() const { return seconds_to_tip_; }
    bool typing() const { return typing_; }

    Input& input;

private:
    /// Whether it is being typed in. With `taken`, its text is moved there.
    bool edit_text(const Rect& rect, std::string& value, std::string_view hint, bool takes_focus,
                   std::string* taken);
    void scroll_bar(const Rect& track, std::int64_t rows, std::int64_t shown, Scroll& scroll);
    void draw_menu(const Rect& screen);
    void draw_tip(const Rect& screen);
    void move_focus();

    WidgetMemory& memory_;
    double now_;
    bool live_ = true;
    bool typing_ = false;
    bool menu_just_opened_ = false;
    std::vector<WidgetMemory::Id> focus_order_;
    std::vector<app::Action> actions_;
    std::string tip_;
    WidgetMemory::Id tip_owner_ = 0;
    bool tip_is_eager_ = false;
    std::optional<double> seconds_to_tip_;
};

}  // namespace fillscope::ui
