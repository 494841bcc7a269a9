// Choosing a board and a fill, and what a press on a cell does.
#include "app/update/handlers.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/board/gallery.hpp"
#include "fillscope/board/puyo.hpp"

namespace fillscope::app {
namespace {

/// A lesson's question is about the fill that its page sets up.
bool can_change_fill(const State& state) {
    const bool is_set_by_page =
        page_of(state) != nullptr && (is_turning_page(state) || !visibility_of(state).future);
    return state.workspace().setup && state.viewer() != nullptr && !is_set_by_page;
}

void press_block(State& state, Point cell) {
    Workspace& workspace = state.workspace();
    Setup setup = workspace.setup.value();
    const Recorded& shown = *workspace.viewer->recorded;
    // Play goes on with the board that is left, once the fill that changes it has begun.
    const bool goes_on = workspace.viewer->replay.step() > 0 && shown.board_after && shown.setup &&
                         shown.setup->board == setup.board;
    if (goes_on) setup.board = shown.board_after;
    if (setup.algorithm->start == Start::Drop) {
        Board board = *setup.board;
        drop_block(board, cell.x, workspace.brush_on(board));
        setup.board = std::make_shared<const Board>(std::move(board));
    }
    if (setup.board != workspace.setup->board) remember_board(workspace);
    setup.options.at = cell;
    record(state, state.tab, setup, Arrive::Playing);
}

/// A new board keeps the tab's fill and guards.
void replace_board(State& state, Tab tab, Setup fresh) {
    Workspace& workspace = state.workspace(tab);
    const FillOptions made = std::exchange(fresh.options, workspace.setup.value().options);
    fresh.algorithm = workspace.setup->algorithm;
    fresh.options.at = made.at;
    fresh.options.moves = made.moves;
    fresh.options.fill_empty = made.fill_empty;
    fresh.options.flags.clear();
    if (workspace.is<Editing>()) workspace.mode = {};
    offer(state, Incoming{fresh});
}

/// Short enough to type again.
Seed next_seed(State& state) {
    return static_cast<Seed>(state.seeds.below(1'000'000));
}

}  // namespace

void handle(State& state, const PressCell& action) {
    if (state.workspace().is<Painting>())
        return handle(state, Paint{action.cell, action.cell, action.press == Press::Secondary, true});
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    if (const Question* question = open_question(state)) {
        if (question->choices.empty() && action.press == Press::Primary)
            handle(state, GiveAnswer{action.cell});
        return;
    }
    if (!viewer->replay.board_size().contains(action.cell)) return;
    if (state.workspace().is<Editing>() && action.press != Press::Inspect) {
        return handle(state, Paint{action.cell, action.cell, action.press == Press::Secondary, true});
    }
    if (state.workspace().is<Game>() && action.press != Press::Inspect && can_change_fill(state)) {
        return play_move(state,
                         {action.press == Press::Primary ? Move::Kind::Open : Move::Kind::Flag, action.cell});
    }
    if (action.press != Press::Primary || !can_change_fill(state)) return handle(state, Inspect{action.cell});
    if (state.workspace().setup->board->cells.contains(action.cell)) press_block(state, action.cell);
}

void handle(State& state, const MoveCursor& action) {
    Workspace& workspace = state.workspace();
    const Size size = workspace.is<Painting>() ? state.program()->board->literal.cells.size()
                      : workspace.viewer       ? workspace.viewer->replay.board_size()
                                               : Size{};
    if (size.area() == 0 || stage_of(state) != Stage::Board) return;
    // An answer may lie just off the board.
    const int rim = open_question(state) != nullptr ? 1 : 0;
    const Point to = workspace.cursor   ? *workspace.cursor + action.by
                     : workspace.viewer ? workspace.viewer->replay.position().cell
                                        : Point{};
    workspace.cursor =
        Point{std::clamp(to.x, -rim, size.width - 1 + rim), std::clamp(to.y, -rim, size.height - 1 + rim)};
    workspace.camera = geometry_of(state).showing(*workspace.cursor);
}

void handle(State& state, const PressCursor& action) {
    const Workspace& workspace = state.workspace();
    const bool turns_page = page_of(state) != nullptr && !workspace.cursor && open_question(state) == nullptr;
    const Quiz* quiz = workspace.as<Quiz>();
    if (action.press == Press::Primary && (turns_page || (quiz != nullptr && quiz->judgement)))
        return handle(state, Proceed{});
    if (stage_of(state) != Stage::Board) return;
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
    setup.options.fill_empty &= action.algorithm->can_fill_empty();
    setup.options.erase = action.erase.value_or(setup.options.erase);
    record(state, state.tab, setup, state.workspace().is<Game>() ? Arrive::AtEnd : Arrive::AtStart);
}

void handle(State& state, const ChangeOptions& action) {
    if (!can_change_fill(state)) return;
    Setup setup = *state.workspace().setup;
    setup.options = action.options;
    record(state, state.tab, setup, Arrive::AsBefore);
}

void handle(State& state, const CompareWith& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr || !visibility_of(state).future || state.workspace().is<Painting>()) return;
    const std::optional<Setup>& setup = viewer->recorded->setup;
    if (action.algorithm != nullptr && (!setup || setup->board->kind != action.algorithm->kind))
        throw InputError("that fill cannot run on this trace's board");
    stop_comparing(state, state.tab);
    state.workspace().rival = action.algorithm;
}

void handle(State& state, const NewBlocks& action) {
    checked_size(action.size.width, action.size.height);
    state.dialog.reset();
    start(state, Tab::Blocks,
          work::MakeBoard{{}, action.size, action.seed.value_or(next_seed(state)), action.spread});
}

void finish(State& state, Tab tab, const work::MakeBoard& /*work*/, const Setup& made) {
    replace_board(state, tab, made);
}

void handle(State& state, const NewGame& action) {
    check_mine_count(checked_size(action.size.width, action.size.height), action.mines);
    state.dialog.reset();
    Setup setup = setup_for(blank_minefield(action.size));
    setup.deal = Deal{action.mines, action.seed.value_or(next_seed(state))};
    replace_board(state, Tab::Mines, std::move(setup));
}

void handle(State& state, const Restart& /*action*/) {
    const Workspace& workspace = state.workspace();
    if (workspace.history() == nullptr) return;
    const Board& board = *workspace.setup.value().board;
    const std::optional<Deal>& deal = workspace.setup->deal;
    if (workspace.is<Blocks>()) return handle(state, NewBlocks{board.size(), {}, Spread::Clustered});
    handle(state, NewGame{board.size(),
                          deal ? deal->mines : std::min(count_mines(board), most_mines(board.size()))});
}

void handle(State& state, const ShowExhibit& action) {
    if (action.index >= gallery().size()) return;
    state.dialog.reset();
    offer(state, Incoming{exhibit_setup(action.index), std::string(gallery()[action.index].point)});
}

Setup exhibit_setup(std::size_t index) {
    const Exhibit& exhibit = gallery()[index];
    Setup setup = setup_for(exhibit.board());
    setup.algorithm = &algorithm_named(exhibit.algorithm);
    setup.options.at = exhibit.start;
    return setup;
}

}  // namespace fillscope::app
