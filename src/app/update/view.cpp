// Tabs, cameras and settings: what changes how a trace is seen, and not the trace.
#include "app/update/handlers.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope::app {

void handle(State& state, const ShowTab& action) {
    state.tab = action.tab;
    state.dialog.reset();
}

void handle(State& state, const ShowPanel& action) {
    if (action.panel == Panel::Cell && state.viewer() != nullptr && !state.viewer()->trace().has_board())
        return;
    state.workspace().panel = action.panel;
}

void handle(State& state, const ToggleOverlay& action) {
    bool& shown = state.workspace().overlays.*action.overlay;
    shown = !shown;
}

void handle(State& state, const PlaceBoard& action) {
    state.board_view = action.view;
    state.scale = action.scale;
    follow_in_tree(state);
}

void handle(State& state, const MoveCamera& action) {
    // The tree has a camera of its own, so for it this can only be Fit.
    if (stage_of(state) == Stage::Tree) return handle(state, MoveTreeCamera{{.zoom = 0}});
    state.workspace().camera = action.camera;
}

void handle(State& state, const ZoomBoard& action) {
    if (const std::optional<TreeGeometry> tree = tree_geometry_of(state)) {
        handle(state, MoveTreeCamera{tree->zoomed(action.factor, tree->view().centre())});
        return follow_in_tree(state);
    }
    if (state.viewer() == nullptr || !state.viewer()->trace().has_board()) return;
    const BoardGeometry geometry = geometry_of(state);
    const Vec2 middle = geometry.view().centre();
    const Vec2 call = geometry.centre_of(state.viewer()->replay.position().cell);
    state.workspace().camera = geometry.zoomed(
        action.factor, state.workspace().follow && geometry.view().contains(call) ? call : middle);
}

void handle(State& state, const ToggleFollow& /*action*/) {
    state.workspace().follow = !state.workspace().follow;
    follow_the_call(state);
}

void handle(State& state, const ShowSteps& action) {
    if (state.viewer() == nullptr) return;
    const Step steps = state.viewer()->trace().steps();
    const bool whole = !action.range || action.range->span() >= steps;
    state.workspace().range = whole ? std::nullopt : std::optional(action.range->within(steps));
}

void handle(State& state, const ZoomTimeline& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const StepRange range = state.workspace().range.value_or(
        StepRange{0, static_cast<double>(std::max<Step>(1, viewer->trace().steps()))});
    handle(state, ShowSteps{range.zoomed(action.factor, viewer->replay.step())});
}

void handle(State& state, const ChangeSettings& action) {
    state.settings = limited(action.settings);
}

void handle(State& state, const ToggleTheme& /*action*/) {
    state.settings.theme = state.settings.theme == Theme::Dark ? Theme::Light : Theme::Dark;
}

void handle(State& state, const ChangeScale& action) {
    state.settings.scale_percent += action.percent;
    state.settings = limited(state.settings);
}

void handle(State& state, const TogglePresenting& /*action*/) {
    state.presenting = !state.presenting && state.viewer() != nullptr && !state.surroundings.is_compact;
    state.dialog.reset();
    handle(state, StopTyping{});
    if (state.presenting && !std::exchange(state.has_presented, true))
        notify(state, "Space plays, a clicker steps, V shows the tree, 0 fits it, and Esc leaves.");
}

void handle(State& state, const ToggleTools& /*action*/) {
    state.settings.all_tools = !state.settings.all_tools;
}

void handle(State& state, const ShowStage& action) {
    state.workspace().stage = action.stage;
    state.workspace().cursor.reset();
    follow_in_tree(state);
}

void handle(State& state, const ToggleTree& /*action*/) {
    const std::vector<Stage> stages = stages_of(state);
    const auto other = std::ranges::find_if(
        stages, [&](Stage stage) { return (stage == Stage::Tree) != (stage_of(state) == Stage::Tree); });
    if (other != stages.end()) handle(state, ShowStage{*other});
}

void handle(State& state, const MoveTreeCamera& action) {
    if (Viewer* viewer = state.viewer()) viewer->tree.camera = action.camera;
}

void handle(State& state, const FoldCall& action) {
    const std::optional<TreeGeometry> geometry = tree_geometry_of(state);
    if (!geometry) return;
    const CallTree& tree = geometry->tree();
    const NodeId wanted = action.node.value_or(tree.running_at(state.viewer()->replay.position().event));
    if (wanted >= tree.size()) return;
    const NodeId node = geometry->shown_for(wanted);
    TreeView& seen = state.viewer()->tree;
    if (seen.folded.erase(node) == 0 && tree[node].end > node + 1) seen.folded.insert(node);
    // It stays under the mouse, as far as the tree's edges allow.
    const TreeGeometry after = tree_geometry_of(state).value();
    seen.camera = after.panned(geometry->centre_of(node) - after.centre_of(node));
}

void follow_in_tree(State& state) {
    if (const std::optional<TreeGeometry> tree = tree_geometry_of(state); tree && state.workspace().follow)
        state.viewer()->tree.camera = tree->following(state.viewer()->replay.position().event);
}

void follow_the_call(State& state) {
    Workspace& workspace = state.workspace();
    if (!workspace.viewer) return;
    follow_in_tree(state);
    const Replay& replay = workspace.viewer->replay;
    const bool is_at_a_cell = replay.header().calls_have_cells
                                  ? replay.position().depth > 0
                                  : replay.event() && replay.event()->kind == EventKind::Write;
    // A player who has zoomed in on a game does not want the view to chase each reveal.
    if (workspace.follow && !workspace.viewer->playback.brisk_rate && is_at_a_cell) {
        workspace.camera = geometry_of(state).showing(replay.position().cell);
    }
    const double step = replay.step();
    if (workspace.range && (step < workspace.range->first || step > workspace.range->last)) {
        const double span = workspace.range->span();
        workspace.range = StepRange{step - span / 2, step + span / 2}.within(replay.trace().steps());
    }
}

void advance_dawn(State& state, double seconds) {
    const Viewer* viewer = state.viewer();
    const auto tally = viewer != nullptr ? game_tally(viewer->replay, viewer->survey()) : std::nullopt;
    Dawn& dawn = state.dawn;
    dawn.seconds += seconds;
    if (!tally) {
        dawn = {};
    } else if (&sky_for(*tally) != dawn.target) {
        const bool at_once = dawn.target == nullptr || state.settings.reduced_motion;
        dawn = {dawn.sky(), dawn.ink(), &sky_for(*tally), at_once ? 1.0 : 0.0};
    }
}

}  // namespace fillscope::app
