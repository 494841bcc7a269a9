// fillscope calls: lists a trace's calls.
#include <fmt/format.h>

#include <iterator>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope::cli {
namespace {

int list_calls(const Arguments& arguments, Console& console) {
    const Trace trace = load_trace(arguments.text("TRACE"), console);
    const std::vector<Outcome> outcomes = call_outcomes(trace);
    const bool as_json = arguments.has("--json");
    std::vector<std::string> names;
    for (const Function& function : trace.header().functions)
        names.push_back(as_json ? json_string(function.name) : printable(function.name));

    std::string lines = as_json ? "[" : "";
    trace.for_each([&](const Event& call, const Position& after) {
        if (call.kind != EventKind::Call) return;
        const auto out = std::back_inserter(lines);
        const std::string_view outcome = outcome_names[outcomes[after.calls - 1]];
        if (as_json) {
            fmt::format_to(out, R"({}[{},{},{},{},"{}"])", after.calls > 1 ? "," : "", after.depth,
                           names[call.subject], call.cell.x, call.cell.y, outcome);
        } else {
            fmt::format_to(out, "{}\t{}\t{}\t{}\t{}\n", after.depth, names[call.subject], call.cell.x,
                           call.cell.y, outcome);
        }
        if (lines.size() > (1U << 16)) console.out << std::exchange(lines, "");
    });
    console.out << lines << (as_json ? "]\n" : "");
    return exit_done;
}

}  // namespace

Command calls_command() {
    return {"calls",
            "List a trace's calls: depth, function, x, y, outcome",
            {{"TRACE", "", "A .fill or .jsonl file"}, Option::json()},
            list_calls};
}

}  // namespace fillscope::cli
