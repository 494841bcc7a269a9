// The commands record and check.
#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

std::string sample_program(const std::string& name) {
    return test_file("programs/samples/" + name).string();
}

Ran run_check(std::vector<std::string> words) {
    words.insert(words.begin(), {"check", "--timeout", "600"});
    return run_fillscope(words);
}

TEST_CASE("with --json, standard output holds nothing of the program's") {
    const Progress progress;
    const ProcessAnswer answer = ask_program(
        {FILLSCOPE_PROGRAM_PATH, "record", sample_program("rooms.js"), "--json", "--timeout", "600"},
        progress);
    CHECK(answer.exit.status == 0);
    const auto json = nlohmann::json::parse(answer.output);
    CHECK(json["calls"] == 38);
    CHECK(json["deepest"] == 5);
    CHECK(json["ending"] == "exception");
}

TEST_CASE("check fails only for a proved fault") {
    CHECK(run_check({sample_program("area.py")}).status == 0);
    CHECK(run_check({sample_program("garden.py")}).status == 0);
    CHECK(run_check({sample_program("area.py"), sample_program("cave.py")}).status == 1);
}

TEST_CASE("one bad file does not stop check") {
    const Scratch scratch;
    const std::vector<std::string> files{scratch.write("bad\x1b.py", "def"), scratch.path("lost.js"),
                                         sample_program("cave.py")};
    const Ran table = run_check(files);
    CHECK(table.status == 2);
    CHECK(contains(table.out, "could not be checked"));
    CHECK(contains(table.out, "cave.py:12: negative-wrap (proved)"));
    CHECK(contains(table.err, "syntax error"));
    CHECK_FALSE(contains(table.out + table.err, "\x1b"));

    const auto json = nlohmann::json::parse(run_check({files[0], files[1], files[2], "--json"}).out);
    REQUIRE(json.size() == 3);
    CHECK(json[1].contains("error"));
    CHECK(json[2]["calls"] == 77);
    CHECK(json[2]["findings"][0]["kind"] == "negative-wrap");
    CHECK(json[2]["findings"][0]["line"] == 12);
}

TEST_CASE("a timeout must be a number of seconds") {
    const std::string seconds = GENERATE("0", "-1", "soon", "nan", "1e99", "");
    const Ran ran = run_fillscope({"record", sample_program("area.py"), "--timeout=" + seconds});
    CHECK(ran.status == 2);
    CHECK(contains(ran.err, "--timeout"));
}

}  // namespace
}  // namespace fillscope::test
