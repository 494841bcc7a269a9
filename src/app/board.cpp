// Choosing a board and a fill, and what a press on a cell does.
#include "app/handlers.hpp"
#include "fillscope/board/gallery.hpp"
#include "fillscope/board/puyo.hpp"

namespace fillscope::app {
namespace {

/// A lesson's question is about the fill that it set up.
bool can_change_fill(const State& state) {
    return state.workspace().setup && state.viewer() != nullptr &&
           !(state.tab == Tab::Lessons && hides_future(state));
}

void press_block(State& state, Point cell) {
    Workspace& workspace = state.workspace();
    Setup setup = workspace.setup.value();
    const Recorded& shown = *workspace.viewer->recorded;
    const bool drops = setup.algorithm->start == Start::Drop;
    // Play goes on with the board that is left, once the fill that changes it has begun.
    const bool goes_on = workspace.viewer->replay.step() > 0 && shown.board_after && shown.setup &&
                         shown.setup->board == setup.board;
    if (goes_on) setup.board = shown.board_after;
    if (drops) {
        Board board = *setup.board;
        drop_block(board, cell.x,
                   static_cast<Block>(std::min<std::size_t>(workspace.editor.brush, board.types.size() - 1)));
        setup.board = std::make_shared<const Board>(std::move(board));
    }
    if (setup.board != workspace.setup->board) remember_board(workspace);
    setup.options.at = cell;
    record(state, state.tab, setup, Arrive::Playing);
}

/// A new board keeps the tab's fill and guards.
void replace_board(State& state, Tab tab, Setup fresh) {
    Workspace& workspace = state.workspace(tab);
    if (workspace.setup) {
        const FillOptions made = fresh.options;
        fresh.algorithm = workspace.setup->algorithm;
        fresh.options = workspace.setup->options;
        fresh.options.at = made.at;
        fresh.options.moves = made.moves;
        fresh.options.flags.clear();
    }
    remember_board(workspace);
    state.tab = tab;
    state.dialog = Dialog::None;
    workspace.editor.active = false;
    record(state, tab, fresh, Arrive::AtStart);
}

/// Drops are of the first colour on the board until the user picks another.
void choose_first_brush(Workspace& workspace, const Board& board) {
    const auto red = std::ranges::find(board.types, "R", &BlockType::symbol);
    workspace.editor.brush = red == board.types.end() ? 1 : static_cast<Block>(red - board.types.begin());
}

}  // namespace

void start_fill(State& state, Tab tab, const Setup& setup, Arrive arrive, const Effect& then) {
    choose_first_brush(state.workspace(tab), *setup.board);
    if (tab == Tab::Mines) state.game = {};
    state.tab = tab;
    record(state, tab, setup, arrive, then);
}

void handle(State& state, const PressCell& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    if (const Question* question = open_question(state)) {
        if (question->choices.empty() && action.press == Press::Primary)
            handle(state, GiveAnswer{action.cell});
        return;
    }
    if (!viewer->replay.board_size().contains(action.cell)) return;
    if (state.workspace().editor.active && action.press != Press::Inspect) {
        return handle(state, Paint{action.cell, action.cell, action.press == Press::Secondary, true});
    }
    if (state.tab == Tab::Mines && action.press != Press::Inspect && can_change_fill(state)) {
        return play_move(state,
                         {action.press == Press::Primary ? Move::Kind::Open : Move::Kind::Flag, action.cell});
    }
    if (action.press != Press::Primary || !can_change_fill(state)) return handle(state, Inspect{action.cell});
    if (state.workspace().setup->board->cells.contains(action.cell)) press_block(state, action.cell);
}

void handle(State& state, const MoveCursor& action) {
    if (state.viewer() == nullptr || state.viewer()->replay.board_size().area() == 0) return;
    Workspace& workspace = state.workspace();
    const Size size = workspace.viewer->replay.board_size();
    // An answer may lie just off the board.
    const int rim = open_question(state) != nullptr ? 1 : 0;
    const Point to =
        workspace.cursor ? *workspace.cursor + action.by : workspace.viewer->replay.position().cell;
    workspace.cursor =
        Point{std::clamp(to.x, -rim, size.width - 1 + rim), std::clamp(to.y, -rim, size.height - 1 + rim)};
    workspace.camera = geometry_of(state).showing(*workspace.cursor);
}

void handle(State& state, const PressCursor& action) {
    const Workspace& workspace = state.workspace();
    const bool turns_page = page_of(state) != nullptr && !workspace.cursor && open_question(state) == nullptr;
    if (action.press == Press::Primary && (turns_page || (workspace.quiz && workspace.quiz->judgement)))
        return handle(state, Proceed{});
    if (workspace.cursor) return handle(state, PressCell{*workspace.cursor, action.press});
    handle(state, MoveCursor{});
}

void handle(State& state, const ChooseAlgorithm& action) {
    if (!can_change_fill(state) || action.algorithm->kind != state.workspace().setup->board->kind) return;
    Setup setup = *state.workspace().setup;
    if (setup.algorithm != action.algorithm) {
        if (action.algorithm->kind == BoardKind::Mines) setup.options.order.reset();
        setup.options.guards = {};
    }
    setup.algorithm = action.algorithm;
    setup.options.erase = action.erase.value_or(setup.options.erase);
    record(state, state.tab, setup, state.tab == Tab::Mines ? Arrive::AtEnd : Arrive::AtStart);
}

void handle(State& state, const ChangeOptions& action) {
    if (!can_change_fill(state)) return;
    Setup setup = *state.workspace().setup;
    setup.options = action.options;
    record(state, state.tab, setup, Arrive::AsBefore);
}

void handle(State& state, const CompareWith& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr || hides_future(state)) return;
    if (action.algorithm == nullptr) {
        state.workspace().rival = nullptr;
        viewer->rival.reset();
        return;
    }
    std::optional<Setup> setup = viewer->recorded->setup;
    if (!setup || setup->board->kind != action.algorithm->kind)
        throw InputError("that fill cannot run on this trace's board");
    setup->algorithm = action.algorithm;
    state.workspace().rival = action.algorithm;
    start_job(state, "Recording", [setup = *setup, tab = state.tab](Progress& progress) -> Effect {
        return [tab, other = record_setup(setup, progress)](State& later) {
            if (Viewer* shown = later.workspace(tab).viewer.get()) shown->compare_with(other);
        };
    });
}

