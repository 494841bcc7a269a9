#include "fillscope/algorithms/setup.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "fillscope/algorithms/mines.hpp"
#include "fillscope/board/generate.hpp"

namespace fillscope {
namespace {

const Content* first_content(const Trace& trace, LayerRole role) {
    const auto layer = trace.header().layer_with(role);
    if (!layer || trace.history(*layer).epochs.size() < 2) return nullptr;
    return &trace.content(trace.history(*layer).epochs[1].content);
}

Point first_cell_of(const Trace& trace) {
    for (Position at; at.event < trace.end().event;) {
        const Event event = trace.read(at);
        if (event.kind == EventKind::Call || event.fills()) return event.cell;
    }
    return {};
}

Setup minefield_setup(const Trace& trace, const Content& numbers) {
    Board field = blank_minefield(numbers.size);
    const Content* open = first_content(trace, LayerRole::Open);
    const Content* flags = first_content(trace, LayerRole::Flags);
    FillOptions options{.moves = moves_of(trace)};
    if (open != nullptr && open->values && open->size == numbers.size)
        field.opened = Grid<std::uint8_t>(numbers.size);
    for (const Point at : Points{numbers.size}) {
        field.cells[at] = numbers[at] == mine_number ? mine_block : empty_block;
        if (field.opened.contains(at)) field.opened[at] = (*open)[at] != 0 ? 1 : 0;
        if (flags != nullptr && flags->size.contains(at) && (*flags)[at] != 0) options.flags.push_back(at);
    }
    return {
        std::make_shared<const Board>(std::move(field)), &default_algorithm(BoardKind::Mines), options, {}};
}

std::optional<Setup> blocks_setup(const Trace& trace, const Content& cells) {
    const LayerId layer = trace.header().layer_with(LayerRole::Cells).value_or(0);
    const Point start = first_cell_of(trace);
    Board board{.cells = Grid<Block>(cells.size)};
    std::unordered_map<Value, Block> blocks;
    for (const Point at : Points{cells.size}) {
        const auto [known, is_new] = blocks.try_emplace(cells[at], empty_block);
        if (is_new) {
            const Label* label = trace.header().layers[layer].label(cells[at]);
            const std::string symbol = trace.symbol(layer, cells[at]);
            // In a user's grid a 0 or a dot is background, unless it is what the fill spreads over.
            const bool is_filled_type = cells.size.contains(start) && cells[start] == cells[at];
            const bool is_empty = label != nullptr ? label->style == "empty"
                                                   : (symbol == "0" || symbol == ".") && !is_filled_type;
            if (board.types.size() > max_block_types && !is_empty) return std::nullopt;
            if (!is_empty) {
                known->second = static_cast<Block>(board.types.size());
                board.types.push_back(label != nullptr ? BlockType{symbol, label->name, label->style}
                                                       : BlockType{symbol});
            }
        }
        board.cells[at] = known->second;
    }
    FillOptions options{.at = start};
    options.erase = trace.header().is_built_in() && !trace.history(layer).changes.empty();
    if (std::ranges::any_of(trace.header().order, is_diagonal)) options.neighbours = 8;
    return Setup{
        std::make_shared<const Board>(std::move(board)), &default_algorithm(BoardKind::Blocks), options, {}};
}

/// The first cell of the floor, if all but the empty cells are walls of one type.
std::optional<Point> maze_entrance(const Board& board) {
    constexpr std::array<std::string_view, 8> wall_symbols{"#", "＃", "█", "▓", "▒", "▇", "⬛", "🧱"};
    const auto cells = board.cells.values();
    const auto floor = std::ranges::find(cells, empty_block);
    const auto wall = std::ranges::find_if(cells, [](Block block) { return block != empty_block; });
    if (floor == cells.end() || wall == cells.end()) return std::nullopt;
    if (std::ranges::count(wall_symbols, board.types[*wall].symbol) == 0) return std::nullopt;
    if (!std::ranges::all_of(cells, [&](Block block) { return block == empty_block || block == *wall; }))
        return std::nullopt;
    return board.size().point(static_cast<std::size_t>(floor - cells.begin()));
}

}  // namespace

Setup plain_setup_for(Board board) {
    FillOptions options;
    const Algorithm* algorithm = &default_algorithm(board.kind);
    if (board.kind == BoardKind::Mines) {
        options.moves = board.moves;
        options.flags = board.flags;
    } else {
        const auto cells = board.cells.values();
        const auto first = std::ranges::find_if(cells, [](Block block) { return block != empty_block; });
        if (first != cells.end())
            options.at = board.size().point(static_cast<std::size_t>(first - cells.begin()));
        if (board.hidden_rows) algorithm = &algorithm_named("chain");
    }
    return {std::make_shared<const Board>(std::move(board)), algorithm, options, {}};
}

Setup setup_for(Board board) {
    Setup setup = plain_setup_for(std::move(board));
    const auto entrance = setup.algorithm->can_fill_empty() ? maze_entrance(*setup.board) : std::nullopt;
    if (entrance) {
        setup.options.at = *entrance;
        setup.options.fill_empty = true;
    }
    return setup;
}

Setup dealt(Setup setup) {
    if (!setup.deal || !setup.options.moves) return setup;
    const auto first = std::ranges::find(*setup.options.moves, Move::Kind::Open, &Move::kind);
    if (first == setup.options.moves->end()) return setup;
    setup.board = std::make_shared<const Board>(
        random_minefield(setup.board->size(), setup.deal->mines, setup.deal->seed, first->at));
    return setup;
}

std::optional<Setup> setup_of(const Trace& trace) {
    std::optional<Setup> setup;
    if (const Content* numbers = first_content(trace, LayerRole::Mines)) {
        setup = minefield_setup(trace, *numbers);
    } else if (const Content* cells = first_content(trace, LayerRole::Cells)) {
        setup = blocks_setup(trace, *cells);
    }
    const Header& header = trace.header();
    const auto named = std::ranges::find(algorithms(), header.algorithm, &Algorithm::name);
    if (!setup || named == algorithms().end() || named->kind != setup->board->kind) return setup;

    setup->algorithm = &*named;
    setup->options.fill_empty = named->can_fill_empty() && header.notes.contains(fill_empty_note);
    if (header.order != order_of(*named, setup->options)) setup->options.order = header.order;
    for (const std::string& name : header.guards_off) {
        if (bool* guard = setup->options.guards.find(name)) *guard = false;
    }
    return setup;
}

}  // namespace fillscope
