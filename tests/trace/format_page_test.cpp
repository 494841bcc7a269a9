// Holds docs/trace-format.md to the reader.
#include "fillscope/base/files.hpp"
#include "support/support.hpp"

namespace fillscope::test {
namespace {

std::string trace_format_page() {
    return read_file(test_file("../docs/trace-format.md"), 1 << 20);
}

std::string text_between(const std::string& page, const std::string& opening, const std::string& closing) {
    const std::size_t start = page.find(opening) + opening.size();
    return page.substr(start, page.find(closing, start) - start);
}

}  // namespace

TEST_CASE("The example trace in the docs opens, and has the calls that they show") {
    const std::string page = trace_format_page();
    const Scratch scratch;
    const Ran ran =
        run_fillscope({"calls", scratch.write("tiny.jsonl", text_between(page, "<<'END'\n", "END\n"))});
    CHECK(ran.err.empty());
    CHECK(ran.out == text_between(page, "```text\n", "```"));
}

TEST_CASE("The docs name every word of the trace format") {
    const std::string page = trace_format_page();
    const auto check_words = [&](const auto& names) {
        for (const std::string_view word : names.words) {
            CAPTURE(word);
            CHECK(contains(page, "`" + std::string(word) + "`"));
        }
    };
    check_words(event_kind_names);
    check_words(outcome_names);
    check_words(layer_role_names);
    check_words(ending_names);
}

}  // namespace fillscope::test
