// The band above a program: how to record it, and what there is to say of its recording.
#include <cmath>

#include "app/words/remarks.hpp"
#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct ProgramFields {
    std::string program, call, function, grid;

    friend bool operator==(const ProgramFields&, const ProgramFields&) = default;
};

/// What the fields were last given, and what they hold now.
struct RecordingForm {
    ProgramFields offered, typed;
};

std::string_view axes_label(std::optional<Axes> axes) {
    return !axes ? "Guess axes" : *axes == Axes::RowFirst ? "Row first" : "Column first";
}

std::vector<MenuItem> axes_items(app::RecordAgain again) {
    const std::optional<Axes> chosen = again.corrections.axes;
    std::vector<MenuItem> items;
    for (const auto& [axes, detail] : {std::pair<std::optional<Axes>, const char*>{std::nullopt, ""},
                                       {Axes::RowFirst, "grid[y][x]"},
                                       {Axes::ColumnFirst, "grid[x][y]"}}) {
        again.corrections.axes = axes;
        items.push_back({std::string(axes_label(axes)), again, axes == chosen, detail});
    }
    return items;
}

void recording_form(const View& view, Rect row, const app::Program& program) {
    Widgets& ui = view.ui;
    const Corrections& corrections = program.request.corrections;
    const ProgramFields offered{program.request.program.string(), program.call(), corrections.function,
                                corrections.grid};
    auto& [last_offered, typed] = view.kept.of<RecordingForm>();
    if (std::exchange(last_offered, offered) != offered) typed = offered;

    const auto from_right = [&](float width) {
        const Rect rect = row.take_right(width);
        row.take_right(ui.margin);
        return rect;
    };
    const Rect button = from_right(ui.button_width("Record again"));
    const Rect axes = from_right(ui.button_width(axes_label(Axes::ColumnFirst)) + ui.padding);
    const Rect grid = from_right(ui.px(112));
    const Rect function = from_right(ui.px(112));
    const std::string name = printable(program.request.program.filename().string());
    const TextStyle style{view.palette().text, theme::text, Font::Bold};
    const Rect title = row.take_left(std::min(ui.width_of(name, style), std::floor(row.width() * 0.4F)));
    row.take_left(ui.padding);
    ui.text(title, name, style);
    ui.tip(title, name + " is recorded again whenever you save it");

    bool entered = ui.text_field("call", row, typed.call, "a call to make: Solution().solve(…)");
    entered = ui.text_field("function", function, typed.function, "fill's name") || entered;
    entered = ui.text_field("grid", grid, typed.grid, "grid's name") || entered;
    ui.tip(function, "Which function is the fill, if the guess is wrong");
    ui.tip(grid, "Which variable is the board, if the guess is wrong");
    const app::RecordAgain again{typed.call, {typed.function, typed.grid, corrections.axes}};
    ui.menu_button("axes", axes, axes_label(corrections.axes), [&] { return axes_items(again); });
    if (ui.button("record", button, "Record again") || entered) ui.emit(again);
}

Colour colour_of_tone(const Palette& palette, app::Remark::Tone tone) {
    switch (tone) {
        case app::Remark::Tone::Result: return palette.back;
        case app::Remark::Tone::Doubt: return palette.accent_text;
        case app::Remark::Tone::Failure: return palette.bad;
        case app::Remark::Tone::Plain: break;
    }
    return palette.soft_text;
}

}  // namespace

void program_band(const View& view, Rect room) {
    Widgets& ui = view.ui;
    if (const auto* program = view.workspace().as<app::Program>()) {
        recording_form(view, room.take_top(ui.control_height), *program);
        room.take_top(ui.small_gap);
    }
    const Clip clip(view.layout.band);
    for (const app::Remark& remark : app::remarks_of(view.state)) {
        const TextStyle style{colour_of_tone(view.palette(), remark.tone), theme::list_text};
        ui.paragraph(room.take_top(ui.paragraph_height(remark.text, room.width(), style)), remark.text,
                     style);
    }
}

}  // namespace fillscope::ui
