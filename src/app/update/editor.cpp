// Editing a board, and undoing that.
#include <cmath>

#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

/// A fill that changes the board would hide what is being painted.
Arrive arrival_in_editor(const Setup& setup) {
    const bool changes_board = setup.board->kind == BoardKind::Blocks &&
                               (setup.options.erase || setup.algorithm->start == Start::Drop);
    return changes_board ? Arrive::AtStart : Arrive::AtEnd;
}

void note_edit(State& state) {
    state.workspace().history()->unsaved = true;
    if (std::exchange(state.closing, false)) state.notice.reset();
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
    board.flags.clear();
    setup.board = std::make_shared<const Board>(std::move(board));
    record(state, state.tab, setup, arrival_in_editor(setup));
}

}  // namespace

void remember_board(Workspace& workspace) {
    constexpr std::size_t most_undos = 200;
    constexpr std::size_t most_remembered_cells = 64 << 20;
    History* history = workspace.history();
    if (history == nullptr) return;
    std::deque<History::Entry>& undo = history->undo;
    undo.push_back({workspace.setup.value(), history->unsaved});
    history->redo.clear();
    std::size_t cells = 0;
    for (const History::Entry& entry : undo) cells += entry.setup.board->size().area();
    for (; undo.size() > most_undos || cells > most_remembered_cells; undo.pop_front())
        cells -= undo.front().setup.board->size().area();
}

std::vector<Point> cells_of_stroke(const Paint& stroke) {
    const Point way = stroke.to - stroke.from;
    const int length = std::min(2 * max_side, std::max({std::abs(way.x), std::abs(way.y), 1}));
    std::vector<Point> cells;
    for (int along = 0; along <= length; ++along) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(static_cast<double>(whole) * along / length));
        };
        cells.push_back(stroke.from + Point{part(way.x), part(way.y)});
    }
    return cells;
}

void handle(State& state, const ToggleEditor& /*action*/) {
    Workspace& workspace = state.workspace();
    if (workspace.is<Program>()) return toggle_painting(state);
    if (workspace.history() == nullptr) return;
    workspace.mode = workspace.is<Editing>() ? Mode() : Editing{};
    if (!workspace.is<Editing>()) return;
    if (workspace.is<Game>()) remember_board(workspace);
    show_edited(state, *laid_board(workspace.setup.value()));
}

void handle(State& state, const ChooseBrush& action) {
    Workspace& workspace = state.workspace();
    if (Painting* painting = workspace.as<Painting>();
        painting != nullptr && std::ranges::count(painting->brushes, action.type.symbol) > 0)
        painting->brush = action.type.symbol;
    if (!workspace.setup || workspace.setup->board->kind != BoardKind::Blocks ||
        !visibility_of(state).future || is_turning_page(state))
        return;
    Board board = *workspace.setup->board;
    workspace.brush = add_type(board, action.type);
    if (board.types.size() == workspace.setup->board->types.size()) return;
    Setup setup = *workspace.setup;
    setup.board = std::make_shared<const Board>(std::move(board));
    record(state, state.tab, setup, Arrive::AsBefore);
}

void handle(State& state, const Paint& action) {
    Workspace& workspace = state.workspace();
    if (Painting* painting = workspace.as<Painting>()) return paint_given_board(state, *painting, action);
    Editing* editing = workspace.as<Editing>();
    if (editing == nullptr) return;
    Board board = *workspace.setup->board;
    if (board.types.size() == 1) add_type(board, block_type("G"));
    const auto brush = board.kind == BoardKind::Mines ? mine_block : workspace.brush_on(board);

    for (const Point at : cells_of_stroke(action)) {
        if (board.cells.contains(at)) board.cells[at] = action.clears ? empty_block : brush;
    }
    if (action.begins_stroke) editing->stroke_remembered = false;
    if (board.cells == workspace.setup->board->cells) return;
    if (!std::exchange(editing->stroke_remembered, true)) remember_board(workspace);
    note_edit(state);
    show_edited(state, std::move(board));
}

void handle(State& state, const ResizeBoard& action) {
    if (Painting* painting = state.workspace().as<Painting>())
        return resize_given_board(state, *painting, action.size);
    if (state.workspace().history() == nullptr) return;
    Board board = *laid_board(state.workspace().setup.value());
    Grid<Block> cells(checked_size(action.size.width, action.size.height));
    for (const Point at : cells.points()) {
        if (board.cells.contains(at)) cells[at] = board.cells[at];
    }
    board.cells = std::move(cells);
    if (board.hidden_rows) board.hidden_rows = std::min(*board.hidden_rows, action.size.height - 1);
    state.dialog.reset();
    remember_board(state.workspace());
    note_edit(state);
    show_edited(state, std::move(board));
}

void handle(State& state, const Undo& action) {
    Workspace& workspace = state.workspace();
    if (Painting* painting = workspace.as<Painting>()) return undo_painting(state, *painting, action.way);
    if (Document* document = state.document()) return document->code.undo(action.way);
    History* history = workspace.history();
    if (history == nullptr) return;
    auto& from = action.way == Way::Backward ? history->undo : history->redo;
    auto& to = action.way == Way::Backward ? history->redo : history->undo;
    if (from.empty()) return;
    const History::Entry entry = from.back();
    from.pop_back();
    to.push_back({workspace.setup.value(), std::exchange(history->unsaved, entry.unsaved)});
    const bool shows_result = workspace.is<Game>() || workspace.is<Editing>();
    record(state, state.tab, entry.setup, shows_result ? arrival_in_editor(entry.setup) : Arrive::AtStart);
}

}  // namespace fillscope::app
