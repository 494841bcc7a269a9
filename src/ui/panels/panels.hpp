// The parts of the window. Each has a file of its own, reads the state, and emits actions.
#pragma once

#include "ui/panels/view.hpp"

namespace fillscope::ui {

constexpr Names<app::Stage, 4> stage_titles{"Board", "Tree", "Frames", "Task"};

/// All of them.
void draw_panels(const View& view);

void top_bar(const View& view);
void code_panel(const View& view);
void timeline_panel(const View& view);
void compact_controls(const View& view);
/// Where the code and the inspector have one place between them: whose turn it is.
bool side_shows_inspector(const View& view);
void console_panel(const View& view);
void lessons_page(const View& view);
void code_page(const View& view);
void task_page(const View& view);
void dialog(const View& view);
void notices(const View& view);

void band(const View& view);
void lesson_band(const View& view, Rect room);
void program_band(const View& view, Rect room);
/// The question with its choices, or the verdict on the answer. False if there is neither.
bool question_rows(const View& view, Rect room);
/// In pixels, for that width. The first is of the whole band, and the others of what is in it.
float band_height(Canvas& canvas, const app::State& state, float width);
float lesson_band_height(Canvas& canvas, const app::State& state, float width);
float program_band_height(Canvas& canvas, const app::State& state, float width);
float question_height(Canvas& canvas, const app::State& state, float width);

/// The large panel, with the board, the tree, the frames or the task.
void stage_panel(const View& view);
void stage_bar(const View& view);
void board_view(const View& view, const BoardStyle& style);
void board_tools(const View& view, const BoardStyle& style);
void comparison(const View& view, const BoardStyle& style);
void tree_view(const View& view);
void frame_cards(const View& view);
void task_view(const View& view, const Rect& area);

void inspector(const View& view);
void stack_list(const View& view, Rect area);
void frame_list(const View& view, Rect area);
void variable_list(const View& view, Rect area);
void event_list(const View& view, Rect area);
void cell_history(const View& view, Rect area);
void breakpoint_list(const View& view, Rect area);
void finding_list(const View& view, Rect area);
void totals_list(const View& view, Rect area);
void output_list(const View& view, Rect area);

/// A row of a list for the event just before `after`; a click goes there.
void event_row(const View& view, Rect row, const Position& after);
/// A margin that sets a breakpoint, and shows it.
void breakpoint_dot(const View& view, const Rect& margin, const Breakpoint& breakpoint);
/// "line 3", with the file's name if the program has several.
std::string line_text(const Header& header, int line, std::size_t listing);
/// What a panel says when it has no list to show.
void empty_note(const View& view, const Rect& area, std::string_view text);

}  // namespace fillscope::ui
