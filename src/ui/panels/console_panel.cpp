// A program that waits for someone: what it has printed, and a line to type to it.
#include "app/words/console_text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct Terminal {
    app::JobId run{};
    /// `lines` is `printed`, broken at `columns`.
    std::string printed;
    int columns = 0;
    std::vector<std::string> lines;
    std::string typed;
    bool has_taken_keyboard = false;
};

void printed_lines(const View& view, const Rect& area, const app::Console& console) {
    Widgets& ui = view.ui;
    const TextStyle style{view.palette().text, theme::list_text, Font::Mono};
    const Rect inside = area.inset(ui.gap);
    const auto columns = static_cast<int>((inside.width() - ui.px(14)) / ui.exact_width_of("0", style));
    auto& memory = view.kept.of<Terminal>();
    if (memory.printed != console.printed || memory.columns != columns) {
        memory.printed = console.printed;
        memory.columns = columns;
        memory.lines = app::console_lines(console.printed, columns);
        ui.scroll_of("printed").first = std::ssize(memory.lines);
    }
    ui.outline(area, view.palette().border);
    if (memory.lines.empty()) return empty_note(view, area, "It has printed nothing.");
    ui.list("printed", inside, std::ssize(memory.lines), ui.px(18), {}, [&](std::int64_t index, Rect row) {
        ui.text(row, memory.lines[static_cast<std::size_t>(index)], style);
    });
}

/// Takes its rows from the bottom of `room`.
void console_controls(const View& view, Rect& room, const app::Console::Status& console) {
    Widgets& ui = view.ui;
    Rect row = room.take_bottom(ui.control_height);
    const Rect stop = row.take_right(ui.button_width("Stop now"));
    row.take_right(ui.margin);
    const Rect end = row.take_right(ui.button_width("End input"));
    row.take_right(ui.margin);
    if (row.width() < ui.px(190)) {
        room.take_bottom(ui.margin);
        row = room.take_bottom(ui.control_height);
    }
    room.take_bottom(ui.gap);
    const bool wants_focus = ui.input.released[left_button] && ui.points_at(room);
    // Before the field, which would take these keys for its own.
    const bool is_editing = view.state.document() != nullptr && view.state.document()->typing;
    if (!is_editing && ui.take_key("Ctrl+C")) ui.emit(app::StopProgram{});
    if (ui.take_key("Ctrl+D")) ui.emit(app::EndInput{});

    auto& memory = view.kept.of<Terminal>();
    if (console.takes_input) {
        const bool is_new = ui.live() && !is_editing && !std::exchange(memory.has_taken_keyboard, true);
        if (auto line =
                ui.line_field("line", row, memory.typed, "type a line, then Enter", is_new || wants_focus))
            ui.emit(app::TypeLine{std::move(*line)});
    } else {
        ui.text(row, "It takes no more input.", {view.palette().soft_text, theme::list_text});
    }
    if (ui.button("end", end, "End input", console.takes_input ? Emphasis::Plain : Emphasis::Disabled))
        ui.emit(app::EndInput{});
    // A browser takes that key for a bookmark.
    ui.tip(end,
           std::string("Tell it that there is nothing more to read") + (ui.in_browser ? "" : "  ·  Ctrl+D"));
    if (ui.button("stop", stop, console.was_interrupted ? "Stop now" : "Stop",
                  console.is_running ? Emphasis::Primary : Emphasis::Disabled))
        ui.emit(app::StopProgram{});
    ui.tip(stop, "Interrupt it, and keep the trace  ·  Ctrl+C");
}

}  // namespace

void console_panel(const View& view) {
    Widgets& ui = view.ui;
    const app::Console& console = *app::console_of(view.state);
    const app::JobId run = view.state.job(app::Purpose::Record, view.state.tab)->id;
    if (auto& memory = view.kept.of<Terminal>(); memory.run != run) memory = {run};
    Rect room = ui.panel(view.layout.board).inset(0, ui.small_gap);
    Rect title = room.take_top(ui.px(22));
    title.take_left(ui.text(title, console.status.is_running ? "Recording" : "Reading the recording…",
                            {view.palette().accent_text, theme::text, Font::Bold}) +
                    ui.px(10));
    const std::string_view aside = "The trace opens when the program ends, or when you stop it.";
    const TextStyle style{view.palette().soft_text, theme::small_text};
    if (console.status.is_running && ui.width_of(aside, style) <= title.width()) ui.text(title, aside, style);
    room.take_top(ui.gap);
    console_controls(view, room, console.status);
    printed_lines(view, room, console);
}

}  // namespace fillscope::ui
