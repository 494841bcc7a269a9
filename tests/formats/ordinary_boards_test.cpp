// Boards as they come from mazes, contests and other programs, through the command line.
#include <nlohmann/json.hpp>

#include "fillscope/base/text.hpp"
#include "formats/reading.hpp"

namespace fillscope::test {

TEST_CASE("Each ordinary board has the size and the count that are listed for it") {
    const std::vector<std::string> lines = split_lines(board_fixture("ordinary/expected.tsv"));
    REQUIRE(lines.size() > 1);
    for (const std::string& line : std::span(lines).subspan(1)) {
        CAPTURE(line);
        const std::vector<std::string_view> fields = split(line, '\t');
        std::vector<std::string> words{
            "run", test_file("data/boards/ordinary/" + std::string(fields[0])).string(), "--json"};
        for (const std::string_view word : split(fields[1], ' ')) {
            if (!word.empty()) words.emplace_back(word);
        }
        const Ran ran = run_fillscope(words);
        REQUIRE(ran.status == (fields[2] == "refused" ? 2 : 0));
        if (ran.status == 2) {
            CHECK(contains(ran.err, std::string(fields[3])));
            continue;
        }
        const auto json = nlohmann::json::parse(ran.out);
        const Rows rows = json["board"];
        CHECK(std::to_string(rows[0].size()) + "x" + std::to_string(rows.size()) == fields[2]);
        CHECK(json["count"].dump() == fields[3]);
    }
}

TEST_CASE("A fill that starts on an empty cell names --fill-empty") {
    const std::string maze = test_file("data/boards/ordinary/floor_of_dots.txt").string();
    CHECK(contains(run_fillscope({"run", maze, "--at", "1,1"}).out,
                   "0 cells found from (1, 1), which is empty; --fill-empty"));
    CHECK_FALSE(contains(run_fillscope({"run", maze, "--at", "0,0", "--erase"}).out, "--fill-empty"));
    CHECK_FALSE(contains(run_fillscope({"run", maze, "--at", "50,1"}).out, "--fill-empty"));
    CHECK(contains(run_fillscope({"run", maze, "--fill-empty", "--algo", "chain"}).err, "does not apply"));
}

TEST_CASE("With --fill-empty, walls of * are no mines") {
    const Scratch scratch;
    const std::string maze = scratch.write("maze.txt", "*****\n*  **\n*****\n");
    CHECK(contains(run_fillscope({"run", maze, "--at", "1,1", "--fill-empty"}).out,
                   "connected: 2 cells found"));
}

TEST_CASE("board describes the case that is asked for") {
    const std::string contest = test_file("data/boards/ordinary/two_cases.in").string();
    CHECK(contains(run_fillscope({"board", contest, "--case", "2"}).out, "4×3 minefield"));
    CHECK(contains(run_fillscope({"board", contest}).err, "it holds 2 boards"));
    CHECK(run_fillscope({"board", contest, "--case", "0"}).status == 2);
}

}  // namespace fillscope::test
