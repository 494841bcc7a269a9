// Holds the command line, call for call, to results from an independent implementation.
#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "support/support.hpp"

using namespace fillscope::test;
using nlohmann::json;

namespace {

std::vector<json> reference_cases(const std::string& name) {
    std::ifstream file(test_file("data/cases/" + name));
    std::vector<json> cases;
    for (std::string line; std::getline(file, line);) cases.push_back(json::parse(line));
    return cases;
}

std::string cell_argument(const json& cell) {
    return fmt::format("{},{}", cell[0].get<int>(), cell[1].get<int>());
}

json run_case(const Scratch& scratch, const json& given, const std::vector<std::string>& options) {
    std::string rows;
    for (const json& row : given["board"]) rows += row.get<std::string>() + "\n";
    std::vector<std::string> words{"run", scratch.write("board.txt", rows), "--at",
                                   cell_argument(given["at"]), "--json"};
    words.insert(words.end(), options.begin(), options.end());
    const Ran ran = run_fillscope(words);
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    return json::parse(ran.out);
}

std::string call_line(const json& depth, const std::string& function, const json& x, const json& y,
                      const json& outcome) {
    return fmt::format("{}\t{}\t{}\t{}\t{}\n", depth.get<int>(), function, x.get<int>(), y.get<int>(),
                       outcome.get<std::string>());
}

}  // namespace

TEST_CASE("connected matches every reference case") {
    const Scratch scratch;
    const auto cases = reference_cases("connected.jsonl");
    REQUIRE(cases.size() == 40);
    for (const json& given : cases) {
        INFO(given["board"] << " at " << given["at"]);
        const json result = run_case(scratch, given, {"-o", scratch.path("trace.fill")});
        CHECK(result["count"] == given["count"]);
        CHECK(result["marks"] == given["marks"]);

        std::string calls;
        for (const json& call : given["calls"])
            calls += call_line(call[0], "visit", call[1], call[2], call[3]);
        CHECK(run_fillscope({"calls", scratch.path("trace.fill")}).out == calls);

        const json erased = run_case(scratch, given, {"--erase", "--min-group", "2"});
        CHECK(erased["count"] == given["erased_min_group_2"]);
        CHECK(erased["board"] == given["board_after_min_group_2"]);
    }
}

TEST_CASE("mines-mutual matches every reference case") {
    const Scratch scratch;
    const auto cases = reference_cases("mines.jsonl");
    REQUIRE(cases.size() == 40);
    for (const json& given : cases) {
        INFO(given["board"] << " at " << given["at"]);
        std::vector<std::string> options{"--algo", "mines-mutual", "-o", scratch.path("trace.jsonl")};
        for (const json& flag : given["flags"])
            options.insert(options.end(), {"--flag", cell_argument(flag)});
        const json result = run_case(scratch, given, options);
        for (const char* key : {"count", "status", "sky", "open"}) CHECK(result[key] == given[key]);

        std::string calls;
        for (const json& call : given["calls"])
            calls += call_line(call[0], call[1], call[2], call[3], call[4]);
        CHECK(run_fillscope({"calls", scratch.path("trace.jsonl")}).out == calls);
    }
}
