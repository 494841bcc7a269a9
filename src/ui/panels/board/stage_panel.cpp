// The large panel: whichever of the board, the tree, the frames and the task is chosen, and the sentence.
#include "app/words/browser.hpp"
#include "app/words/sentences.hpp"
#include "fillscope/scene/frame_cards.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

bool has_sky(const View& view) {
    return view.state.dawn.target != nullptr && app::stage_of(view.state) == app::Stage::Board;
}

BoardStyle style_of(const View& view) {
    const app::State& state = view.state;
    BoardStyle style{.palette = &view.palette(), .overlays = view.workspace().overlays};
    if (has_sky(view)) style.ink = state.dawn.ink();
    style.reveal_mines = view.workspace().is<app::Editing>() || view.workspace().is<app::LessonRun>();
    if (state.viewer() == nullptr) return style;
    const app::Viewer& viewer = view.viewer();
    style.motion = viewer.playback.motion;

    if (!view.visible().way_back) style.overlays.path = false;
    style.shows_last_cell = view.visible().stack;
    if (!view.visible().future) {
        // Their colours are scaled to the whole trace, and their numbers retrace the stack.
        style.overlays.order = style.overlays.depth = false;
    } else if (viewer.playback.brisk_rate) {
        style.overlays.current = false;
    } else if (const std::optional<CallSpan>& hovered = view.cached.of<Hover>().call) {
        style.lit = EventRange{hovered->start.event, hovered->end.event};
    } else if (viewer.picked_depth()) {
        const CallSpan call = call_at(viewer.trace(), viewer.replay.position(), *viewer.picked_depth());
        style.lit = EventRange{call.start.event, call.end.event};
    }
    return style;
}

std::string_view why_stage_is_empty(const app::State& state) {
    if (state.document() == nullptr || app::why_not_runnable(state, state.program()->request.program))
        return "There is nothing to show until the program has run.";
    if (state.program()->is_held) return "Press Run, and its calls will appear here, ready to step through.";
    return "Type or paste a program in the editor, and press Ctrl+Enter. Its calls will appear here, ready "
           "to step through.";
}

void draw_stage(const View& view, const BoardStyle& style) {
    const std::optional<app::Stage> stage = app::stage_of(view.state);
    // Until a program has made its board, its frames stand in.
    if (stage == app::Stage::Board &&
        (app::shows_given_board(view.state) || !shows_frame_cards(view.replay())))
        return board_view(view, style);
    view.cached.of<Hover>().cell.reset();
    if (stage == app::Stage::Tree) return tree_view(view);
    if (stage == app::Stage::Task) return task_view(view, view.layout.board_view);
    if (stage) return frame_cards(view);
    if (app::is_recording(view.state)) return;
    empty_note(view, view.layout.board_view, why_stage_is_empty(view.state));
}

}  // namespace

void stage_panel(const View& view) {
    Widgets& ui = view.ui;
    const Layout& layout = view.layout;
    if (has_sky(view)) {
        ui.sky(layout.board, view.state.dawn.sky());
    } else {
        ui.panel(layout.board);
    }
    if (view.state.board_view != layout.board_view || view.state.scale != ui.scale)
        ui.emit(app::PlaceBoard{layout.board_view, ui.scale});

    const BoardStyle style = style_of(view);
    if (layout.stage_bar.height() > 0) stage_bar(view);
    draw_stage(view, style);
    if (app::is_comparing(view.state)) return comparison(view, style);
    if (layout.gutter.height() > 0) board_tools(view, style);
    if (layout.sentence.height() == 0) return;

    const bool asks = app::open_question(view.state) != nullptr;
    const Colour colour = asks && !has_sky(view) ? view.palette().accent_text : style.ink.strong;
    const float size = view.state.presenting                ? theme::heading_text
                       : view.state.surroundings.is_compact ? theme::text
                                                            : theme::large_text;
    ui.paragraph(layout.sentence, app::sentence_of(view.state), {colour, size, Font::Sans, Align::Centre},
                 true);
}

}  // namespace fillscope::ui
