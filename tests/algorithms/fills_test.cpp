// The built-in fills, held to a union-find oracle and to boards worked out on paper.
#include <numeric>
#include <set>

#include "fillscope/algorithms/mines.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/board/generate.hpp"
#include "fillscope/board/puyo.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/stepping.hpp"
#include "trace/samples.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

using Cells = std::set<Point>;
using Rows = std::vector<std::string>;
constexpr std::array block_fills{"connected", "stack", "queue", "scanline"};

class UnionFind {
public:
    UnionFind(const Board& board, int neighbours) : size_(board.size()), parents_(size_.area()) {
        std::iota(parents_.begin(), parents_.end(), 0);
        for (const Point at : Points{size_}) {
            for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{-1, 1}}) {
                const Point next = at + step;
                if (!size_.contains(next) || (neighbours == 4 && is_diagonal(step))) continue;
                if (board.cells[at] == board.cells[next]) parents_[root(at)] = root(next);
            }
        }
    }

    Cells group(Point member) const {
        Cells cells;
        for (const Point at : Points{size_}) {
            if (root(at) == root(member)) cells.insert(at);
        }
        return cells;
    }

private:
    std::size_t root(Point at) const {
        std::size_t index = size_.index(at);
        while (parents_[index] != index) index = parents_[index];
        return index;
    }

    Size size_;
    std::vector<std::size_t> parents_;
};

Cells cells_holding(const Trace& trace, LayerRole role, Value value) {
    Replay end(trace);
    end.seek(trace.steps());
    Cells cells;
    for (const Point at : Points{end.board_size()}) {
        if ((*end.layer_with(role))[at] == value) cells.insert(at);
    }
    return cells;
}

std::vector<Point> called_cells(const Trace& trace) {
    std::vector<Point> cells;
    for (const Scanned& each : scan(trace)) {
        if (each.event.kind == EventKind::Call) cells.push_back(each.event.cell);
    }
    return cells;
}

Explanation why(const FillResult& result, Point cell) {
    Progress progress;
    return explain(result.trace, Survey(result.trace, progress), cell);
}

}  // namespace

TEST_CASE("all four block fills find the group that union-find does") {
    const int neighbours = GENERATE(4, 8);
    for (Seed seed = 0; seed < 120; ++seed) {
        Random random(seed);
        const Board board = random_board(random, 12);
        const Point at = random_cell(random, board.size());
        const Cells group = board.cells[at] == empty_block ? Cells{} : UnionFind(board, neighbours).group(at);
        const int min_group = 1 + random.below(6);
        const Cells gone = std::ssize(group) >= min_group ? group : Cells{};
        Board left = board;
        for (const Point cell : gone) left.cells[cell] = empty_block;

        for (const char* name : block_fills) {
            CAPTURE(seed, neighbours, name);
            const FillResult found = record_fill(name, board, {.at = at, .neighbours = neighbours});
            REQUIRE(found.summary.count == std::ssize(group));
            REQUIRE(cells_holding(found.trace, LayerRole::Marks, mark::same) == group);
            const FillResult erased = record_fill(
                name, board, {.at = at, .erase = true, .min_group = min_group, .neighbours = neighbours});
            REQUIRE(erased.summary.count == std::ssize(gone));
            REQUIRE(board_rows(erased.board) == board_rows(left));
        }
    }
}

TEST_CASE("a sweep lists the groups of union-find in reading order, and erases the large ones") {
    for (Seed seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Board board = random_board(random, 10);
        const int neighbours = random.chance(50) ? 4 : 8;
        const UnionFind oracle(board, neighbours);
        std::vector<std::pair<Point, int>> expected;
        Cells listed;
        Board left = board;
        for (const Point at : board.cells.points()) {
            const Cells group = oracle.group(at);
            if (group.size() >= 4) left.cells[at] = empty_block;
            if (board.cells[at] == empty_block || listed.contains(at)) continue;
            expected.emplace_back(at, group.size());
            listed.insert(group.begin(), group.end());
        }
        const FillResult result = record_fill("sweep", board, {.erase = true, .neighbours = neighbours});
        std::vector<std::pair<Point, int>> groups;
        for (const Group& group : result.summary.groups.value()) groups.emplace_back(group.at, group.size);
        REQUIRE(groups == expected);
        REQUIRE(board_rows(result.board) == board_rows(left));
    }
}

