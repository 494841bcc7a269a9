// The built-in fills: what each takes, what it gives, and the table of them all.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "fillscope/base/progress.hpp"
#include "fillscope/board/board.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// The tests that stop a fill. Each can be switched off, to see what it is for.
struct Guards {
    bool bounds = true;
    bool visited = true;
    bool match = true;

    friend bool operator==(const Guards&, const Guards&) = default;

    /// The switch with that name, or null.
    bool* find(std::string_view name);
};

struct FillOptions {
    Point at;
    bool erase = false;
    int min_group = 4;
    Guards guards;
    int neighbours = 4;          ///< For blocks: 4 or 8.
    std::optional<Order> order;  ///< In place of the algorithm's own.
    std::optional<int> max_depth;
    EventIndex event_limit = max_events;
    std::vector<Point> flags;                ///< On a minefield, before the first move.
    std::optional<std::vector<Move>> moves;  ///< On a minefield: a whole game, in place of one click at `at`.
    /// Empty cells are a type like any other, so a maze's floor can be filled. Erasing leaves them as they
    /// are. Refused unless Algorithm::can_fill_empty.
    bool fill_empty = false;

    friend bool operator==(const FillOptions&, const FillOptions&) = default;
};

struct Group {
    Point at;
    int size = 0;
};

struct ChainResult {
    int links = 0;
    std::int64_t score = 0;
};

struct GameResult {
    GameTally tally;
    std::vector<Move> moves;  ///< Those that did something: one for each major phase.
};

/// What a fill found. Each fill sets the parts that apply to it.
struct FillSummary {
    int count = 0;  ///< Cells found, opened or, when erasing, erased.
    std::optional<std::vector<Group>> groups;
    std::optional<ChainResult> chain;
    std::optional<GameResult> game;
};

struct FillResult {
    Trace trace;
    FillSummary summary;
    Board board;  ///< As it is afterwards.
};

class Recorder;
struct Script;

/// What sets a fill going.
enum class Start {
    Cell,   ///< A click on one cell.
    Sweep,  ///< Nothing: it works on the whole board.
    Drop,   ///< Blocks that fall, as in a Puyo chain.
};

struct Algorithm {
    std::string_view name;
    std::string_view title;
    BoardKind kind = BoardKind::Blocks;
    Start start = Start::Cell;
    /// Whether the order of its neighbours can be changed.
    bool has_order = true;
    /// Its own order; empty for the usual one on blocks.
    std::span<const Point> order;
    Script (*script)(const FillOptions&) = nullptr;
    FillSummary (*run)(Recorder&, const Board&, const FillOptions&) = nullptr;
    /// Changes the board before the run, if set.
    Board (*prepare)(Board) = nullptr;

    /// A minefield has no empty cells, and where blocks fall they are the air.
    bool can_fill_empty() const { return kind == BoardKind::Blocks && start != Start::Drop; }
};

std::span<const Algorithm> algorithms();
/// Throws InputError, listing the names.
const Algorithm& algorithm_named(std::string_view name);
const Algorithm& default_algorithm(BoardKind kind);

std::vector<std::string_view> guards_of(const Algorithm& algorithm);
/// Throws InputError unless the algorithm has that guard.
void switch_guard(const Algorithm& algorithm, Guards& guards, std::string_view name, bool on);
/// The neighbours that a run will try.
Order order_of(const Algorithm& algorithm, const FillOptions& options);

/// Runs a fill and records it. Throws InputError if the options do not suit the board, and Cancelled.
FillResult record_fill(const Algorithm& algorithm, const Board& board, const FillOptions& options,
                       Progress& progress);
FillResult record_fill(std::string_view algorithm, const Board& board, const FillOptions& options = {});

}  // namespace fillscope
