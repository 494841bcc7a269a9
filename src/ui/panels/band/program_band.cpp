// The band above a program: how to record it, and what there is to say of its recording.
#include "app/words/remarks.hpp"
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
    const ProgramFields before = typed;

    const auto from_right = [&](float width) {
        const Rect rect = row.take_right(width);
        row.take_right(ui.margin);
        return rect;
    };
    if (ui.button("programs", row.take_left(ui.button_width("All programs")), "All programs",
                  Emphasis::Quiet))
        ui.emit(app::CloseProgram{});
    row.take_left(ui.padding);
    ui.text(row.take_left(ui.px(32)), "Call", {view.palette().soft_text, theme::list_text});

    const bool is_corrected = !corrections.function.empty() || !corrections.grid.empty() || corrections.axes;
    const bool has_doubt = view.state.viewer() != nullptr && view.trace().header().notes.contains(doubt_note);
    const bool overrules = view.state.settings.all_tools || is_corrected || has_doubt;
    const Rect axes =
        overrules ? from_right(ui.button_width(axes_label(Axes::ColumnFirst)) + ui.padding) : Rect{};
    const Rect grid = overrules ? from_right(ui.px(112)) : Rect{};
    const Rect function = overrules ? from_right(ui.px(112)) : Rect{};
    bool entered = ui.text_field("call", row, typed.call, "if the program makes none: solve([[1, 0]], 0, 0)");
    const auto again = [&, &fields = typed](bool at_once) {
        return app::RecordAgain{fields.call, {fields.function, fields.grid, corrections.axes}, at_once};
    };
    if (overrules) {
        entered = ui.text_field("function", function, typed.function, "fill's name") || entered;
        entered = ui.text_field("grid", grid, typed.grid, "grid's name") || entered;
        ui.tip(function, "Which function is the fill, if the guess is wrong");
        ui.tip(grid, "Which variable is the board, if the guess is wrong");
        ui.menu_button("axes", axes, axes_label(corrections.axes), [&] { return axes_items(again(true)); });
    }
    if (entered || typed != before) ui.emit(again(entered));
}

float offer_width(Canvas& canvas, const app::Remark& remark) {
    return remark.offer
               ? canvas.width_of(remark.offer->label, {{}, theme::list_text, Font::Bold}) + 3 * canvas.padding
               : 0;
}

TextStyle remark_type(const app::Remark& remark, Colour colour = {}) {
    const bool is_verdict = remark.tone == app::Remark::Tone::Success;
    return {colour, theme::list_text, is_verdict ? Font::Bold : Font::Sans};
}

float remark_height(Canvas& canvas, const app::Remark& remark, float width) {
    return std::max(
        remark.offer ? canvas.control_height : 0,
        canvas.paragraph_height(remark.text, width - offer_width(canvas, remark), remark_type(remark)));
}

Colour colour_of_tone(const Palette& palette, app::Remark::Tone tone) {
    switch (tone) {
        case app::Remark::Tone::Result: return palette.back;
        case app::Remark::Tone::Doubt:
        case app::Remark::Tone::Warning: return palette.accent_text;
        case app::Remark::Tone::Failure: return palette.bad;
        case app::Remark::Tone::Success: return palette.good;
        case app::Remark::Tone::Hint: return palette.text;
        case app::Remark::Tone::Plain: break;
    }
    return palette.soft_text;
}

bool shows_recording_form(const app::State& state) {
    return state.workspace().is<app::Program>() && !state.presenting && !state.surroundings.is_compact;
}

}  // namespace

float program_band_height(Canvas& canvas, const app::State& state, float width) {
    const std::vector<app::Remark> remarks = app::remarks_of(state);
    // On the projector, only what went wrong and how it was judged.
    const auto is_news = [](const app::Remark& remark) {
        return remark.tone == app::Remark::Tone::Failure || remark.tone == app::Remark::Tone::Success;
    };
    if (remarks.empty() || (state.presenting && std::ranges::none_of(remarks, is_news))) return 0;
    float height = shows_recording_form(state) ? canvas.control_height + canvas.small_gap : 0;
    for (const app::Remark& remark : remarks) height += remark_height(canvas, remark, width - canvas.gap);
    return height;
}

void program_band(const View& view, Rect room) {
    Widgets& ui = view.ui;
    if (shows_recording_form(view.state)) {
        recording_form(view, room.take_top(ui.control_height), *view.state.program());
        room.take_top(ui.small_gap);
    }
    room.take_right(ui.gap);
    const std::vector<app::Remark> remarks = app::remarks_of(view.state);
    ui.column("remarks", room, [&](Rect& rest) {
        for (const app::Remark& remark : remarks) {
            Rect row = rest.take_top(remark_height(ui, remark, rest.width()));
            const Rect button = row.take_right(offer_width(ui, remark)).take_top(ui.control_height);
            ui.paragraph(row, remark.text, remark_type(remark, colour_of_tone(view.palette(), remark.tone)),
                         true);
            if (remark.offer &&
                ui.button(Id("offer")[&remark - remarks.data()],
                          Rect(button).take_right(button.width() - ui.padding).inset(0, ui.hair),
                          remark.offer->label))
                ui.emit(remark.offer->action);
        }
    });
}

}  // namespace fillscope::ui
