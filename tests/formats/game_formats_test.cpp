// The formats of Minesweeper and Puyo players, and the text that the editor saves.
#include <nlohmann/json.hpp>

#include "fillscope/algorithms/setup.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/openings.hpp"
#include "formats/reading.hpp"

namespace fillscope::test {
namespace {

Effort effort_of(const Rows& rows) {
    return effort_to_clear(mine_numbers(drawn(rows)));
}

std::vector<Move> moves_in(const std::string& events, const std::string& header = "") {
    return reading(header + "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\nEvents:\n" + events).board.moves;
}

}  // namespace

TEST_CASE("One minefield reads the same from every format") {
    const auto [name, format] =
        GENERATE(table<std::string, std::string>({{"corner.txt", "mines"},
                                                  {"corner-exercism.txt", "mines"},
                                                  {"corner.mbf", "mbf"},
                                                  {"corner-hex.txt", "mbf-hex"},
                                                  {"corner.rawvf", "rawvf"},
                                                  {"corner-leetcode.json", "leetcode"}}));
    const BoardFile file = reading(board_fixture(name));
    CHECK(file.format == format);
    CHECK(file.board.kind == BoardKind::Mines);
    CHECK(board_rows(file.board) == Rows{"...*", "....", "*..."});
}

TEST_CASE("Among mines alone, a space is a cell") {
    CHECK(rows_read("* *\n* *\n") == Rows{"*.*", "*.*"});
    CHECK(rows_read("A title\n   \n * \n   \n") == Rows{"...", ".*.", "..."});
    CHECK(rows_read(R"([" ", "*", " "])") == Rows{".", "*", "."});
    CHECK(reading(R"(["  "])").board == blank_minefield({2, 1}));
    CHECK(rows_read("* . *\n") == Rows{"*.*"});
    CHECK(reading("  \n  \n").board == blank_minefield({2, 2}));
    CHECK(rows_read("1 2\n*.\n0 0\n") == Rows{"*."});
}

TEST_CASE("A solved field is a minefield only if its numbers are right") {
    CHECK(rows_read("*1 \n11 \n") == Rows{"*..", "..."});
    CHECK(reading("*2\n11\n").board.kind == BoardKind::Blocks);
}

TEST_CASE("MBF in hex is told from a grid of two-digit numbers") {
    CHECK(rows_read("0A 01 00 01\n09 00") == Rows{".........*"});
    CHECK(rows_read("030200010200") == Rows{"..*", "..."});
    CHECK(contains(reading("03 02 00 01 02 00").note, "--format grid"));
    CHECK(rows_read("03 02 00 01 02 00", "grid") == Rows{"03 02 00 01 02 00"});
    CHECK(rows_read("10 11 12\n13 14 15\n") == Rows{"10 11 12", "13 14 15"});
    CHECK(contains(refusal("03 02 00 02 02 00"), "2 mines, for 8 bytes in all, and it has 6"));
    CHECK(contains(refusal("03 02 00 01 03 00"), "outside the 3×2 board"));
    CHECK(contains(refusal("03 02 00 02 01 01 01 01"), "comes again"));
    CHECK(contains(refusal(board_fixture("corner.mbf").substr(0, 7), "mbf"), "it has 7"));
}

TEST_CASE("A replay's clicks, flags and chords become moves that win its game") {
    using enum Move::Kind;
    const Board field = reading(board_fixture("corner.rawvf")).board;
    CHECK(field.moves == std::vector<Move>{{Open, {0, 0}}, {Flag, {3, 0}}, {Chord, {2, 0}}, {Open, {2, 2}}});
    const Ran ran =
        run_fillscope({"run", test_file("data/boards/corner.rawvf").string(), "--moves", "--json"});
    CHECK(nlohmann::json::parse(ran.out)["status"] == "won");

    CHECK(moves_in("1 mc (1 1)\n1 mr (1 1)\n2 sc (1 1)\n2 lr (1 1)\n") ==
          std::vector<Move>(2, {Chord, {0, 0}}));
    CHECK(moves_in("1 lr (1 1)\n").empty());
    const std::string right_click = "1 rc (20 1)\n1 rr (20 1)\n";
    CHECK(moves_in(right_click + right_click + right_click, "Marks: On\n").size() == 2);
}

TEST_CASE("A replay that disagrees with its header is refused") {
    const std::string replay = board_fixture("corner.rawvf");
    CHECK(reading(replaced(replay, "\n", " \r\r\n")).board == reading(replay).board);
    CHECK(contains(refusal(replaced(replay, "Mines: 2", "Mines: 3")), "line 5: the header gives 3 mines"));
    CHECK(contains(refusal(replaced(replay, "\n0000", "\n000")), "line 9: this row has 3 cells"));
    CHECK(contains(refusal(replaced(replay, "Height: 3", "Height: 2")), "line 10"));
    CHECK(contains(refusal(replaced(replay, "Width: 4", "Width: 5000")), "4096"));
    CHECK(contains(refusal(replaced(replay, "Board:", "")), "no line \"Board:\""));
}

TEST_CASE("A replay's events need no line above them") {
    const std::string replay = board_fixture("corner.rawvf");
    CHECK(reading(replaced(replay, "Events:", "")).board == reading(replay).board);
}

TEST_CASE("LeetCode's revealed cells are open") {
    const Board field = reading("board = " + board_fixture("corner-leetcode.json") + ", click = [2,3]").board;
    CHECK(std::ranges::equal(field.opened.values(), std::vector{1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0}));
    CHECK(contains(refusal(R"([["2","M"],["E","E"]])"), "(0, 0) shows 2"));
    CHECK(reading(R"([["X","O"],["O","X"]])").board.kind == BoardKind::Blocks);
}

TEST_CASE("3BV counts openings and the numbers that touch none") {
    CHECK(effort_of({"..*.."}).openings == 2);
    CHECK(effort_of({"..*.."}).least_clicks == 2);
    CHECK(effort_of({"...", ".*.", "..."}).least_clicks == 8);
    CHECK(effort_of({"...*", "....", "....", "*..."}).openings == 1);  // Its zeros touch at a corner.
    CHECK(effort_of({"**"}).least_clicks == 0);
}

TEST_CASE("board reports a minefield's numbers, openings and 3BV") {
    const std::string path = test_file("data/boards/corner.mbf").string();
    CHECK(nlohmann::json::parse(run_fillscope({"board", path, "--json"}).out) == R"({
        "kind": "mines", "format": "mbf", "width": 4, "height": 3, "board": ["...*", "....", "*..."], "mines": 2,
        "numbers": [[0, 0, 1, -1], [1, 1, 1, 1], [-1, 1, 0, 0]], "openings": 2, "3bv": 2})"_json);
    CHECK(contains(run_fillscope({"board", path}).out, "2 mines, 2 openings, 3BV 2"));
    CHECK(contains(run_fillscope({"board", test_file("data/boards/blocks.txt").string()}).out,
                   "G  3 cells, green"));
}

