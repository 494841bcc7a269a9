// Painting the board that a program is given, which rewrites it in the call or the code.
#include "app/update/handlers.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

/// Whether the trace's first board is that one, the same way up.
bool is_board_of(const GridLiteral& literal, const Trace& trace) {
    const auto layer = trace.header().layer_with(LayerRole::Cells);
    if (!layer || trace.history(*layer).epochs.size() < 2) return false;
    const Content& content = trace.content(trace.history(*layer).epochs[1].content);
    if (content.size != literal.cells.size()) return false;
    for (const Point at : literal.cells.points()) {
        if (lowercase(trace.symbol(*layer, content[at])) != lowercase(literal.symbol_of(literal.cells[at])))
            return false;
    }
    return true;
}

/// The plainest first, since that is what clearing paints.
std::vector<std::string> brushes_for(const Program& program) {
    const GridLiteral& literal = program.board->literal;
    const std::string& sample = literal.cells[{0, 0}];
    const std::string quote = literal.symbol_of(sample) == sample ? "" : sample.substr(0, 1);
    const auto quoted = [&](const std::string& symbol) { return quote + symbol + quote; };
    std::vector<std::string> brushes;
    const auto offer = [&](const std::string& cell) {
        const auto is_like = [&](const std::string& known) {
            return literal.symbol_of(known) == literal.symbol_of(cell);
        };
        if (std::ranges::none_of(brushes, is_like)) brushes.push_back(cell);
    };
    for (const std::string& cell : program.task ? program.task->cells : std::vector<std::string>{}) {
        if (cell.find_first_of("\"'\\") == std::string::npos) offer(quoted(cell));
    }
    for (const std::string& cell : literal.cells.values()) offer(cell);
    constexpr std::array<std::array<const char*, 2>, 4> pairs{
        {{"False", "True"}, {"false", "true"}, {".", "#"}, {"0", "1"}}};
    for (const auto& [plain, other] : pairs) {
        const std::string symbol = literal.symbol_of(sample);
        if (brushes.size() > 1 || (symbol != plain && symbol != other && *plain != '0')) continue;
        offer(quoted(plain));
        offer(quoted(other));
    }
    std::stable_partition(brushes.begin(), brushes.end(), [&](const std::string& cell) {
        const std::string symbol = lowercase(literal.symbol_of(cell));
        return symbol == "0" || symbol == "." || symbol == " " || symbol == "false";
    });
    return brushes;
}

void repaint(State& state, Grid<std::string> cells) {
    Program& program = *state.program();
    GridLiteral& literal = program.board->literal;
    literal.cells = std::move(cells);
    const std::string text = literal.text();
    if (program.board->is_in_call) {
        program.request.call =
            std::string(program.call()).replace(literal.from, literal.to - literal.from, text);
        program.sample_call.clear();
    } else {
        TextBuffer& code = program.document.value().code;
        code.replace_all(std::string(code.text()).replace(literal.from, literal.to - literal.from, text));
    }
    literal.to = literal.from + text.size();
    run_program(state);
}

void remember_painting(Painting& painting, const Program& program) {
    painting.undo.push_back(program.board->literal.cells);
    painting.redo.clear();
}

}  // namespace

void find_given_board(Workspace& workspace) {
    Program& program = std::get<Program>(workspace.subject);
    const auto is_traced = [&](const GridLiteral& literal) {
        return workspace.viewer && is_board_of(literal, workspace.viewer->trace());
    };
    if (workspace.is<Painting>()) {
        program.board->is_traced = is_traced(program.board->literal);
        return;
    }
    program.board.reset();
    for (const GridLiteral& literal : grid_literals(program.call())) {
        if (!program.board || (!program.board->is_traced && is_traced(literal)))
            program.board = {true, literal, is_traced(literal)};
    }
    if (program.board || !program.document) return;
    // Code has other lists of rows, such as its directions, so only the one that the fill was seen on will
    // do.
    for (const GridLiteral& literal : grid_literals(program.document->code.text())) {
        if (!program.board && is_traced(literal)) program.board = {false, literal, true};
    }
}

void toggle_painting(State& state) {
    Workspace& workspace = state.workspace();
    if (workspace.is<Painting>()) {
        workspace.mode = {};
        workspace.cursor.reset();
        if (workspace.viewer) go_to(state, opening_step(workspace.viewer->trace()));
        return;
    }
    find_given_board(workspace);
    if (!state.program()->board) {
        return notify(
            state,
            "To paint a board, spell it out in the call or the code, like [[1, 1], [0, 1]], with at most " +
                std::to_string(largest_painted_side) + " cells a side, and run that once.");
    }
    // A sample call would be made anew by the next run.
    if (state.program()->board->is_in_call) state.program()->request.call = state.program()->call();
    stop_comparing(state, state.tab);
    handle(state, StopTyping{});
    const std::vector<std::string> brushes = brushes_for(*state.program());
    workspace.mode = Painting{brushes, brushes[std::min<std::size_t>(1, brushes.size() - 1)]};
    workspace.stage = Stage::Board;
    workspace.camera = {};
    go_to(state, max_events);
}

void paint_given_board(State& state, Painting& painting, const Paint& action) {
    const Program& program = *state.program();
    Grid<std::string> cells = program.board->literal.cells;
    for (const Point at : cells_of_stroke(action)) {
        if (cells.contains(at)) cells[at] = action.clears ? painting.brushes.front() : painting.brush;
    }
    if (action.begins_stroke) painting.stroke_remembered = false;
    if (cells == program.board->literal.cells) return;
    if (!std::exchange(painting.stroke_remembered, true)) remember_painting(painting, program);
    repaint(state, std::move(cells));
}

void resize_given_board(State& state, Painting& painting, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > largest_painted_side)
        return;
    const Grid<std::string>& old = state.program()->board->literal.cells;
    Grid<std::string> cells(size);
    for (const Point at : cells.points()) cells[at] = old.contains(at) ? old[at] : painting.brushes.front();
    remember_painting(painting, *state.program());
    repaint(state, std::move(cells));
}

void undo_painting(State& state, Painting& painting, Way way) {
    auto& from = way == Way::Backward ? painting.undo : painting.redo;
    if (from.empty()) return;
    Grid<std::string> cells = std::move(from.back());
    from.pop_back();
    (way == Way::Backward ? painting.redo : painting.undo).push_back(state.program()->board->literal.cells);
    repaint(state, std::move(cells));
}

}  // namespace fillscope::app
