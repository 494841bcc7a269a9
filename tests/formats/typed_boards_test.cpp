// Grids and lists as people type them, and the doubts that they raise.
#include "fillscope/board/generate.hpp"
#include "formats/reading.hpp"

namespace fillscope::test {

using namespace std::string_literals;

TEST_CASE("A grid reads the same however it is typed") {
    const std::string text = GENERATE(
        as<std::string>{}, "GG.\n.BG\n", "GG.\r\n.BG", "GG.\r.BG\r", "GG.\r\r\n.BG\r\r\n",
        "\n\nGG.\n.BG\n\n  \n", "G G .\n. B G\n", "  G  G  .\n  .  B  G \n", "G,G,\n,B,G\n",
        "G; G; .\n.; B; G\n", "G\tG\t\n\tB\tG\n", "\"G\",\"G\",\"\"\n\"\",\"B\",\"G\"\n", "GG□\n□BG\n",
        "G\u3000G\u3000.\n.\u3000B\u3000G\n", "\xEF\xBB\xBFGG.\n.BG\n", "\tGG.\t\n\t.BG\t\n", "GG.  \n.BG\n",
        "GG.\n\n.BG\n", "G\u00A0G\u00A0.\n.\u00A0B\u00A0G\n", "```text\nGG.\n.BG\n```\n",
        "\"GG.\"\n\".BG\"\n", "# my board\n#\n// by me\nGG.\n# half way\n.BG\n", "2 3\nGG.\n.BG\n",
        "3x2\nG G .\n. B G\n", "\xFF\xFEG\0G\0.\0\n\0.\0B\0G\0"s, "\xFE\xFF\0G\0G\0.\0\n\0.\0B\0G"s,
        "G\0G\0.\0\n\0.\0B\0G\0"s, R"([["G","G","."],[".","B","G"]])", R"(["GG.", ".BG"])",
        "grid = [\n  ['G', 'G', None],  # top\n  ('', 'B', 'G',),\n]\nprint(grid)\n",
        "[['G' 'G' '.']\n ['.' 'B' 'G']]", "['G', 'G', '.']\n['.', 'B', 'G']\n",
        "char[][] g = {{'G','G','.'},{'.','B','G'}};",
        R"({"at": [1, 2], "board": ["GG.", ".BG"], "count": 3})",
        R"(Input: image = [["\u0047","G","\u25a1"],[null,"B","G"]], sr = 1, sc = 1)");
    CAPTURE(text);
    const BoardFile file = reading(text);
    CHECK(file.board == drawn({"GG.", ".BG"}));
    CHECK(file.note.empty());
}

TEST_CASE("A title is passed over, and the user is told") {
    const std::string text =
        GENERATE(as<std::string>{}, "My board\nGG.\n.BG\n", "Board\nGG.\n.BG\n", "MAZE\n\nGG.\n.BG\n",
                 "MAZE:\nGG.\n.BG\n", "# 1\nGG.\n.BG\n", "盤面\nGG.\n.BG\n", "Level 1\nG G .\n. B G\n",
                 "Level 1,,\nG,G,\n,B,G\n", "Two lines\nof title\n2 3\nGG.\n.BG\n");
    CAPTURE(text);
    CHECK(rows_read(text) == Rows{"GG.", ".BG"});
    CHECK(contains(reading(text).note, "was read as a title"));
}

TEST_CASE("A plain board is read as itself") {
    const Rows rows =
        GENERATE(Rows{"."}, Rows{"G"}, Rows{"1"}, Rows{"#"}, Rows{"1", "1"}, Rows{"2", "1", "1"},
                 Rows{"####", "#..#", "####"}, Rows{"#GOB#", "#...#"}, Rows{"//..", "..//"},
                 Rows{"1010", "0001", "0101"}, Rows{"1111", "0000"}, Rows{"GBOA", "....", "...."},
                 Rows{"word", "....", "...."}, Rows{"Board", "GGGGG", "BBBBB"}, Rows{"[[..]]", "[]..[]"},
                 Rows{"??..", "...."}, Rows{"ME", "EE"}, Rows{"G*", "BB"}, Rows{"22", "11", "11"},
                 Rows{"RRGGBBRRGGBB"}, Rows{"BM..", "...."}, Rows{"P5", "12", "34"}, Rows{"<>/>", "</.."},
                 Rows{"●■★", "▲◆●"}, Rows{"🟥🟦", "❤️🟥"});
    std::string text;
    for (const std::string& row : rows) text += row + "\n";
    CAPTURE(text);
    CHECK(rows_read(text) == rows);
    CHECK(reading(text).board.kind == BoardKind::Blocks);
}

TEST_CASE("Every new board is read as itself, with nothing to remark") {
    std::vector<Size> sizes{{78, 1}, {6, 12}, {6, 13}, {31, 739}};
    for (const Point at : Points{{8, 8}}) sizes.push_back({at.x + 1, at.y + 1});
    Seed seed = 0;
    for (const Size size : sizes) {
        std::vector boards{random_blocks(size, ++seed), random_blocks(size, seed, Spread::Even)};
        if (most_mines(size) > 0)
            boards.push_back(random_minefield(size, most_mines(size), seed, std::nullopt));
        for (const Board& board : boards) {
            const BoardFile file = reading(board_text(board));
            CAPTURE(board_text(board), file.note);
            CHECK((file.board == board && file.note.empty()));
        }
    }
}

TEST_CASE("A ragged board is refused by its line") {
    const auto [text, place] = GENERATE(table<std::string, std::string>({
        {"GGB\nGG\nGGB\n", "line 2: this row has 2 cells"},
        {"GG\nGGB\nGGB\n", "line 1: this row has 2 cells"},
        {"RYP\nGGBB\nGGBB\n", "line 1"},
        {"abc\ndefg\nhijk\n", "line 1"},
        {"#..\n....\n....\n", "line 1"},
        {"# . .\n. . . .\n. . . .\n", "line 1"},
        {"GBO A\nGBOA\nGBOA\n", "line 1"},
        {"GBO\nGBO\n#\n", "line 3"},
        {"1 0\n1 0 1\n1 0 1\n0 0 0\n", "line 1"},
        {"1 1 1\n1 1  \n1 1 1\n", "line 2"},
        {"1,2,3\n10,20\n1,2,3\n", "line 2"},
        {"red,blue\nred,blue\nred\n", "line 3"},
        {"My board\n\nGGB\nGGB\nGG\n", "line 5"},
        {"  GGB\n  GG\n  GGB\n", "line 2"},
        {"WWWW\nW  W\nW  W\nWWWW\n:music song.mp3\n", "line 5"},
        {"21\n# # #\n#  ##\n#   #\n", "line 1"},
        {"#####\n#  #\n#   #\n#####\nAuthor: Ann\n", "line 2"},
        {"GG\nGG\n\nBB\nBB\n", "line 3: there is a blank line"},
        {"4 4\n*..\n...\n", "line 1: the size is given"},
        {"[[1,1],\n [1],\n [1,1]]", "line 2"},
        {"[[1,1],[1,1],[1]]", "line 1: row 3 has 1 cell"},
        {"[\"GG\",\n\"GG\",\n\"\"]", "line 3"},
    }));
    CAPTURE(text, refusal(text));
    CHECK(refusal(text).starts_with("b.txt, " + place));
}

TEST_CASE("A broken list is refused with its cause") {
    CHECK(contains(refusal("[[1,0],[0,1]"), "never closed"));
    CHECK(contains(refusal("[[1,0]],[0,1]]"), "nothing more after the list"));
    CHECK(contains(refusal("[[[1,0]],[[0,1]]]"), "third level"));
    CHECK(contains(refusal("[[1, 0, ..., 1]]"), "left out"));
    CHECK(contains(refusal(R"([["\q","a"]])"), "escape"));
    CHECK(contains(refusal("[[],[]]"), "no cells"));
    CHECK(contains(refusal("[]"), "no cells"));
}

TEST_CASE("Numbers and words are cells, and 0 is a type like any other") {
    CHECK(rows_read("10 0 -1\n 7 10  0\n") == Rows{"10 0 -1", "7 10 0"});
    CHECK(rows_read("land,sea\nsea,sea\n") == Rows{"land sea", "sea sea"});
    CHECK(rows_read("array([[ True, False],\n       [False,  True]])") == Rows{"True False", "False True"});
    CHECK(reading("01\n").board.cells[{0, 0}] != empty_block);
    CHECK(reading("#FF0000 #00ff00\n").board.types[1].style == "#ff0000");
}

TEST_CASE("One value is one type, however it is spelled") {
    CHECK(rows_read("1.000e+00 0.\n1 -0.0\n") == Rows{"10", "10"});
    CHECK(rows_read("0.5,1.5\n") == Rows{"0.5 1.5"});
    CHECK(rows_read("1１．\n") == Rows{"11."});
}

TEST_CASE("What a spreadsheet may have added to a table is remarked on") {
    CHECK(contains(reading("1\t0\t\n0\t1\t\n").note, "every row ends in an empty field"));
    CHECK(contains(reading("1,0\n0,1\n,\n").note, "line 3 has only empty fields"));
    CHECK(rows_read("1,0\n\n0,1\n1,1\n") == Rows{"10", "01", "11"});
}

TEST_CASE("An empty row under a title is a gap") {
    CHECK(rows_read("Islands,,\n,,\n,,\n1,0,1\n0,1,1\n") == Rows{"101", "011"});
    CHECK(rows_read("Islands\t\t\n\t\t\n1\t0\t1\n0\t1\t1\n") == Rows{"101", "011"});
    CHECK(rows_read("Islands;;\n\"\";\"\";\"\"\n1;;1\n;1;1\n") == Rows{"1.1", ".11"});
    CHECK(rows_read("Islands;;\n;;\n;;\n1;;1\n") == Rows{"...", "...", "1.1"});
    CHECK(rows_read(",,\n1,0,1\n") == Rows{"...", "101"});
}

TEST_CASE("Where spaces are cells, a short row has lost those at its end") {
    const auto [text, rows] = GENERATE(table<std::string, Rows>({
        {" ###\n## #\n#@ ##\n###\n", {".###.", "##.#.", "#@.##", "###.."}},
        {"; 1\n\n###\n# .##\n#$  #\n", {"###..", "#..##", "#$..#"}},
        {" ### \n## .#  \n", {".###.", "##..#"}},
        {" * \n*\n * \n", {".*.", "*..", ".*."}},
        {"XXXXX\nX X\nX   X\nXXXXX\n", {"XXXXX", "X.X..", "X...X", "XXXXX"}},
        {"  *\n\n *\n*\n", {"..*", "...", ".*.", "*.."}},
        {"3 4\n█ █\n█  █\n████\n", {"█.█.", "█..█", "████"}},
    }));
    CAPTURE(text);
    CHECK(rows_read(text) == rows);
    CHECK(contains(reading(text).note, "short rows were made up"));
}

TEST_CASE("Text in UTF-16 keeps its emoji, and survives half of one") {
    CHECK(rows_read("\xFF\xFE\x3D\xD8\xE5\xDFG\0"s) == Rows{"🟥G"});
    CHECK(rows_read("\0#\0 \0m\0y\xD8\x3D\0\n\0G\x25\xCF"s) == Rows{"G●"});
    CHECK(rows_read("\xFF\xFEG\0\n\0#\0 \0m\0y\0\x3D\xD8"s) == Rows{"G"});
}

TEST_CASE("A letter is one cell with its marks, in any script") {
    CHECK(reading("e\u0301\u0915\u093F\u0E01\u0E34\u1112\u1161\n").board.size() == Size{4, 1});
}

TEST_CASE("A file of another kind is called that") {
    const auto [bytes, cause] = GENERATE(table<std::string, std::string>({
        {"PK\x03\x04\x14\0\0\0\x08\0"s, "of an unknown kind"},
        {"\x7f"
         "ELF\x02\x01\x01\0\0\0"s,
         "of an unknown kind"},
        {"## Mazes\n\n- solves a maze\n- draws the path that it took\n- is fast\n", "of an unknown kind"},
        {"class Maze {\n  int width;\n  private int height;\n  void solve() { return; }\n}\n",
         "of an unknown kind"},
        {"<?xml version=\"1.0\"?><map/>", "XML"},
        {"<!DOCTYPE html>\n<p>GG.</p>\n", "XML or HTML"},
    }));
    CAPTURE(bytes, refusal(bytes));
    CHECK(contains(refusal(bytes), cause));
    CHECK_FALSE(contains(refusal(bytes), "mine"));
}

TEST_CASE("An emoji is one cell, whatever it is made of") {
    const Board board = reading("👍🏽👨‍👩‍👧🇯🇵🇫🇷1️⃣⬜️⬜\n").board;
    CHECK(board.size() == Size{7, 1});
    CHECK(board.cells[{5, 0}] == board.cells[{6, 0}]);
}

TEST_CASE("Spaces in a drawing are empty cells") {
    CHECK(rows_read("#####\n# S #\n#  ##\n") == Rows{"#####", "#.S.#", "#..##"});
    CHECK(rows_read("  #  \n ### \n") == Rows{"..#..", ".###."});
    CHECK(rows_read("# # #\n# . #\n") == Rows{"###", "#.#"});
    CHECK(rows_read("# # #\n# . #\n", "symbols") == Rows{"#.#.#", "#...#"});
}

TEST_CASE("A text that could be read two ways says so, and a format settles it") {
    CHECK(rows_read("2 2\n1 0\n0 1\n") == Rows{"10", "01"});
    CHECK(contains(reading("2 2\n1 0\n0 1\n").note, "--format rows"));
    CHECK(rows_read("2 2\n1 0\n0 1\n", "rows") == Rows{"22", "10", "01"});
    CHECK(rows_read("1 2\n3 4\n") == Rows{"12", "34"});
    CHECK(rows_read("2 2\n3 4\n5 6\n") == Rows{"22", "34", "56"});
    CHECK(contains(reading("2 2\n3 4\n5 6\n").note, "if it is the board's size"));
    CHECK(contains(reading("Board\nGGGGG\n").note, "was read as a row"));
    CHECK(contains(reading("G*\nBB\n").note, "--format mines"));
    CHECK(rows_read("G*\nBB\n", "mines") == Rows{".*", ".."});
    CHECK(reading("*.\n", "grid").board.kind == BoardKind::Blocks);
    CHECK(reading("# format: grid\n*.\n").board.kind == BoardKind::Blocks);
    CHECK(contains(refusal("G\n", "bmp"), "choose from png, "));
}

TEST_CASE("What is no board is refused in one line") {
    CHECK(refusal("") == "b.txt: the file is empty");
    CHECK(contains(refusal("\n\n# only a comment\n"), "no cells"));
    CHECK(contains(refusal("G\xE9\nGG\n"), "line 1: cell 2 is not UTF-8"));
    CHECK(contains(refusal("G\x1b\nGG\n"), "control character: \"\\x1b\""));
    CHECK(
        contains(refusal("{\"fillscope\":1}\n{\"event\":\"reset\",\"rows\":[\"GG\"]}\n"), "this is a trace"));
}

TEST_CASE("A board past a limit is refused") {
    std::string tall;
    for (int row = 0; row < max_side; ++row) tall += "G\n";
    CHECK(reading(tall).board.size() == Size{1, max_side});
    CHECK(contains(refusal(tall + "G\n"), "line 4097: a board has at most 4096 rows"));
    CHECK(reading(std::string(max_side, 'G')).board.size() == Size{max_side, 1});
    CHECK(contains(refusal(std::string(max_side + 1, 'G')), "a row has at most 4096 cells"));

    std::string numbers = "1000";
    for (int type = 1; type < 255; ++type) numbers += "," + std::to_string(type);
    CHECK(reading(numbers).board.types.size() == 256);
    CHECK(contains(refusal(numbers + ",0"), "at most 255 types"));
}

}  // namespace fillscope::test