TEST_CASE("One Puyo field reads the same from every format, and chains") {
    const std::string text = GENERATE(board_fixture("two-links.txt"), board_fixture("two-links-nexus.txt"),
                                      board_fixture("two-links-puyop.txt"), "??50000040000445000455100",
                                      "050000\n040000\n445000\n455100\n", " b     r    RRB   RBB@  ");
    CAPTURE(text);
    const Board field = read_board(text, "b.txt", text.starts_with(' ') ? "puyo" : "", "puyo").board;
    CHECK(field == reading(board_fixture("two-links.txt")).board);
    CHECK(field.hidden_rows == 1);
    const ChainResult chain = record_fill("chain", field).summary.chain.value();
    CHECK(chain.links == 2);
    CHECK(chain.score == 40 + 8 * 40);
}

TEST_CASE("A Puyo address gives its own size, or is refused with its cause") {
    CHECK(rows_read("https://puyonexus.com/chainsim/??%283,1,1%29823") == Rows{"...", "P#&"});
    CHECK(reading("?w=2&h=1&hr=0&chain=47").board.hidden_rows == 0);
    CHECK(rows_read("See <http://www.puyop.com/s/a3>.").back() == "..RG.B");
    CHECK(contains(reading("?chain=4A").note, "plain garbage"));
    CHECK(contains(refusal("https://puyonexus.com/chainsim/chain/abc12"), "holds no field"));
    CHECK(contains(refusal("?w=1&h=1&hr=0&chain=44"), "holds 1"));
    CHECK(contains(refusal("?chain=4Z"), "cell 2"));
    CHECK(contains(refusal("?w=9999&chain=4"), "not a size"));
    CHECK(contains(refusal("puyop.com/s/a7"), "character 2"));
}

TEST_CASE("A saved board reads back equal") {
    Board puyo = reading(board_fixture("two-links.txt")).board;
    const Board board = GENERATE_COPY(
        blank_blocks({3, 2}), blank_blocks({1, 1}), blank_minefield({3, 2}), drawn({"*.", ".."}),
        drawn({"YA", "BG"}), puyo, reading("??5").board, reading(board_fixture("corner-leetcode.json")).board,
        reading(board_fixture("bucket.png")).board, reading(board_fixture("255-greys.png")).board,
        reading("*.\n", "grid").board, reading("a,b\n,,c\n", "symbols").board, reading("[[10],[11]]").board,
        reading("2 2\n1 0\n0 1\n", "rows").board, reading(R"([["a b","\"\\"]])").board,
        reading("03 02 00 01 02 00", "grid").board);
    const std::string text = board_file_text(board);
    CAPTURE(text);
    CHECK(reading(text).board == board);
    CHECK(reading(text).note.empty());
}

TEST_CASE("A game in progress is saved with its open cells and its flags") {
    Board game =
        GENERATE(reading(board_fixture("corner-leetcode.json")).board, drawn({"...*", "....", "*..."}));
    game.flags = {{3, 0}, {2, 2}};
    const std::string text = board_file_text(game);
    CHECK(reading(text).board == game);
    CHECK(setup_for(reading(text).board).options.flags == game.flags);

    const Scratch scratch;
    const Ran ran = run_fillscope({"run", scratch.write("game.txt", text), "--at", "3,0", "--json"});
    CHECK(nlohmann::json::parse(ran.out)["status"] == "playing");
}

TEST_CASE("Every flag of a large game is kept") {
    Board game = blank_minefield({100, 100});
    for (const Point at : game.cells.points()) game.flags.push_back(at);
    CHECK(reading(board_file_text(game)).board.flags.size() == 10'000);
}

TEST_CASE("A line of flags that lists no cells of the board is a comment") {
    const std::string flags = GENERATE(as<std::string>{}, "none", "10", "0,0 2,0", "0,", "-1,0");
    const BoardFile file = reading("# flags: " + flags + "\n[[\"M\",\"E\"]]");
    CHECK(file.board.flags.empty());
    CHECK(contains(file.note, "flags were left out"));
}

TEST_CASE("A board that needs no explaining is saved as its rows") {
    CHECK(board_file_text(drawn({"G.", "BB"})) == "G.\nBB\n");
    CHECK(board_file_text(drawn({"*.", ".."})) == "*.\n..\n");
}

}  // namespace fillscope::test
