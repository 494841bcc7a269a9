// The sheets that open over the window: the frame that they share, and one function for each kind.
#pragma once

#include "ui/panels/panels.hpp"

namespace fillscope::ui {

/// What is half typed in a sheet. It goes when the sheet does.
struct Entries {
    bool just_opened = true;
    std::string first, second;
    bool ticked = false;
};

/// A sheet in the middle of the screen, filled from the top.
class Sheet {
public:
    Sheet(const View& view, std::string_view title, float width, float height);

    Rect line(float height = theme::control_height);
    Rect labelled(std::string_view label);
    /// The next button from the bottom right.
    bool button(Id id, std::string_view label, Emphasis emphasis = Emphasis::Primary);
    /// Buttons in rows of `columns`. Returns the one pressed.
    std::optional<std::size_t> choices(const std::vector<std::string_view>& labels, std::size_t columns);

    Rect room;
    /// What the buttons have left of the bottom row.
    Rect foot;

private:
    Widgets& ui_;
};

// forms.cpp
void sheet(const View& view, app::dialog::Form form, Entries& entries);
// file_sheets.cpp
void sheet(const View& view, const app::dialog::File& file, Entries& entries);
void sheet(const View& view, const app::dialog::Replace& replace, Entries& entries);
void sheet(const View& view, const app::dialog::Run& run, Entries& entries);
void sheet(const View& view, const app::dialog::Unsaved& unsaved, Entries& entries);
void sheet(const View& view, const app::dialog::Changed& changed, Entries& entries);
void sheet(const View& view, const app::dialog::Delete& deleted, Entries& entries);

}  // namespace fillscope::ui
