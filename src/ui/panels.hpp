// The parts of the window. Each has a file of its own, reads the state, and emits actions.
#pragma once

#include "ui/layout.hpp"
#include "ui/widgets.hpp"

namespace fillscope::ui {

/// What the panels keep from frame to frame: scrolling, half-typed text, and what is under the mouse.
struct PanelMemory {
    struct BoardDrag {
        Button button = left_button;
        Vec2 from;
        Point last_cell;
        bool panning = false;
    };
    struct HoveredCell {
        Point cell;
        Selection calls;
    };
    struct Form {
        app::Dialog dialog = app::Dialog::None;
        bool just_opened = false;
        std::string size, number, path;
        bool even = false;
    };

    /// The trace that `icicle` and `hovered_cell` point into.
    app::SharedRecorded shown;
    std::optional<Icicle> icicle;
    std::optional<HoveredCell> hovered_cell;
    std::optional<CallSpan> hovered_call;
    std::optional<BoardDrag> drag;
    bool panning_timeline = false;
    int app::Settings::*dragged_splitter = nullptr;
    /// Where the notice was last drawn; the board beneath it takes no clicks.
    Rect notice;

    Scroll code, stack, events, cell, breakpoints, findings, totals, output, lessons;
    Form form;
    std::filesystem::path program;
    std::string call, function, depth;
    /// Whether the system's file dialog is showing in place of ours.
    bool system_dialog = false;
};

struct View {
    const app::State& state;
    const Layout& layout;
    Widgets& ui;
    PanelMemory& memory;

    const app::Workspace& workspace() const { return state.workspace(); }
    const app::Viewer& viewer() const { return *state.viewer(); }
    const Trace& trace() const { return viewer().trace(); }
    const Replay& replay() const { return viewer().replay; }
    const Palette& palette() const { return ui.palette; }
};

/// All of them.
void draw_panels(const View& view, const Rect& screen);

void top_bar(const View& view);
void board_panel(const View& view);
void board_tools(const View& view, const BoardStyle& style);
void comparison(const View& view, const BoardStyle& style);
void code_panel(const View& view);
void timeline_panel(const View& view);
void band(const View& view);
void lessons_page(const View& view);
void code_page(const View& view);
void dialog(const View& view, const Rect& screen);
void notices(const View& view, const Rect& screen);

void inspector(const View& view);
void stack_list(const View& view, Rect area);
void event_list(const View& view, Rect area);
void cell_history(const View& view, Rect area);
void breakpoint_list(const View& view, Rect area);
void finding_list(const View& view, Rect area);
void totals_list(const View& view, Rect area);
void output_list(const View& view, Rect area);

/// A row of a list for the event just before `after`; a click goes there.
void event_row(const View& view, Rect row, const Position& after);
/// What a panel says when it has no list to show.
void empty_note(const View& view, const Rect& area, std::string_view text);

/// One line of code, coloured.
void draw_code_line(Widgets& ui, Rect rect, std::string_view code, std::string_view language, float size,
                    bool dim);

}  // namespace fillscope::ui
