// Editing a board.
#include <cmath>

#include "app/handlers.hpp"
#include "fillscope/formats/read_board.hpp"

namespace fillscope::app {
namespace {

bool can_edit(const State& state) {
    return (state.tab == Tab::Blocks || state.tab == Tab::Mines) && state.workspace().setup &&
           state.viewer() != nullptr;
}

/// Records the fill again on a changed board. Of a game, only the first click still means anything.
void show_edited(State& state, Board board) {
    Setup setup = state.workspace().setup.value();
    const auto is_gone = [&](Point at) { return !board.cells.contains(at); };
    if (setup.options.moves) {
        std::vector<Move>& moves = *setup.options.moves;
        std::erase_if(moves, [&](Move move) { return move.kind != Move::Kind::Open || is_gone(move.at); });
        moves.resize(std::min<std::size_t>(moves.size(), 1));
    }
    if (is_gone(setup.options.at)) setup.options.at = {};
    setup.options.flags.clear();
    setup.deal.reset();
    board.opened = {};
    board.moves.clear();
    // A fill that changes the board would hide what is being painted.
    const bool changes_board =
        board.kind == BoardKind::Blocks && (setup.options.erase || setup.algorithm->start == Start::Drop);
    setup.board = std::make_shared<const Board>(std::move(board));
    record(state, state.tab, setup, changes_board ? Arrive::AtStart : Arrive::AtEnd);
}

}  // namespace

void remember_board(Workspace& workspace) {
    constexpr std::size_t most_undos = 200;
    constexpr std::size_t most_remembered_cells = 64 << 20;
    if (!workspace.setup) return;
    std::deque<Setup>& undo = workspace.editor.undo;
    undo.push_back(*workspace.setup);
    workspace.editor.redo.clear();
    std::size_t cells = 0;
    for (const Setup& setup : undo) cells += setup.board->size().area();
    for (; undo.size() > most_undos || cells > most_remembered_cells; undo.pop_front())
        cells -= undo.front().board->size().area();
}

void handle(State& state, const ToggleEditor& /*action*/) {
    Workspace& workspace = state.workspace();
    if (!can_edit(state)) return;
    workspace.editor.active = !workspace.editor.active;
    if (!workspace.editor.active) return;
    workspace.quiz.reset();
    const Setup setup = workspace.setup.value();
    const bool undealt = setup.deal && setup.board->is_blank();
    if (setup.board->kind == BoardKind::Mines) remember_board(workspace);
    show_edited(state, undealt ? random_minefield(setup.board->size(), setup.deal->mines, setup.deal->seed,
                                                  std::nullopt)
                               : *setup.board);
}

void handle(State& state, const ChooseBrush& action) {
    Workspace& workspace = state.workspace();
    if (!workspace.setup || workspace.setup->board->kind != BoardKind::Blocks || hides_future(state)) return;
    Board board = *workspace.setup->board;
    workspace.editor.brush = add_type(board, action.type);
    if (board.types.size() == workspace.setup->board->types.size()) return;
    Setup setup = *workspace.setup;
    setup.board = std::make_shared<const Board>(std::move(board));
    record(state, state.tab, setup, Arrive::AsBefore);
}

void handle(State& state, const Paint& action) {
    Workspace& workspace = state.workspace();
    if (!can_edit(state) || !workspace.editor.active) return;
    Board board = *workspace.setup->board;
    if (board.types.size() == 1) add_type(board, block_type("G"));
    const auto brush =
        board.kind == BoardKind::Mines
            ? mine_block
            : static_cast<Block>(std::min<std::size_t>(workspace.editor.brush, board.types.size() - 1));

    // Every cell on the way, so that a fast drag leaves no gaps.
    const Point way = action.to - action.from;
    const int length = std::min(2 * max_side, std::max({std::abs(way.x), std::abs(way.y), 1}));
    for (int along = 0; along <= length; ++along) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(static_cast<double>(whole) * along / length));
        };
        const Point at = action.from + Point{part(way.x), part(way.y)};
        if (board.cells.contains(at)) board.cells[at] = action.clears ? empty_block : brush;
    }
    if (action.begins_stroke) workspace.editor.stroke_remembered = false;
    if (board.cells == workspace.setup->board->cells) return;
    if (!std::exchange(workspace.editor.stroke_remembered, true)) remember_board(workspace);
    show_edited(state, std::move(board));
}

void handle(State& state, const ResizeBoard& action) {
    if (!can_edit(state)) return;
    Board board = *state.workspace().setup->board;
    Grid<Block> cells(checked_size(action.size.width, action.size.height));
    for (const Point at : cells.points()) {
        if (board.cells.contains(at)) cells[at] = board.cells[at];
    }
    board.cells = std::move(cells);
    if (board.hidden_rows) board.hidden_rows = std::min(*board.hidden_rows, action.size.height - 1);
    state.dialog = Dialog::None;
    remember_board(state.workspace());
    show_edited(state, std::move(board));
}

void handle(State& state, const Undo& action) {
    if (!can_edit(state)) return;
    Editor& editor = state.workspace().editor;
    const auto exchange = [&](auto& from, auto& to) {
        if (from.empty()) return;
        Setup setup = from.back();
        from.pop_back();
        to.push_back(state.workspace().setup.value());
        const bool shows_result = state.tab == Tab::Mines || (editor.active && !setup.options.erase &&
                                                              setup.algorithm->start != Start::Drop);
        record(state, state.tab, setup, shows_result ? Arrive::AtEnd : Arrive::AtStart);
    };
    action.way == Way::Backward ? exchange(editor.undo, editor.redo) : exchange(editor.redo, editor.undo);
}

void handle(State& state, const CopyBoard& /*action*/) {
    if (state.viewer() == nullptr || !state.viewer()->recorded->setup) return;
    state.copied = board_file_text(*state.viewer()->recorded->setup->board);
    notify(state, "The board is copied as text.");
}

}  // namespace fillscope::app
