#include "app/links/setup_json.hpp"

#include <fmt/core.h>

#include <charconv>

#include "app/links/envelope.hpp"
#include "fillscope/board/generate.hpp"

namespace fillscope::app {
namespace {

namespace fields = json_fields;
using fields::Json;
using nlohmann::ordered_json;

constexpr Names<Material, 4> material_words{"colour", "garbage", "iron", "wall"};
constexpr Names<Move::Kind, 3> move_words{"open", "flag", "chord"};
constexpr std::array guard_words{"bounds", "visited", "match"};
/// The stack is sized from this, so a few characters could otherwise ask for gigabytes.
constexpr int deepest_in_link = 1'000'000;

/// A cell is the character that many places after 0.
ordered_json json_of_cells(const Grid<std::uint8_t>& cells) {
    check_unpacked_size(cells.size().area());
    std::vector<std::string> rows(static_cast<std::size_t>(cells.height()));
    for (const Point at : cells.points()) rows[static_cast<std::size_t>(at.y)] += to_utf8(U'0' + cells[at]);
    return rows;
}

Grid<std::uint8_t> cells_of_json(const Json& object, const char* key, std::size_t kinds) {
    const Json::array_t& rows = fields::list(object, key);
    Grid<std::uint8_t> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string text = fields::as_text(rows[static_cast<std::size_t>(y)], key);
        std::vector<std::uint8_t> row;
        for (std::string_view rest = text; !rest.empty();) {
            const char32_t kind = take_character(rest) - U'0';
            if (kind >= kinds) throw InputError(fmt::format("\"{}\" has a cell of no known type", key));
            row.push_back(static_cast<std::uint8_t>(kind));
        }
        if (y == 0) cells = Grid<std::uint8_t>(checked_size(std::ssize(row), std::ssize(rows)));
        if (std::ssize(row) != cells.width())
            throw InputError(fmt::format("the rows of \"{}\" differ in length", key));
        std::ranges::copy(row, &cells[{0, y}]);
    }
    return cells;
}

ordered_json json_of_type(const BlockType& type) {
    if (type == block_type(type.symbol)) return type.symbol;
    ordered_json object{{"symbol", type.symbol}, {"name", type.name}, {"style", type.style}};
    if (type.material != Material::Colour) object["material"] = material_words[type.material];
    return object;
}

BlockType type_of_json(const Json& value) {
    constexpr std::size_t longest_word = 1000;
    BlockType type = value.is_object()
                         ? BlockType{fields::text(value, "symbol"), fields::text(value, "name"),
                                     fields::text(value, "style"),
                                     fields::word_or(value, "material", material_words, Material::Colour)}
                         : block_type(fields::as_text(value, "types"));
    if (type.symbol.empty()) throw InputError("a type of block has no symbol");
    if (std::max({type.symbol.size(), type.name.size(), type.style.size()}) > longest_word)
        throw InputError("a type of block has too long a name");
    return type;
}

/// The first two items of a list.
Point point_of_json(const Json& value, const char* key) {
    if (!value.is_array() || value.size() < 2) throw InputError(fmt::format("\"{}\" must be a cell", key));
    return {fields::as_integer(value[0], key, -max_side, max_side),
            fields::as_integer(value[1], key, -max_side, max_side)};
}

Point cell_of_json(const Json& value, const char* key, const Board& board) {
    const Point at = point_of_json(value, key);
    if (!board.cells.contains(at)) throw InputError(fmt::format("\"{}\" has a cell off the board", key));
    return at;
}

bool switch_of_json(const Json& object, const char* key) {
    const Json* value = fields::find(object, key);
    if (value != nullptr && !value->is_boolean())
        throw InputError(fmt::format("\"{}\" must be true or false", key));
    return value != nullptr && value->get<bool>();
}

Board board_of_json(const Json& object, BoardKind kind) {
    Board board = kind == BoardKind::Mines ? blank_minefield({1, 1}) : Board{};
    if (kind == BoardKind::Blocks) {
        if (fields::list(object, "types").size() > max_block_types)
            throw InputError(fmt::format("a board has at most {} types of block", max_block_types));
        for (const Json& type : fields::list(object, "types")) board.types.push_back(type_of_json(type));
    }
    board.cells = cells_of_json(object, "rows", board.types.size());
    if (board.size().area() == 0) throw InputError("it has no board");
    if (kind == BoardKind::Mines) {
        board.opened = cells_of_json(object, "opened", 2);
        if (board.opened.size() != Size{} && board.opened.size() != board.size())
            throw InputError("\"opened\" is not the size of the board");
    } else if (fields::find(object, "hidden_rows") != nullptr) {
        board.hidden_rows = fields::integer(object, "hidden_rows", 0, board.size().height - 1);
    }
    return board;
}

void write_options(ordered_json& object, FillOptions options) {
    const FillOptions usual;
    if (options.at != usual.at) object["at"] = {options.at.x, options.at.y};
    if (options.erase) object["erase"] = true;
    if (options.fill_empty) object["fill_empty"] = true;
    if (options.min_group != usual.min_group) object["min_group"] = options.min_group;
    if (options.neighbours != usual.neighbours) object["neighbours"] = options.neighbours;
    if (options.order) object["order"] = order_text(*options.order);
    if (options.max_depth) object["max_depth"] = *options.max_depth;
    if (options.event_limit != usual.event_limit) object["event_limit"] = options.event_limit;
    for (const char* guard : guard_words) {
        if (!*options.guards.find(guard)) object["without"].push_back(guard);
    }
}

FillOptions options_of_json(const Json& object) {
    FillOptions options;
    if (const Json* at = fields::find(object, "at")) options.at = point_of_json(*at, "at");
    options.erase = switch_of_json(object, "erase");
    options.fill_empty = switch_of_json(object, "fill_empty");
    options.min_group = fields::integer_or(object, "min_group", 1, max_side * max_side, options.min_group);
    options.neighbours = fields::integer_or(object, "neighbours", 4, 8, options.neighbours);
    if (fields::find(object, "order") != nullptr) options.order = parse_order(fields::text(object, "order"));
    if (fields::find(object, "max_depth") != nullptr)
        options.max_depth = fields::integer(object, "max_depth", 1, deepest_in_link);
    options.event_limit =
        static_cast<EventIndex>(fields::integer_or(object, "event_limit", 1000, max_events, max_events));
    for (const Json& name : fields::list(object, "without")) {
        bool* guard = options.guards.find(fields::as_text(name, "without"));
        if (guard == nullptr) throw InputError("\"without\" names no guard");
        *guard = false;
    }
    return options;
}

void write_game(ordered_json& object, const Setup& setup) {
    if (setup.board->opened.size().area() > 0) object["opened"] = json_of_cells(setup.board->opened);
    if (setup.deal)
        object["deal"] = {{"mines", setup.deal->mines}, {"seed", std::to_string(setup.deal->seed)}};
    for (const Point at : setup.options.flags) object["flags"].push_back({at.x, at.y});
    for (const Move& move : setup.options.moves.value_or(std::vector{Move{.at = setup.options.at}}))
        object["moves"].push_back({move.at.x, move.at.y, move_words[move.kind]});
}

void read_game(const Json& object, Setup& setup) {
    const Board& board = *setup.board;
    for (const Json& flag : fields::list(object, "flags"))
        setup.options.flags.push_back(cell_of_json(flag, "flags", board));
    setup.options.moves.emplace();
    for (const Json& move : fields::list(object, "moves")) {
        const Point at = cell_of_json(move, "moves", board);
        const auto kind =
            move.size() == 3 ? move_words.find(fields::as_text(move[2], "moves")) : std::nullopt;
        if (!kind) throw InputError("a move is one of " + move_words.listed());
        setup.options.moves->push_back({*kind, at});
    }
    const Json* deal = fields::find(object, "deal");
    if (deal == nullptr) return;
    // As text, since JavaScript would round a number this long.
    const std::string digits = fields::text(*deal, "seed");
    setup.deal = Deal{fields::integer(*deal, "mines", 0, max_side * max_side)};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), setup.deal->seed);
    if (error != std::errc() || end != digits.data() + digits.size())
        throw InputError("\"seed\" must be a whole number");
    check_mine_count(board.size(), setup.deal->mines);
}

}  // namespace

ordered_json json_of_setup(const Setup& setup) {
    const Board& board = *setup.board;
    ordered_json object{{"algorithm", setup.algorithm->name}, {"rows", json_of_cells(board.cells)}};
    write_options(object, setup.options);
    if (board.kind == BoardKind::Mines) {
        write_game(object, setup);
        return object;
    }
    for (const BlockType& type : std::span(board.types).subspan(1))
        object["types"].push_back(json_of_type(type));
    if (board.hidden_rows) object["hidden_rows"] = *board.hidden_rows;
    return object;
}

Setup setup_of_json(const Json& object) {
    const Algorithm& algorithm = algorithm_named(shortened(fields::text(object, "algorithm"), 40));
    Setup setup{std::make_shared<const Board>(board_of_json(object, algorithm.kind)), &algorithm,
                options_of_json(object)};
    if (algorithm.kind == BoardKind::Mines) read_game(object, setup);
    return setup;
}

}  // namespace fillscope::app
