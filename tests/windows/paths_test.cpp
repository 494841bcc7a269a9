// Names in any script, shares, devices and AppData.
#include <thread>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"

namespace fillscope::test {
namespace {

namespace fs = std::filesystem;

Ran run_program(std::vector<std::string> words) {
    words.insert(words.begin(), FILLSCOPE_PROGRAM_PATH);
    return run_process(std::move(words));
}

/// The same place, by way of the drive's share.
std::string over_the_network(const std::string& path) {
    return R"(\\localhost\)" + path.substr(0, 1) + "$" + path.substr(2);
}

TEST_CASE("the program takes names in any script, and writes bytes as they are") {
    const Scratch scratch;
    const std::string board = scratch.write("доска 盤😀.txt", "GG\r\nGB\r\n");
    REQUIRE(run_program({"run", board, "-o", scratch.path("級.fill")}).status == 0);
    CHECK(fs::exists(scratch.folder() / L"級.fill"));
    CHECK(run_program({"run", board, "-o", "-"}).out == scratch.read("級.fill"));
    CHECK(contains(run_program({"run", scratch.path("없다.txt")}).err, "없다.txt: cannot open it"));
}

TEST_CASE("the program expands wildcards, which no shell here does") {
    const Scratch scratch;
    for (const char* folder : {"ann", "bo", "nothing"}) fs::create_directory(scratch.path(folder));
    for (const char* name : {"ann/one.py", "bo/one.py", "two.py"})
        scratch.write(name, python_fill + "fill(0, 0)");
    const Ran ran =
        run_program({"check", scratch.path("*/one.py"), scratch.path("*.py"), "--timeout", "600"});
    for (const std::string name : {"ann\\one.py", "bo\\one.py", "two.py"})
        CHECK(contains(ran.out, name + ": no known fault"));
    CHECK(ran.status == 0);
    const std::string echo = scratch.write("echo.py", "import sys; print(sys.argv[1][-4:])");
    CHECK(run_program({"record", echo, "--timeout", "600", "--", scratch.path("*.py")}).out == "*.py\r\n");
}

TEST_CASE("an output that is an input is refused under any of its names") {
    const Scratch scratch;
    const std::string board = scratch.write("b.txt", "GG\nGB\n");
    for (const std::string& name : {board, replaced(board, "b.txt", "B.TXT"), replaced(board, "\\", "/"),
                                    board + ".", over_the_network(board)}) {
        CAPTURE(name);
        CHECK(contains(run_fillscope({"run", board, "-o", name}).err, "also an input"));
    }
    CHECK(contains(run_fillscope({"run", board, "-o", scratch.path("a.py.")}).err, "a program's name"));
}

TEST_CASE("an output that is an input is refused on a drive that stands for another") {
    const Scratch scratch;
    const std::string board = scratch.write("b.txt", "GG\nGB\n");
    const std::string other = "S" + board.substr(1);  // .ci/windows makes S: stand for C:.
    for (const auto& [input, output] :
         {std::pair{board, other}, {other, board}, {board, board}, {other, other}})
        CHECK(contains(run_fillscope({"run", input, "-o", output}).err, "also an input"));
}

TEST_CASE("NUL takes an output, and a file that is in use is left whole") {
    const Scratch scratch;
    CHECK(run_fillscope({"run", scratch.write("b.txt", "GG\n"), "-o", "NUL"}).status == 0);
    const OwnedFile in_use = open_file(scratch.write("marks.csv", "old"), "rb");
    CHECK(contains(error_of([&] { scratch.write("marks.csv", "new"); }), "another program has it open"));
    CHECK(scratch.read("marks.csv") == "old");
    CHECK(std::distance(fs::directory_iterator(scratch.folder()), {}) == 2);
}

TEST_CASE("files on a share are read, run and written") {
    const Scratch scratch;
    fs::copy_file(test_file("../examples/homework/diagonals.py"), scratch.path("diagonals.py"));
    const std::string share = over_the_network(scratch.folder().string());
    const PathInEnvironment traces("FILLSCOPE_TRACE_DIR", share + "\\traces");
    const Ran ran = run_fillscope({"judge", share, "--timeout", "600", "--report", share + "\\marked\\now",
                                   "--csv", share + "\\marks.csv"});
    CAPTURE(ran.err);
    CHECK(contains(ran.out, "It gives 1, and the answer is 2."));
    CHECK(contains(ran.out, "fillscope \"" + share + "\\traces\\"));
    CHECK(contains(scratch.read("marked/now/index.html"), "href=\"diagonals.html\""));
    CHECK(scratch.read("marks.csv").starts_with("\uFEFFfile,"));
}

TEST_CASE("two saves within a second are told apart") {
    const Scratch scratch;
    CHECK_FALSE(time_written(scratch.path("a")));
    for (int pair = 0; pair < 3; ++pair) {
        const auto first = time_written(scratch.write("a", "1"));
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
        CHECK(first < time_written(scratch.write("a", "2")));
    }
}

TEST_CASE("settings live in AppData") {
    const Scratch scratch;
    const PathInEnvironment roaming("APPDATA", scratch.folder());
    CHECK(config_folder() == scratch.folder() / "fillscope");
}

}  // namespace
}  // namespace fillscope::test