TEST_CASE("a guard that is off ends the run as it would end a real program") {
    const Board board = drawn({"GGB", "GBB"});
    SECTION("without visited, recursion overflows at 1,000 and a loop is stopped") {
        const FillOptions options{.guards = {.visited = false}};
        const Trace trace = record_fill("connected", board, options).trace;
        CHECK(trace.header().ending == Ending::StackOverflow);
        CHECK(trace.deepest() == 1000);
        CHECK(trace.header().guards_off == Rows{"visited"});
        for (const char* loop : {"stack", "queue", "scanline"})
            CHECK(record_fill(loop, board, options).trace.header().ending == Ending::Limit);
        for (const char* reveal : {"mines-mutual", "mines-simple"})
            CHECK(record_fill(reveal, drawn({"....*"}), options).trace.deepest() == 1000);
    }
    SECTION("without bounds, the first read outside is an exception, and nothing is erased") {
        for (const char* name : block_fills) {
            const FillResult result =
                record_fill(name, board, {.erase = true, .min_group = 1, .guards = {.bounds = false}});
            CHECK(result.trace.header().ending == Ending::Exception);
            CHECK_FALSE(board.cells.contains(scan(result.trace).back().event.cell));
            CHECK(board_rows(result.board) == board_rows(board));
        }
    }
    SECTION("without match, the fill takes the whole board") {
        for (const char* name : block_fills)
            CHECK(record_fill(name, board, {.guards = {.match = false}}).summary.count == 6);
    }
}

TEST_CASE("neighbours are called in the order given, and those left out never") {
    const FillResult result =
        record_fill("connected", drawn({"GG", "GB"}), {.at = {1, 0}, .order = parse_order("down,left")});
    CHECK(called_cells(result.trace) ==
          std::vector<Point>{{1, 0}, {1, 1}, {0, 0}, {0, 1}, {0, 2}, {-1, 1}, {-1, 0}});
}

TEST_CASE("a depth limit overflows only a fill that needs more") {
    const Board row = drawn({"GGGGG"});
    CHECK(record_fill("connected", row, {.max_depth = 6}).trace.header().ending == Ending::Finished);
    const Trace trace = record_fill("connected", row, {.max_depth = 5}).trace;
    CHECK(trace.header().ending == Ending::StackOverflow);
    CHECK(trace.deepest() == 5);
    CHECK(call_outcomes(trace) == std::vector<Outcome>(5, Outcome::Unfinished));
}

TEST_CASE("a cancelled recording throws instead of giving half a trace") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(record_fill(algorithm_named("connected"), drawn({"GG"}), {}, progress), Cancelled);
}

TEST_CASE("mines-simple leaves closed the rim that mines-mutual opens") {
    const Board field = drawn({"...*", "....", "...."});
    const Cells blanks{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}, {3, 2}};
    CHECK(cells_holding(record_fill("mines-simple", field).trace, LayerRole::Open, 1) == blanks);
    const FillResult mutual = record_fill("mines-mutual", field);
    CHECK(mutual.summary.count == 11);
    CHECK(mutual.summary.game.value().tally.status() == GameStatus::Won);
}

