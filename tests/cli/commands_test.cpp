// The commands new, run, calls, show and why, as a user or a script meets them.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "fillscope/base/text.hpp"
#include "support/support.hpp"

using namespace fillscope::test;
using nlohmann::json;

namespace {

json printed_json(std::vector<std::string> words) {
    words.emplace_back("--json");
    const Ran ran = run_fillscope(words);
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    return json::parse(ran.out);
}

}  // namespace

TEST_CASE("bad input gets one line that names the cause, and status 2") {
    const Scratch scratch;
    const std::string blocks = scratch.write("blocks.txt", "GGB\nGBB\n");
    const std::string mines = scratch.write("mines.txt", "..*\n...\n");
    const std::string trace = test_file("data/traces/version-1.fill").string();
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"run", scratch.path("missing.txt")}, "no such file"},
        {{"run", scratch.folder().string()}, "folder"},
        {{"run", scratch.write("empty.txt", "")}, "empty"},
        {{"run", scratch.write("ragged.txt", "GGG\nGGG\nGG\nGGG\n")}, "line 3"},
        {{"run", scratch.write("wide.txt", std::string(4097, 'G'))}, "4096"},
        {{"run"}, "BOARD"},
        {{"run", blocks, "--sideways"}, "--sideways"},
        {{"run", blocks, "--at", "1"}, "--at"},
        {{"run", blocks, "--at", "99999999999999999999,0"}, "--at"},
        {{"run", blocks, "--algo", "two\nlines"}, "scanline"},
        {{"run", blocks, "--algo", "mines-mutual"}, "minefield"},
        {{"run", blocks, "--without", "care"}, "bounds, visited, match"},
        {{"run", blocks, "--order", "up,north"}, "north"},
        {{"run", blocks, "--neighbours", "6"}, "4 or 8"},
        {{"run", blocks, "--max-depth", "0"}, "--max-depth"},
        {{"run", blocks, "--flag", "0,0"}, "does not apply"},
        {{"run", blocks, "-o", scratch.path("no folder/trace.fill")}, "cannot write"},
        {{"run", mines, "--at", "3,0"}, "outside"},
        {{"new", "cake"}, "blocks or mines"},
        {{"new", "blocks", "--size", "0x5"}, "--size"},
        {{"new", "mines", "--mines", "92"}, "at most 91"},
        {{"new", "mines", "--safe", "10,0"}, "outside"},
        {{"calls", blocks}, "not a trace"},
        {{"show", trace, "--step", "9999"}, "--step"},
        {{"show", scratch.write("damaged.fill",
                                "\x89"
                                "FILL\r\n\x1a and then nonsense")},
         "damaged"},
        {{"why", trace, "--at", "here"}, "--at"},
        {{"rnu"}, "no such file or command"},
    };
    for (const auto& [words, cause] : cases) {
        const Ran ran = run_fillscope(words);
        CAPTURE(words, ran.err);
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
        CHECK(ran.err.starts_with("fillscope: "));
        CHECK(std::ranges::count(ran.err, '\n') == 1);
        CHECK(contains(fillscope::replaced(ran.err, "4,096", "4096"), cause));
    }
}

TEST_CASE("--help lists every command, and each command's help lists its options") {
    const std::string help = run_fillscope({"--help"}).out;
    for (const auto& command : fillscope::cli::commands()) {
        CHECK(contains(help, "\n  " + command.name + " "));
        const Ran ran = run_fillscope({command.name, "--help"});
        CHECK(ran.status == 0);
        for (const auto& option : command.options)
            CHECK(contains(ran.out, fillscope::split(option.names, ',').back()));
    }
    CHECK(run_fillscope({"--version"}).out.starts_with("fillscope 1."));
}

TEST_CASE("with no window, the program says so and prints the opening example") {
    const Ran ran = run_fillscope({});
    CHECK(ran.status == 0);
    CHECK(contains(ran.err, "no window"));
    CHECK(contains(ran.out, "cells found"));
}

TEST_CASE("a link is for the window, and takes no options") {
    const std::string link = "https://example.org/#v1.KLUv_" + std::string(5000, 'A');
    CHECK(run_fillscope({link}).err.starts_with("fillscope: the link: this build has no window"));
    CHECK(contains(run_fillscope({link, "--step", "3"}).err, "--step: this needs a trace"));
    CHECK(contains(run_fillscope({"https://example.org/"}).err, "no such file or command"));
}

TEST_CASE("a board from new can be run, and its safe cell is blank") {
    const Scratch scratch;
    const std::vector<std::string> make{"new", "mines",  "--size", "9x9",    "--mines",
                                        "72",  "--safe", "4,4",    "--seed", "1"};
    const json result =
        printed_json({"run", scratch.write("field.txt", run_fillscope(make).out), "--at", "4,4"});
    CHECK(result["count"] == 9);
    CHECK(result["status"] == "won");
    CHECK(result["sky"] == "morning");
}

TEST_CASE("a fill that overflows is a result and not an error") {
    const Scratch scratch;
    const json result = printed_json({"run", scratch.write("board.txt", "GG\n"), "--without", "visited"});
    CHECK(result["ending"] == "stack-overflow");
    CHECK(result["deepest"] == 1000);
}

TEST_CASE("show gives the stack, outermost first, and the layers at a step") {
    const json state =
        printed_json({"show", test_file("data/traces/version-1.fill").string(), "--step", "3"});
    CHECK(state["stack"] == json::parse(R"([{"function":"visit","x":0,"y":0,"line":8},
                                            {"function":"visit","x":1,"y":0,"line":1}])"));
    CHECK(state["layers"]["marks"] == json::parse("[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"));
}

TEST_CASE("why prints the chain of calls to a cell") {
    const json answer =
        printed_json({"why", test_file("data/traces/version-1.jsonl").string(), "--at", "1,2"});
    CHECK(answer["verdict"] == "filled");
    CHECK(answer["chain"] == json::parse("[[0,0],[0,1],[0,2],[1,2]]"));
}

TEST_CASE("a trace's names stay text in the terminal") {
    const Scratch scratch;
    const std::string name = R"("%s{}\u001b[2J\u009b\t塗る")";
    // Windows allows no such name.
    const std::string file = fillscope::on_windows ? "odd name.jsonl" : "odd \x1b[2J name.jsonl";
    const std::string trace = scratch.write(file, fillscope::replaced(R"({"fillscope":1,"title":NAME}
{"event":"reset","layer":NAME,"rows":[[NAME,1]]}
{"event":"call","function":NAME,"x":0,"y":0}
{"event":"write","x":0,"y":0,"value":NAME,"outcome":"filled"}
{"event":"call","function":NAME,"x":1,"y":0,"text":NAME}
)",
                                                                      "NAME", name));
    for (const char* command : {"calls", "show", "why"}) {
        const Ran ran = run_fillscope({command, trace});
        CAPTURE(command, ran.out, ran.err);
        CHECK(ran.status == 0);
        CHECK(contains(ran.out, "%s{}"));
        CHECK(contains(ran.out, "塗る"));
        CHECK(contains(ran.err, "cut short"));
        CHECK_FALSE(contains(ran.out + ran.err, "\x1b"));
        CHECK_FALSE(contains(ran.out, "\xc2\x9b"));
    }
    CHECK(std::ranges::count(run_fillscope({"calls", trace}).out, '\t') == 2 * 4);
    CHECK(printed_json({"show", trace})["stack"][0]["function"] == json::parse(name));
}
