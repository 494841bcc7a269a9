// Filling empty cells, as on the floor of a maze.
#include "fillscope/algorithms/setup.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

/// Two rooms, of five cells and of two.
Board two_rooms() {
    return drawn({"#######", "#...#.#", "#.#.#.#", "#######"});
}

}  // namespace

TEST_CASE("empty cells are filled only when that is asked for") {
    const char* name = GENERATE("connected", "stack", "queue", "scanline");
    CHECK(record_fill(name, two_rooms(), {.at = {1, 1}}).summary.count == 0);
    CHECK(record_fill(name, two_rooms(), {.at = {1, 1}, .fill_empty = true}).summary.count == 5);
    CHECK(record_fill(name, two_rooms(), {.at = {0, 0}, .fill_empty = true}).summary.count == 21);
}

TEST_CASE("a sweep that fills empty cells lists the rooms as well as the walls") {
    const FillResult result = record_fill("sweep", two_rooms(), {.fill_empty = true});
    std::vector<int> sizes;
    for (const Group& group : result.summary.groups.value()) sizes.push_back(group.size);
    CHECK(sizes == std::vector{21, 5, 2});
}

TEST_CASE("empty cells never count as erased") {
    const FillOptions options{.at = {1, 1}, .erase = true, .fill_empty = true};
    const FillResult result = record_fill("connected", two_rooms(), options);
    CHECK(result.summary.count == 0);
    CHECK(result.board == two_rooms());
    CHECK(record_fill("sweep", two_rooms(), options).summary.count == 21);
}

TEST_CASE("a chain and a minefield refuse to fill empty cells") {
    CHECK(error_of([] { record_fill("chain", two_rooms(), {.fill_empty = true}); }) ==
          "chain cannot fill empty cells: its blocks fall through them");
    CHECK(error_of([] { record_fill("mines-mutual", drawn({"..*"}), {.fill_empty = true}); }) ==
          "mines-mutual cannot fill empty cells: a minefield has none");
}

TEST_CASE("a saved trace remembers whether empty cells were filled") {
    const bool fill_empty = GENERATE(false, true);
    const Scratch scratch;
    const std::string path = scratch.path(GENERATE("maze.fill", "maze.jsonl"));
    Progress progress;
    save_trace(record_fill("sweep", two_rooms(), {.fill_empty = fill_empty}).trace, path, progress);
    const Setup setup = setup_of(open_trace(path, progress)).value();
    CHECK(setup.options.fill_empty == fill_empty);
    CHECK(record_fill(*setup.algorithm, *setup.board, setup.options, progress).summary.count ==
          (fill_empty ? 28 : 21));
}

TEST_CASE("a filled floor is narrated and explained like any group") {
    const Trace trace = record_fill("connected", two_rooms(), {.at = {1, 1}, .fill_empty = true}).trace;
    Replay replay(trace);
    replay.seek(2);
    CHECK(narrate(replay, 0) == "(1, 1) joins the empty group: mark it 1, then try its neighbours.");
    Progress progress;
    const Survey survey(trace, progress);
    CHECK(explain(trace, survey, {3, 2}).verdict == Explanation::Verdict::Filled);
    CHECK(contains(explain(trace, survey, {5, 1}).summary, "that stopped the fill wall it off"));
    CHECK(diagnose(trace, progress).empty());
}

TEST_CASE("only a board of walls and floor is set up to fill its floor") {
    for (const Board& maze : {two_rooms(), read_board("███\n█..\n███\n", "maze").board}) {
        const Setup setup = setup_for(maze);
        CHECK(setup.options.fill_empty);
        CHECK(setup.options.at == Point{1, 1});
        CHECK(plain_setup_for(maze).options == FillOptions{});
    }
    for (const Board& other : {drawn({"0110", "0100"}), drawn({".11.", ".1.."}), drawn({".GG", ".G."}),
                               drawn({"##.", "#G."}), drawn({"###", "###"}), drawn({"..*", "..."})}) {
        CAPTURE(board_text(other));
        CHECK_FALSE(setup_for(other).options.fill_empty);
    }
}
