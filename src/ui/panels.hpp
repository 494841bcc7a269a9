// The parts of the window. Each has a file of its own, reads the state, and emits actions.
#pragma once

#include "fillscope/scene/frame_cards.hpp"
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

    /// What is costly to work out from a program's trace, kept until the step or the view changes.
    struct Frames {
        explicit Frames(const Trace& trace) : values(trace) {}

        Values values;
        std::optional<EventIndex> stack_at;
        std::vector<ProgramFrame> stack;
        std::optional<std::pair<EventIndex, InvocationId>> variables_of;
        std::vector<std::string> variables;
        std::optional<std::tuple<EventIndex, Rect, float, const Palette*>> cards_for;
        FrameCards cards;
    };
    struct Console {
        /// `lines` is `printed`, broken at `columns`.
        std::string printed;
        int columns = 0;
        std::vector<std::string> lines;
        Scroll scroll;
        std::string typed;
        /// Where the field was last drawn. It takes the keyboard when it appears or moves.
        Rect field;
    };
    struct ProgramFields {
        std::string program, call, function, grid;

        friend bool operator==(const ProgramFields&, const ProgramFields&) = default;
    };

    /// The trace that `frames`, `icicle` and `hovered_cell` point into.
    app::SharedRecorded shown;
    std::optional<Frames> frames;
    std::optional<Icicle> icicle;
    std::optional<HoveredCell> hovered_cell;
    std::optional<CallSpan> hovered_call;
    std::optional<BoardDrag> drag;
    bool panning_timeline = false;
    int app::Settings::*dragged_splitter = nullptr;
    /// Where the notice was last drawn; the board beneath it takes no clicks.
    Rect notice;

    Scroll code, stack, events, cell, breakpoints, findings, totals, output, lessons;
    std::size_t code_listing = 0;
    bool frames_in_place_of_pending = false;
    Form form;
    /// What the band's fields were last given, and what they hold now.
    ProgramFields offered, typed;
    std::string depth;
    Console console;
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
void program_band(const View& view, Rect room);
void frame_cards(const View& view);
void console_panel(const View& view, const Rect& area);
void lessons_page(const View& view);
void code_page(const View& view);
void dialog(const View& view, const Rect& screen);
void notices(const View& view, const Rect& screen);

void inspector(const View& view);
void stack_list(const View& view, Rect area);
void frame_list(const View& view, Rect area);
void event_list(const View& view, Rect area);
void cell_history(const View& view, Rect area);
void breakpoint_list(const View& view, Rect area);
void finding_list(const View& view, Rect area);
void totals_list(const View& view, Rect area);
void output_list(const View& view, Rect area);

/// A row of a list for the event just before `after`; a click goes there.
void event_row(const View& view, Rect row, const Position& after);
/// "line 3", with the file's name if the program has several.
std::string line_text(const Header& header, int line, std::size_t listing);
/// What a panel says when it has no list to show.
void empty_note(const View& view, const Rect& area, std::string_view text);

/// One line of code, coloured.
void draw_code_line(Widgets& ui, Rect rect, std::string_view code, std::string_view language, float size,
                    bool dim);

}  // namespace fillscope::ui