void handle(State& state, const NewBlocks& action) {
    checked_size(action.size.width, action.size.height);
    state.dialog = Dialog::None;
    start_job(state, "Making a board", [action](Progress&) -> Effect {
        Setup setup = setup_for(random_blocks(action.size, action.seed, action.spread));
        const Point middle{action.size.width / 2, action.size.height / 2};
        if (setup.board->cells[middle] != empty_block) setup.options.at = middle;
        return [setup](State& later) { replace_board(later, Tab::Blocks, setup); };
    });
}

void handle(State& state, const NewGame& action) {
    check_mine_count(checked_size(action.size.width, action.size.height), action.mines);
    Setup setup = setup_for(blank_minefield(action.size));
    setup.deal = Deal{action.mines, action.seed};
    state.game = {};
    replace_board(state, Tab::Mines, std::move(setup));
}

void handle(State& state, const Restart& /*action*/) {
    if (!state.workspace().setup) return;
    const Board& board = *state.workspace().setup->board;
    const std::optional<Deal>& deal = state.workspace().setup->deal;
    if (state.tab == Tab::Blocks) handle(state, NewBlocks{board.size(), fresh_seed(), Spread::Clustered});
    if (state.tab != Tab::Mines) return;
    handle(state,
           NewGame{board.size(), deal ? deal->mines : std::min(count_mines(board), most_mines(board.size())),
                   fresh_seed()});
}

void handle(State& state, const ShowExhibit& action) {
    if (action.index >= gallery().size()) return;
    const Exhibit& exhibit = gallery()[action.index];
    Setup setup = setup_for(exhibit.board());
    setup.algorithm = &algorithm_named(exhibit.algorithm);
    setup.options.at = exhibit.start;
    remember_board(state.workspace(Tab::Blocks));
    state.dialog = Dialog::None;
    start_fill(state, Tab::Blocks, setup, Arrive::AtStart);
    notify(state, exhibit.point);
}

}  // namespace fillscope::app
