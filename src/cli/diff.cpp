// fillscope diff: says where two traces first part, and which cells end differently.
#include "fillscope/analysis/diff.hpp"

#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"

namespace fillscope::cli {
namespace {

void print_difference_json(const Difference& difference, Console& console) {
    JsonObject json(console.out);
    json.fields({{"same", difference.same}, {"first_call", or_null(difference.first_call)}});
    json.raw("cells", json_points(difference.cells));
    json.fields(
        {{"step_a", difference.step_a}, {"step_b", difference.step_b}, {"summary", difference.summary}});
    json.close();
}

void print_parting_step(std::string_view name, const Trace& trace, Step step, Console& console) {
    Replay replay(trace);
    replay.seek(step);
    console.out << "  " << name << ", step " << with_commas(step) << ": " << printable(narrate(replay))
                << '\n';
}

void print_differing_cells(const Header& header, std::span<const Point> cells, Console& console) {
    if (cells.empty()) return;
    constexpr std::size_t most_cells = 20;
    console.out << "Filled in only one:";
    for (const Point at : cells.first(std::min(cells.size(), most_cells)))
        console.out << ' ' << header.name_of(at);
    console.out << (cells.size() > most_cells ? " … --json lists them all\n" : "\n");
}

int print_difference(const Arguments& arguments, Console& console) {
    const Trace a = load_trace(arguments.text("A"), console);
    const Trace b = load_trace(arguments.text("B"), console);
    const Difference difference = [&] {
        ProgressLine progress(console, "Comparing");
        return compare(a, b, progress);
    }();
    if (arguments.has("--json")) {
        print_difference_json(difference, console);
    } else {
        console.out << difference.summary << '\n';
        if (!difference.same) {
            print_parting_step("A", a, difference.step_a, console);
            print_parting_step("B", b, difference.step_b, console);
        }
        print_differing_cells(a.header(), difference.cells, console);
    }
    return difference.same ? exit_done : exit_found;
}

}  // namespace

Command diff_command() {
    return {"diff",
            "Say where two traces first part",
            {{"A", "", "A .fill or .jsonl file"}, {"B", "", "The trace to compare it with"}, Option::json()},
            print_difference};
}

}  // namespace fillscope::cli
