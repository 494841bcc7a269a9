// Images as boards.
#include "formats/reading.hpp"

namespace fillscope::test {

using namespace std::string_literals;

TEST_CASE("An image has one type for each colour, and transparent is empty") {
    const Board image = reading(board_fixture("bucket.png")).board;
    CHECK(board_rows(image) == Rows{"aab", ".ab"});
    CHECK(image.types[1].style == "#ff0000");
    CHECK(image.types[2].style == "#0080ff");
    CHECK(rows_read(board_fixture("palette.png")) == Rows{"abba"});
    CHECK(reading(board_fixture("255-greys.png")).board.types.size() == 256);
    CHECK(contains(refusal(board_fixture("256-greys.png")), "more than 255 colours"));
}

TEST_CASE("One image reads the same from every format") {
    const std::string bytes =
        GENERATE(board_fixture("plan.bmp"), board_fixture("plan.gif"), "P5\n3 2\n255\nxxdxdd"s,
                 "P5 3 2 127 xxdxdd"s, "P6 3 2 255 \0\0\0\0\0\0red\0\0\0redred"s);
    CHECK(rows_read(bytes) == Rows{"aab", "abb"});
}

TEST_CASE("A JPEG's noise makes no types of its own") {
    // Four squares of 12 pixels: red and white over black and red. The edges fall inside the JPEG's blocks.
    const BoardFile file = reading(board_fixture("squares.jpg"));
    for (const Point at : file.board.cells.points())
        REQUIRE(file.board.cells[at] == (at.x / 12 == at.y / 12 ? 1 : at.y < 12 ? 2 : 3));
    CHECK(contains(file.note, "JPEG"));
}

TEST_CASE("An image that is cut short is refused") {
    const std::string bytes =
        GENERATE(board_fixture("bucket.png"), board_fixture("plan.bmp"), board_fixture("plan.gif"),
                 board_fixture("squares.jpg"), "P5\n20 10\n255\n" + std::string(200, '\0'));
    CHECK(contains(refusal(bytes.substr(0, bytes.size() - (bytes[1] == 'P' ? 30 : 6))),
                   "damaged or cut short"));
}

TEST_CASE("An image that is too large is refused from its header alone") {
    std::string png = board_fixture("bucket.png").substr(0, 33);
    png[18] = 0x10;
    std::string bmp = board_fixture("plan.bmp").substr(0, 54);
    bmp[19] = 0x10;
    std::string gif = board_fixture("plan.gif").substr(0, 13);
    gif[7] = 0x10;
    for (const std::string& header : {png, bmp, gif, "P5\n4099 2\n255\n"s})
        CHECK(contains(refusal(header), "4099×2"));
}

TEST_CASE("A flaw in a PNG's metadata does not matter") {
    std::string png = board_fixture("bucket.png");
    png.insert(33, "\0\0\0\0sPLT0000"s);
    CHECK(rows_read(png) == Rows{"aab", ".ab"});
}

TEST_CASE("A PNG's palette may have more colours than its pixels can name") {
    CHECK(rows_read(board_fixture("long-palette.png")) == Rows{"abba"});
}

TEST_CASE("A JPEG with more codes than a table holds is refused before it is decoded") {
    std::string jpeg = board_fixture("squares.jpg");
    jpeg.replace(jpeg.find("\xFF\xC4") + 19, 2, "\xFF\xFF");
    CHECK(contains(refusal(jpeg), "too many codes"));
}

TEST_CASE("A PGM of 16 bits is refused, and not misread") {
    CHECK(contains(refusal("P5\n2 1\n65535\n\1\0\2\0"s), "16 bits"));
}

}  // namespace fillscope::test
