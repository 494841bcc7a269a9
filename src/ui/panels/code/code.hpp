// The parts of the code panel.
#pragma once

#include "fillscope/scene/code_text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {

// code_heading.cpp
/// Takes its room from the top.
void code_heading(const View& view, Rect& room, std::size_t listing);
/// Whether the guards and the order can be changed here.
bool shows_switches(const View& view);

// code_marks.cpp
/// The lines that stand out at this step; 0 for none.
struct Marked {
    int current = 0;
    Colour current_colour;
    /// Where the caller waits, or goes on after a return.
    int caller = 0;
};

Marked marked_lines(const View& view, std::size_t listing);
void mark_row(const View& view, const Rect& row, int line, const Marked& marked);
/// The guard that a line belongs to, and whether the line is its first.
std::pair<std::string, bool> guard_of_line(const Header& header, std::size_t listing, int line);
/// Draws the row's switch, if it has one, and says whether its guard is off.
bool guard_row(const View& view, const Rect& row, std::size_t listing, const CodeText::Row& part);
/// Empty if it is not known.
std::string value_of_name(const View& view, const std::string& name, std::size_t listing, int line);

}  // namespace fillscope::ui
