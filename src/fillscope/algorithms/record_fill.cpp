// Runs any built-in fill: checks the options, writes the header, and finds it a stack.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/algorithms/blocks.hpp"
#include "fillscope/algorithms/mines.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

constexpr int depth_limit_without_visited = 1000;
constexpr int deepest_allowed = 2 * max_side * max_side + 2;

void check_options(const Algorithm& algorithm, const Board& board, const FillOptions& options) {
    if (algorithm.kind != board.kind) {
        throw InputError(fmt::format("{} needs {}", algorithm.name,
                                     algorithm.kind == BoardKind::Mines
                                         ? "a minefield of * and ., and this is a board of blocks"
                                         : "a board of blocks, and this is a minefield"));
    }
    if (longest_filled_side && std::max(board.size().width, board.size().height) > *longest_filled_side) {
        throw InputError(fmt::format(
            "this board is {}, and in a browser each side is at most {}; the desktop program takes up to {}",
            to_text(board.size()), *longest_filled_side, max_side));
    }
    if (options.fill_empty && !algorithm.can_fill_empty()) {
        throw InputError(fmt::format(
            "{} cannot fill empty cells: {}", algorithm.name,
            algorithm.kind == BoardKind::Mines ? "a minefield has none" : "its blocks fall through them"));
    }
    if (options.min_group < 1) throw InputError("the smallest group to erase is at least 1");
    if (options.neighbours != 4 && options.neighbours != 8) throw InputError("a cell has 4 or 8 neighbours");
    if (options.max_depth && (*options.max_depth < 1 || *options.max_depth > deepest_allowed)) {
        throw InputError("the depth limit is from 1 to " + with_commas(deepest_allowed));
    }
    if (board.kind == BoardKind::Blocks) return;

    std::vector<Point> cells = options.flags;
    for (const Move& move : options.moves.value_or(std::vector<Move>{{Move::Kind::Open, options.at}}))
        cells.push_back(move.at);
    for (const Point at : cells) {
        if (board.cells.contains(at)) continue;
        throw InputError(fmt::format("{} is outside the {} minefield", to_text(at), to_text(board.size())));
    }
}

Header header_for(const Algorithm& algorithm, const Board& board, const FillOptions& options,
                  const Script& script) {
    Header header{.title = std::string(algorithm.title), .algorithm = std::string(algorithm.name)};
    header.layers = board.kind == BoardKind::Mines ? mine_layers() : block_layers(board);
    header.order = order_of(algorithm, options);
    if (algorithm.start == Start::Drop) header.hidden_rows = board.hidden_rows.value_or(0);
    if (options.fill_empty) header.notes[fill_empty_note] = "yes";
    Guards guards = options.guards;
    for (const std::string_view guard : guards_of(algorithm)) {
        if (!*guards.find(guard)) header.guards_off.emplace_back(guard);
    }
    script.describe(header);
    return header;
}

/// The stack is sized from the board. Under a memory cap that may be refused although the fill needs
/// little of it, so then we start small, and run again on a larger one whenever the fill reaches its floor.
template <class Attempt>
void with_enough_stack(std::size_t frames, const Attempt& attempt) {
    constexpr std::size_t usual_frame_bytes = 160;
    constexpr std::size_t modest_stack = std::size_t{8} << 20;
    std::size_t bytes = frames * usual_frame_bytes;
    try {
        if (attempt(bytes)) return;
        bytes *= 4;
    } catch (const std::bad_alloc&) {
        if (bytes <= modest_stack) throw;
        bytes = modest_stack;
    }
    while (!attempt(bytes)) bytes *= 4;
}

}  // namespace

FillResult record_fill(const Algorithm& algorithm, const Board& board, const FillOptions& options,
                       Progress& progress) {
    check_options(algorithm, board, options);
    Board played = algorithm.prepare != nullptr ? algorithm.prepare(board) : board;
    const Script script = algorithm.script(options);
    const Header header = header_for(algorithm, played, options, script);

    const int max_depth =
        options.max_depth.value_or(options.guards.visited ? deepest_allowed : depth_limit_without_visited);
    auto frames = static_cast<std::size_t>(max_depth);
    if (options.guards.visited)
        frames = std::min(frames, header.functions.size() * (board.size().area() + 1));

    std::optional<FillResult> result;
    with_enough_stack(frames, [&](std::size_t stack_bytes) {
        run_on_large_stack(stack_bytes, [&](const void* floor) {
            Recorder recorder(header, max_depth, floor, progress);
            recorder.limit_events(options.event_limit);
            FillSummary summary = algorithm.run(recorder, played, options);
            if (recorder.ran_out_of_stack()) return;
            if (played.kind == BoardKind::Blocks) copy_changed_cells(recorder, played);
            result = FillResult{std::move(recorder).finish(), std::move(summary), std::move(played)};
        });
        return result.has_value();
    });
    return std::move(result).value();
}

FillResult record_fill(std::string_view algorithm, const Board& board, const FillOptions& options) {
    Progress progress;
    return record_fill(algorithm_named(algorithm), board, options, progress);
}

}  // namespace fillscope
