// The controls that panels are made of. Each has an id, and Tab reaches them in turn.
#pragma once

#include <functional>
#include <map>

#include "app/actions.hpp"
#include "ui/platform/input.hpp"
#include "ui/widgets/canvas.hpp"
#include "ui/widgets/id.hpp"

namespace fillscope::ui {

struct MenuItem {
    std::string label;
    app::Action action;
    bool chosen = false;
    std::string detail;
};

/// Whole rows from the top, so that a list of millions scrolls as exactly as one of ten.
struct Scroll {
    std::int64_t first = 0;
    /// The row that was last brought into view.
    std::int64_t followed = -1;
    std::int64_t column_height = 0;
    /// Of a row, that a trackpad or a finger has moved.
    float part = 0;
};

struct Control {
    Id id;
    Rect rect;
    bool focusable = true;
};

/// What the controls keep from frame to frame. None of it is about the trace.
struct WidgetMemory {
    struct Menu {
        Rect anchor;
        std::vector<MenuItem> items;
    };

    std::vector<Control> controls;
    std::optional<Id> focus;
    bool focus_moved = false;
    /// Space has pressed a control, so the space that comes next is not for typing.
    bool took_space = false;
    std::map<Id, Scroll> scrolls;
    std::optional<Menu> menu;
    std::vector<Rect> covered;
    Rect tip_owner;
    double tip_since = 0;
};

struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;  ///< By mouse, or by Enter while it has the focus.
    bool focused = false;
};

enum class Emphasis { Plain, Primary, Quiet, Disabled };

class Widgets : public Canvas {
public:
    Widgets(const Canvas& canvas, Input& its_input, WidgetMemory& memory, double now);

    void emit(app::Action action) { actions_.push_back(std::move(action)); }
    /// While this is off, controls are drawn but do nothing: something lies over them.
    void set_live(bool live) { live_ = live; }
    bool live() const { return live_; }
    /// Takes this frame's key if it is that one.
    bool take_key(std::string_view key);

    /// For whatever takes all the keys itself.
    void drop_focus() { memory_.focus.reset(); }

    /// Whether the mouse is in `rect`, with nothing over it.
    bool points_at(const Rect& rect) const;
    /// Keeps the mouse from whatever is drawn before these, in the next frame.
    void cover(std::vector<Rect> rects) { memory_.covered = std::move(rects); }
    /// Asks for another frame, since something that was drawn earlier in this one is out of date.
    void draw_again() { seconds_to_next_ = 0; }

    Touch touch(Id id, const Rect& rect, bool focusable = true);
    /// Shows `text` once the mouse has rested in `rect`, or at once if `eager`.
    void tip(const Rect& rect, std::string text, bool eager = false);

    float button_width(std::string_view label);
    bool button(Id id, const Rect& rect, std::string_view label, Emphasis emphasis = Emphasis::Plain,
                float size = theme::list_text);
    /// A button for a row of the table of shortcuts.
    void command(const Rect& rect, std::string_view label, std::string_view shortcut,
                 Emphasis emphasis = Emphasis::Plain);
    void menu_button(Id id, const Rect& rect, std::string_view label,
                     const std::function<std::vector<MenuItem>()>& items);
    bool check_box(Id id, const Rect& rect, std::string_view label, bool on, std::optional<Ink> ink = {},
                   bool round = false);
    bool tab(Id id, const Rect& rect, std::string_view label, bool chosen, float size);
    /// -1 or 1 when one of its buttons is pressed.
    int stepper(Id id, Rect rect, std::string_view value, std::optional<Ink> ink = {});
    /// The value, from 0 to `last`, as a drag or the arrow keys leave it.
    int slider(Id id, const Rect& rect, int value, int last);
    /// True on Enter. With `takes_focus`, it is ready for typing.
    bool text_field(Id id, const Rect& rect, std::string& value, std::string_view hint,
                    bool takes_focus = false);
    /// The same, but Enter gives up its text and leaves it ready for the next line.
    std::optional<std::string> line_field(Id id, const Rect& rect, std::string& value, std::string_view hint,
                                          bool takes_focus);

    /// Draws the rows that are in view, each in a scope of its own. `follow`, when it changes, is scrolled
    /// into view.
    void list(Id id, Rect rect, std::int64_t rows, float height, std::optional<std::int64_t> follow,
              const std::function<void(std::int64_t, Rect)>& draw_row);
    /// Controls from the top down, which scroll if they do not fit. `draw` takes what it needs of the room.
    void column(Id id, const Rect& rect, const std::function<void(Rect& room)>& draw);
    Scroll& scroll_of(Id id) { return memory_.scrolls[scope_ / id]; }
    /// The background of a list's row, which can be clicked.
    bool row(const Rect& rect, bool chosen = false);

    /// Draws the open menu and the tip, moves the focus, and returns what the user asked for.
    std::vector<app::Action> finish(const Rect& screen);
    /// When this frame will be out of date by itself, if ever.
    std::optional<double> seconds_to_next() const { return seconds_to_next_; }
    bool typing() const { return typing_; }

    Input& input;
    /// Which keys the tips name.
    bool in_browser = false;

private:
    friend class Scope;

    /// Whether it is being typed in. With `taken`, its text is moved there.
    bool edit_text(Id id, const Rect& rect, std::string& value, std::string_view hint, bool takes_focus,
                   std::string* taken);
    void scroll_by_hand(const Rect& rect, float height, float rows_a_notch, Scroll& scroll) const;
    void scroll_bar(const Rect& track, std::int64_t rows, std::int64_t shown, Scroll& scroll);
    /// Null unless it is among the controls drawn since there were `first`.
    const Control* focused_since(std::size_t first) const;
    void draw_menu(const Rect& screen);
    void draw_tip(const Rect& screen);
    void move_focus();

    WidgetMemory& memory_;
    double now_;
    Id scope_ = "";
    bool live_ = true;
    bool typing_ = false;
    bool menu_just_opened_ = false;
    std::vector<app::Action> actions_;
    std::string tip_;
    Rect tip_owner_;
    bool tip_is_eager_ = false;
    std::optional<double> seconds_to_next_;
};

/// While it lives, ids need differ only from each other.
class Scope {
public:
    Scope(Widgets& ui, Id id) : ui_(ui), outer_(std::exchange(ui.scope_, ui.scope_ / id)) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { ui_.scope_ = outer_; }

private:
    Widgets& ui_;
    Id outer_;
};

}  // namespace fillscope::ui
