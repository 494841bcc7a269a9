// The tabs, the choice of fill, and the commands that are always at hand.
#include "app/shortcuts.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

std::vector<MenuItem> algorithm_items(const Setup& setup) {
    std::vector<MenuItem> items;
    for (const Algorithm& algorithm : algorithms()) {
        if (algorithm.kind != setup.board->kind) continue;
        items.push_back({std::string(algorithm.title), app::ChooseAlgorithm{&algorithm},
                         &algorithm == setup.algorithm, std::string(algorithm.name)});
    }
    return items;
}

std::vector<MenuItem> export_items(const View& view) {
    const auto item = [](std::string label, const std::string& file,
                         app::FilePurpose purpose = app::FilePurpose::Export) {
        return MenuItem{std::move(label), app::AskForFile{purpose, file}, false,
                        std::filesystem::path(file).extension().string()};
    };
    std::vector<MenuItem> items{
        item("This step as a picture", "step.png"),
        {"A slide, with the code and the stack", app::AskForFile{app::FilePurpose::Export, "slide.png", true},
         false, ".png"},
        item("This step as a drawing", "step.svg"),
        item(view.workspace().range ? "The steps in the timeline, animated" : "Every step, animated",
             "fill.gif"),
        item("A page that steps through it", "fill.html"),
        item("The call tree, for Graphviz", "calls.dot"),
        item("The calls, for Perfetto", "calls.json"),
        item("The trace", "trace.fill"),
        item("The trace as text", "trace.jsonl")};
    if (view.viewer().recorded->setup) {
        items.push_back(item("The board", "board.txt", app::FilePurpose::SaveBoard));
        items.push_back({"Copy the board as text", app::CopyBoard{}, false, "Ctrl+C"});
    }
    items.push_back({"Copy link", app::CopyLink{}, false, std::string(app::shortcut_named("Copy link").key)});
    return items;
}

}  // namespace

void top_bar(const View& view) {
    Widgets& ui = view.ui;
    const app::State& state = view.state;
    ui.box(view.layout.bar, view.palette().panel, 0);
    Rect rows = view.layout.bar.inset(ui.padding, 0);
    Rect room = rows.take_top(ui.px(theme::bar_height));

    constexpr Names<app::Tab, 4> titles{"Blocks", "Minesweeper", "Your code", "Lessons"};
    for (const app::Tab tab : {app::Tab::Blocks, app::Tab::Mines, app::Tab::Code, app::Tab::Lessons}) {
        const Rect rect = room.take_left(ui.width_of(titles[tab], {{}, 15, Font::Bold}) + ui.px(22));
        if (ui.tab(Id("tab")[tab], rect, titles[tab], state.tab == tab, 15)) ui.emit(app::ShowTab{tab});
    }

    const float above_buttons = (room.height() - ui.control_height) / 2;
    room = room.inset(0, above_buttons);
    const auto next = [&](float width) {
        const Rect rect = room.take_right(width);
        room.take_right(ui.margin);
        return rect;
    };
    ui.command(next(ui.control_height), "?", "Help");
    ui.command(next(ui.button_width("Settings")), "Settings", "Settings");
    if (view.layout.is_upright) room = rows.inset(0, above_buttons);
    const bool can_export = state.viewer() != nullptr && view.visible().future;
    // The menu of fills needs the room more, and Export has this too.
    const bool has_room = view.workspace().history() == nullptr || room.width() > ui.px(560);
    if (app::can_be_linked(state) && (has_room || !can_export))
        ui.command(next(ui.button_width("Copy link")), "Copy link", "Copy link");
    if (can_export) {
        ui.menu_button("export", next(ui.button_width("Export") + ui.padding), "Export",
                       [&] { return export_items(view); });
    }
    ui.command(next(ui.button_width("Open…")), "Open…", "Open a file");
    const bool is_saved_trace =
        state.tab == app::Tab::Code && state.viewer() != nullptr && state.program() == nullptr;
    if (is_saved_trace && ui.button("programs", next(ui.button_width("All programs")), "All programs"))
        ui.emit(app::CloseProgram{});
    if (view.workspace().history() == nullptr) return;

    const std::string_view fresh = view.workspace().is<app::Game>() ? "New game…" : "New board…";
    ui.command(next(ui.button_width(fresh)), fresh, "New, with options");
    if (const std::optional<Setup>& setup = view.workspace().setup) {
        ui.menu_button("fill", next(std::min(ui.px(210), room.width() - ui.gap)), setup->algorithm->title,
                       [&] { return algorithm_items(*setup); });
    }
}

}  // namespace fillscope::ui
