// The row above the board: the choice of view, and what can be done with it.
#include "app/shortcuts.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

std::vector<MenuItem> rival_items(const View& view) {
    std::vector<MenuItem> items;
    const std::optional<Setup>& setup = view.viewer().recorded->setup;
    for (const Algorithm& algorithm : algorithms()) {
        if (setup && algorithm.kind == setup->board->kind)
            items.push_back({std::string(algorithm.title), app::CompareWith{&algorithm}});
    }
    items.push_back({"A trace or a program…", app::AskForFile{app::FilePurpose::Compare, ""}});
    return items;
}

std::vector<MenuItem> shown_items(const View& view) {
    const app::Workspace& workspace = view.workspace();
    const Overlays& overlays = workspace.overlays;
    std::vector<MenuItem> items;
    for (const auto& [name, on] : {std::pair<std::string, bool>{"Marks", overlays.marks},
                                   {"Current call", overlays.current},
                                   {"Stack path", overlays.path},
                                   {"Visit order", overlays.order},
                                   {"Depth", overlays.depth},
                                   {"Follow the call", workspace.follow}}) {
        if (name == "Stack path" && !view.trace().header().calls_have_cells) continue;
        const app::Shortcut& shortcut = app::shortcut_named(name);
        items.push_back({(on ? "✓  " : "○  ") + name, shortcut.action, false, std::string(shortcut.key)});
    }
    return items;
}

void stage_choice(const View& view, Rect& row) {
    const std::vector<app::Stage> stages = app::stages_of(view.state);
    for (const app::Stage stage : stages.size() > 1 ? std::span(stages) : std::span<const app::Stage>()) {
        const Rect rect = row.take_left(view.ui.button_width(stage_titles[stage]) - view.ui.margin);
        const bool chosen = stage == app::stage_of(view.state);
        if (view.ui.button(Id("stage")[stage], rect, stage_titles[stage],
                           chosen ? Emphasis::Plain : Emphasis::Quiet))
            view.ui.emit(app::ShowStage{stage});
        if (chosen)
            view.ui.box(Rect(rect).take_bottom(view.ui.hair).inset(view.ui.margin, 0), view.palette().accent,
                        0);
        row.take_left(view.ui.hair);
    }
}

}  // namespace

void stage_bar(const View& view) {
    Widgets& ui = view.ui;
    const app::Workspace& workspace = view.workspace();
    const bool all_tools = view.state.settings.all_tools;
    const bool is_plain_game = workspace.is<app::Game>() && !all_tools;
    const std::optional<app::Stage> stage = app::stage_of(view.state);
    Rect row = view.layout.stage_bar;
    if (!is_plain_game || stage != app::Stage::Board) stage_choice(view, row);

    // From the right, the most needed first. Each has a key too, for a window with no room for it.
    const auto next = [&](std::string_view label, float more = 0) {
        const float width = ui.button_width(label) - ui.margin + more;
        if (width > row.width()) return Rect{};
        return row.take_right(width + ui.small_gap).take_right(width);
    };
    const auto command = [&](std::string_view label, std::string_view shortcut, bool is_on = false) {
        if (const Rect rect = next(label); rect.width() > 0)
            ui.command(rect, label, shortcut, is_on ? Emphasis::Primary : Emphasis::Plain);
    };
    const auto menu = [&](Id id, std::string_view label, std::vector<MenuItem> (*items)(const View&)) {
        if (const Rect rect = next(label, ui.px(16)); rect.width() > 0)
            ui.menu_button(id, rect, label, [&] { return items(view); });
    };
    if (workspace.is_painting()) return command("Done", "Edit or paint the board", true);
    const bool can_paint = workspace.is<app::Program>() && view.state.program()->board;
    if (can_paint) command("Paint", "Edit or paint the board");
    if (view.state.viewer() == nullptr || stage == app::Stage::Task) return;
    if (workspace.history() != nullptr && !is_plain_game) command("Edit", "Edit or paint the board");
    const bool is_free = !workspace.is<app::LessonRun>() && !is_plain_game;
    if (is_free && has_call_tree(view.trace())) command("Predict", "Predict", workspace.is<app::Quiz>());
    if (!view.state.surroundings.is_compact) command("Present", "Present");
    if (workspace.is<app::Game>()) command("Replay move", "Replay the last move");

    const std::optional<TreeGeometry> tree = app::tree_geometry_of(view.state);
    if (tree ? !tree->shows_all() : stage == app::Stage::Board && workspace.camera.zoom > 1)
        command("Fit", "Fit");
    if (stage != app::Stage::Board || is_plain_game || !view.trace().has_board()) return;
    menu("show", "Show", shown_items);
    if (is_free && !workspace.is<app::Quiz>() && (all_tools || workspace.is<app::Blocks>()))
        menu("compare", "Compare", rival_items);
}

}  // namespace fillscope::ui
