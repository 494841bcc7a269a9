// fillscope why: says why a cell was, or was not, filled.
#include "fillscope/analysis/why.hpp"

#include <fmt/core.h>

#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::cli {
namespace {

void print_explanation_json(Point cell, const Explanation& answer, Console& console) {
    constexpr Names<Explanation::Verdict, 4> verdict_names{"filled", "turned-away", "never-reached",
                                                           "visited"};
    Json reasons = Json::array();
    for (const Reason& reason : answer.reasons)
        reasons.push_back({{"text", reason.text}, {"step", or_null(reason.step)}});
    JsonObject json(console.out);
    json.fields({{"at", {cell.x, cell.y}},
                 {"filled", answer.verdict == Explanation::Verdict::Filled},
                 {"verdict", verdict_names[answer.verdict]},
                 {"summary", answer.summary},
                 {"reasons", reasons},
                 {"chain_length", answer.chain_length}});
    json.raw("chain", json_points(answer.chain));
    json.raw("walls", json_points(answer.walls));
    json.close();
}

int say_why(const Arguments& arguments, Console& console) {
    const Point cell = arguments.get("--at", parse_point).value_or(Point{});
    const Trace trace = load_trace(arguments.text("TRACE"), console);
    const Explanation answer = [&] {
        ProgressLine progress(console, "Reading");
        return explain(trace, Survey(trace, progress), cell);
    }();
    if (arguments.has("--json")) {
        print_explanation_json(cell, answer, console);
        return exit_done;
    }
    console.out << answer.summary << '\n';
    for (const Reason& reason : answer.reasons) {
        console.out << fmt::format("  {:<12} {}\n", reason.step ? "step " + with_commas(*reason.step) : "",
                                   reason.text);
    }
    return exit_done;
}

}  // namespace

Command why_command() {
    return {"why",
            "Say why a cell was, or was not, filled",
            {{"TRACE", "", "A .fill or .jsonl file"},
             {"--at", "X,Y", "The cell's column and row; default 0,0"},
             Option::json()},
            say_why};
}

}  // namespace fillscope::cli
