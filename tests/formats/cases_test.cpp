// Files that hold several boards.
#include "formats/reading.hpp"

namespace fillscope::test {
namespace {

Rows rows_of_case(std::string_view text, std::size_t number) {
    return board_rows(read_board(text, "b.txt", {}, {}, number).board);
}

}  // namespace

TEST_CASE("A contest's cases are read one at a time, the first by default") {
    const std::string text =
        GENERATE(as<std::string>{}, "2 3\n110\n011\n1 3\n101\n", "2 3\n110\n011\n1 3\n101\n0 0\n",
                 "3 2\n110\n011\n3 1\n101\n0 0\n", "2\n2 3\n110\n011\n1 3\n101\n",
                 "2\n\n2 3\n110\n011\n\n1 3\n101\n\n", "2 3\n110\n011\n \n1 3\n101\n \n",
                 "2 3\r\n1 1 0\r\n0 1 1\r\n1 3\r\n1 0 1\r\n0\r\n");
    CAPTURE(text);
    CHECK(rows_read(text) == Rows{"110", "011"});
    CHECK(contains(reading(text).note, "it holds 2 boards"));
    CHECK(rows_of_case(text, 2) == Rows{"101"});
    CHECK(read_board(text, "b.txt", {}, {}, 1).note.empty());
    CHECK(error_of([&] { rows_of_case(text, 3); }) == "b.txt: there is no case 3: it holds 2 boards");
}

TEST_CASE("A square case needs only one number") {
    CHECK(rows_of_case("1\n#\n2\n#.\n.#\n", 2) == Rows{"#.", ".#"});
}

TEST_CASE("A case is held to its size line") {
    CHECK(contains(error_of([] { rows_of_case("1 2\n*.\n1 4\n*..\n", 2); }), "line 3: the size is given"));
}

TEST_CASE("A narrow grid of numbers is not taken for cases") {
    CHECK(rows_read("1 2\n3 4\n1 2\n5 6\n") == Rows{"12", "34", "12", "56"});
    CHECK(rows_read("1\n1\n1\n1\n0\n") == Rows{"1", "1", "1", "1", "0"});
    CHECK(rows_read("1 2\n3 4\n0 0\n") == Rows{"12", "34", "00"});
    CHECK(rows_read("1  \n2 1\n1  \n1  \n") == Rows{"1..", "2.1", "1..", "1.."});
    CHECK(rows_read("2  \n112\n1 1\n") == Rows{"2..", "112", "1.1"});
    CHECK(rows_read("1, \n1,1\n1, \n1,1\n") == Rows{"1.", "11", "1.", "11"});
    CHECK(rows_read("1\t1\n0\t\n0\t0\n") == Rows{"11", "0.", "00"});
}

TEST_CASE("Size lines that are as wide as the rows are still told from them") {
    CHECK(rows_read("3 3\n*..\n...\n..*\n0 0\n") == Rows{"*..", "...", "..*"});
    CHECK(rows_of_case("2\n2 2\n1 0\n0 1\n2 2\n1 1\n0 1\n", 2) == Rows{"11", "01"});
    CHECK(rows_of_case("2 2\n1 0\n0 1\n2 2\n1 1\n0 1\n", 2) == Rows{"11", "01"});
}

TEST_CASE("A stray space on the last line is no row") {
    CHECK(rows_of_case("1 2\n*.\n2 3\n...\n.*.\n0 0\n \n", 2) == Rows{"...", ".*."});
    CHECK(rows_read("##B#\n   #\nA###\n \n") == Rows{"##B#", "...#", "A###"});
}

TEST_CASE("Blank lines and captions part boards when a case is asked for") {
    const std::string text =
        GENERATE(as<std::string>{}, "GG\nGG\n\n#.\n##\n", "2\n\nGG\nGG\n\n#.\n##\n",
                 "; 1\nGG\nGG\n\n; 2\n#.\n##\n", "GG\nGG\nTitle: One\n\n#.\n##\nTitle: Two\n");
    CAPTURE(text);
    CHECK(rows_of_case(text, 2) == Rows{"#.", "##"});
    CHECK(contains(refusal(text), "--case"));
}

TEST_CASE("A file of one board has only case 1") {
    const std::string bytes = GENERATE(board_fixture("corner.mbf"), board_fixture("corner.txt"));
    CHECK(rows_of_case(bytes, 1) == rows_read(bytes));
    CHECK(contains(error_of([&] { rows_of_case(bytes, 2); }), "it holds 1 board"));
}

}  // namespace fillscope::test
