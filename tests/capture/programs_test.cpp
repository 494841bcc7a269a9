// The programs in samples/, styles/ and kinds/ give what their folder's expected.tsv says.
#include "capture/expected.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/capture/record.hpp"
#include "support/support.hpp"

namespace fillscope::test {
namespace {

Expected observed_in(const Trace& trace) {
    Progress progress;
    Expected observed{{"ending", std::string(ending_names[trace.header().ending])},
                      {"calls", std::to_string(trace.calls())},
                      {"deepest", std::to_string(trace.deepest())}};
    const auto append = [&](const char* column, std::string_view text) {
        observed[column].append(observed[column].empty() ? "" : ",").append(text);
    };
    for (const Function& function : trace.header().functions) {
        if (!function.is_helper) append("function", function.name);
    }
    for (const Finding& finding : diagnose(trace, progress)) {
        append("kind", finding.kind);
        append("certainty", certainty_names[finding.certainty]);
        append("line", std::to_string(finding.line));
    }
    observed.try_emplace("kind", "none");
    if (!trace.has_board()) return observed;
    if (const auto totals = fill_totals(trace, progress)) observed["filled"] = std::to_string(totals->filled);
    const Epoch& first_board = trace.history(0).epochs.at(1);
    const Size size = trace.content(first_board.content).size;
    observed["board"] = std::to_string(size.width) + "x" + std::to_string(size.height);
    return observed;
}

void check_programs_in(const std::string& name) {
    const std::filesystem::path folder = test_file("programs/" + name);
    const std::vector<Expected> rows = expected_in(folder);
    REQUIRE(rows.size() >= 12);
    for (const Expected& expected : rows) {
        CAPTURE(expected.at("file"));
        if (expected.contains("line") && expected.at("kind") != "none") CHECK(expected.at("line") != "-");
        Progress progress;
        // The small limit ends the endless loops soon, and without a clock.
        const RecordRequest request{
            .program = folder / expected.at("file"), .timeout_seconds = 600, .log_limit = 6 << 20};
        Expected observed;
        CHECK_NOTHROW(observed = observed_in(record_program(request, progress)));
        for (const auto& [column, value] : expected) {
            CAPTURE(column, value, observed[column]);
            if (column != "file" && column != "what_happens") CHECK(allows(value, observed[column]));
        }
    }
}

TEST_CASE("the sample programs give their endings, counts and findings") {
    check_programs_in("samples");
}

TEST_CASE("programs in other styles give their endings, counts and findings") {
    check_programs_in("styles");
}

TEST_CASE("each way of keeping cells, marks and a worklist gives the true board and count") {
    check_programs_in("kinds");
}

}  // namespace
}  // namespace fillscope::test