TEST_CASE("a lost game lights no line after the one that ends it") {
    const Trace trace = record_fill("mines-mutual", drawn({"*..", "..."})).trace;
    for (std::size_t listing = 0; listing < trace.header().listings.size(); ++listing) {
        std::vector<int> lit;
        for (Step step = 1; step <= trace.steps(); ++step) {
            const SiteId site = current_site(trace, trace.event_before(trace.after_step(step)));
            lit.push_back(trace.header().line(site, listing));
        }
        CAPTURE(listing, lit);
        REQUIRE(lit.front() > 0);
        CHECK(std::ranges::is_sorted(lit));
        CHECK(contains(trace.header().listings[listing].lines.at(static_cast<std::size_t>(lit.back() - 1)),
                       "return game_over()"));
    }
}

TEST_CASE("a game follows flags and chords") {
    using enum Move::Kind;
    const char* name = GENERATE("mines-mutual", "mines-simple");
    const auto play = [&](const std::vector<Move>& moves) {
        return record_fill(name, drawn({"*..", "...", "..*"}), {.moves = moves});
    };
    const Move open{Open, {1, 0}};
    const Move chord{Chord, {1, 0}};

    SECTION("a chord does nothing until its flags match its number") {
        const FillResult result = play({open, chord, open});
        CHECK(result.summary.count == 1);
        CHECK(moves_of(result.trace) == std::vector{open});
    }
    SECTION("with the right flag, it opens the other neighbours") {
        const FillResult result = play({open, {Flag, {0, 0}}, chord});
        CHECK(cells_holding(result.trace, LayerRole::Open, 1) ==
              Cells{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}});
        CHECK(moves_of(result.trace).size() == 3);
    }
    SECTION("with a wrong flag it loses, and no move follows") {
        const FillResult result = play({open, {Flag, {2, 0}}, chord, {Open, {0, 2}}});
        CHECK(result.summary.game.value().tally.status() == GameStatus::Lost);
        CHECK(moves_of(result.trace).back() == chord);
    }
    SECTION("a flag keeps a cell closed until it comes off") {
        const Move flag{Flag, {1, 0}};
        CHECK(play({flag, open}).summary.count == 0);
        CHECK(play({flag, flag, open}).summary.count == 1);
        CHECK(cells_holding(play({open, flag}).trace, LayerRole::Flags, 1).empty());
    }
}

TEST_CASE("a chain scores by the Tsu rules") {
    const auto expect = [](const Rows& before, int links, int score, const Rows& after) {
        const FillResult result = record_fill("chain", drawn(before));
        CHECK(result.summary.chain.value().links == links);
        CHECK(result.summary.chain.value().score == score);
        CHECK(board_rows(result.board) == after);
    };
    const std::string bare = "......";
    SECTION("three fall and stay") {
        expect({"RRR...", bare}, 0, 0, {bare, "RRR..."});
    }
    SECTION("a group of five has a bonus of 2") {
        expect({"RRRRR."}, 1, 100, {bare});
    }
    SECTION("two colours have a bonus of 3") {
        expect({"RRBB..", "RRBB.."}, 1, 240, {bare, bare});
    }
    SECTION("a second link has a power of 8") {
        expect({"BB....", "RR....", "RRBB.."}, 2, 40 + 320, {bare, bare, bare});
    }
    SECTION("garbage goes only beside a group, and never scores") {
        expect({"OOOO..", "RRRROO"}, 1, 40, {bare, ".....O"});
    }
    SECTION("the thirteenth row connects to nothing") {
        Rows column{"R.....", "R.....", "R.....", "R....."};
        column.resize(13, "O.....");
        expect(column, 0, 0, column);
    }
    SECTION("the bonus stops at 999") {
        CHECK(link_score(40, std::vector{11}, 1) == 10 * 11 * 999);
    }
}

TEST_CASE("a seed gives the same board on every platform") {
    CHECK(Random(0).next() == 0xE220A8397B1DCDAF);  // SplitMix64's first value.
    CHECK(board_rows(random_blocks({8, 3}, 7)) == Rows{"OOOBBBBB", "OOOO.BBB", "OOOO.BB."});
    CHECK(board_rows(random_blocks({8, 3}, 7, Spread::Even)) == Rows{"BAGOA.OB", "..OG.A..", "BGB.OAO."});
    CHECK(board_rows(random_minefield({8, 3}, 6, 7, Point{1, 1})) ==
          Rows{"......*.", "........", "...*****"});
}

TEST_CASE("as many mines as fit are laid, and none around the first click") {
    for (Seed seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const Size size{1 + random.below(7), 1 + random.below(7)};
        const Point click = random_cell(random, size);
        const Board field = random_minefield(size, most_mines(size), seed, click);
        REQUIRE(count_mines(field) == most_mines(size));
        REQUIRE(mine_numbers(field)[click] == 0);
    }
    CHECK(contains(error_of([] { check_mine_count({10, 10}, 92); }), "at most 91"));
}

TEST_CASE("why gives the way to a filled cell, the guard that refused one, and the walls around another") {
    const FillResult result = record_fill(GENERATE("connected", "stack", "queue"), drawn({"GGBG", "BGBG"}));
    const Explanation filled = why(result, {1, 1});
    CHECK(filled.verdict == Explanation::Verdict::Filled);
    CHECK(filled.chain == std::vector<Point>{{0, 0}, {1, 0}, {1, 1}});

    const Explanation refused = why(result, {2, 0});
    CHECK(refused.verdict == Explanation::Verdict::TurnedAway);
    CHECK(contains(refused.summary, "the match guard"));
    CHECK(contains(why(result, {-1, 0}).summary, "the bounds guard"));

    const Explanation walled = why(result, {3, 0});
    CHECK(walled.verdict == Explanation::Verdict::NeverReached);
    CHECK(walled.walls == std::vector<Point>{{2, 0}, {2, 1}});
}

TEST_CASE("why does not give away a closed mine") {
    const auto words = [](const Rows& rows) {
        const Explanation answer = why(record_fill("mines-mutual", drawn(rows)), {4, 0});
        std::string text = answer.summary;
        for (const Reason& reason : answer.reasons) text += reason.text;
        return text;
    };
    CHECK(words({"..*.*."}) == words({"..*..*"}));
}

TEST_CASE("why agrees with the writes about every cell of every trace") {
    for (const auto& [name, trace] : samples()) {
        Cells filled;
        for (const Scanned& each : scan(trace)) {
            if (each.event.fills()) filled.insert(each.event.cell);
        }
        Progress progress;
        const Survey survey(trace, progress);
        for (const Point at : Points{trace.largest_size()}) {
            INFO(name << " at " << at);
            const Explanation answer = explain(trace, survey, at);
            REQUIRE((answer.verdict == Explanation::Verdict::Filled) == filled.contains(at));
            for (const Reason& reason : answer.reasons) REQUIRE(reason.step.value_or(0) <= trace.steps());
        }
    }
}

TEST_CASE("an open 1024×1024 board records and replays a million frames deep", "[deep]") {
    constexpr int side = 1024;
    constexpr int cells = side * side;
    Board board = blank_blocks({side, side});
    std::ranges::fill(board.cells.values(), 1);
    const FillResult result = record_fill("connected", board);
    CHECK(result.summary.count == cells);
    CHECK(result.trace.calls() == 4 * cells + 1);
    CHECK(result.trace.deepest() == cells + 1);

    Replay replay(result.trace);
    replay.seek(deepest_step(result.trace));
    CHECK(std::ranges::count(replay.layer_with(LayerRole::Marks)->values(), mark::same) == cells);
    // The fill snakes: rightwards on even rows and back on odd ones.
    CHECK(frames(result.trace, replay.position(), 501 * side + 10, 1).at(0).call.cell ==
          Point{side - 10, 501});
    replay.seek(0);
    CHECK(std::ranges::count(replay.layer_with(LayerRole::Marks)->values(), mark::unvisited) == cells);
}
