// The programs in faults/ give what expected.tsv says, and a part of a trace proves no more than the whole.
#include <set>

#include "capture/expected.hpp"
#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::test {
namespace {

/// node puts it in its warnings.
std::string without_process_number(std::string text) {
    if (const std::size_t at = text.find("(node:"); at != std::string::npos)
        text.erase(at, text.find(')', at) - at);
    return text;
}

/// `arguments` is empty, or one option with its value.
RecordRequest request_for(const std::string& program, const std::string& arguments) {
    RecordRequest request{
        .program = program, .timeout_seconds = 600, .interpreter = interpreter_for(program)};
    const std::string option = arguments.substr(0, arguments.find(' '));
    const std::string value = replaced(std::string(trimmed(arguments.substr(option.size()))), "'", "");
    if (option == "--") {
        request.arguments = {value};
    } else if (option == "--call") {
        request.call = value;
    } else if (option == "--timeout") {
        request.timeout_seconds = std::stod(value);
        request.log_limit = 6 << 20;  // Or the size of an endless run would depend on the machine.
    } else {
        REQUIRE(option.empty());
    }
    return request;
}

Trace trace_of_fault(const std::string& program, const std::string& arguments) {
    Progress progress;
    if (!looks_like_program(program)) return open_trace(program, progress);
    return record_program(request_for(program, arguments), progress);
}

Expected columns_of(const Trace& trace) {
    Progress progress;
    const auto fill = fill_totals(trace, progress);
    const std::vector<Finding> findings = diagnose(trace, progress);
    return {
        {"board", fill ? std::to_string(fill->size.width) + "x" + std::to_string(fill->size.height) : "none"},
        {"filled", fill ? std::to_string(fill->filled) : "none"},
        {"finding", findings.empty() ? "none" : findings.front().kind},
        {"line", findings.empty() ? "none" : std::to_string(findings.front().line)}};
}

/// A line for each column that is not as expected.
std::string differences(const Trace& trace, const Expected& row) {
    std::string lines;
    for (const auto& [column, value] : columns_of(trace)) {
        if (!allows(row.at(column), value)) lines.append(column).append(" is " + value + '\n');
    }
    return lines;
}

/// On a busy machine a row's timeout may come too soon, so it grows until the row holds.
Trace trace_of_row(const std::string& program, const Expected& row) {
    if (!row.at("arguments").starts_with("--timeout")) return trace_of_fault(program, row.at("arguments"));
    Progress progress;
    RecordRequest request = request_for(program, row.at("arguments"));
    for (double seconds = request.timeout_seconds.value_or(1); seconds < 30; seconds *= 4) {
        std::optional<Trace> trace;
        error_of([&] { trace = record_program(request, progress); });
        if (trace && differences(*trace, row).empty()) return std::move(*trace);
        request.timeout_seconds = 4 * seconds;
    }
    return record_program(request, progress);
}

std::set<std::string> proved_by(const Trace& trace) {
    Progress progress;
    std::set<std::string> kinds;
    for (const Finding& finding : diagnose(trace, progress)) {
        if (finding.certainty == Certainty::Proved) kinds.insert(finding.kind);
    }
    return kinds;
}

/// The first lines of the text form.
std::vector<std::string> start_of_text(const Trace& trace) {
    constexpr std::size_t most_bytes = 100'000;
    Progress progress;
    std::string text;
    try {
        const auto keep = [&](std::string_view part) {
            text += part.substr(0, most_bytes - text.size());
            if (text.size() == most_bytes) throw Cancelled();
        };
        write_text_trace(trace, keep, progress);
    } catch (const Cancelled&) {
        text.resize(text.rfind('\n') + 1);
    }
    return split_lines(text);
}

#ifdef FILLSCOPE_SANITIZED
constexpr int cut_after_each = 20;
#else
constexpr int cut_after_each = 200;
#endif

/// Cuts after each of the first events, and ever more thinly after those, since each cut is read anew.
void check_cuts(const Trace& whole) {
    const std::set<std::string> proved = proved_by(whole);
    std::string text;
    int events = 0;
    int next_cut = 1;
    for (const std::string& line : start_of_text(whole)) {
        text += line + '\n';
        const auto is_event = [&](std::string_view kind) {
            return line.starts_with(R"({"event":")" + std::string(kind));
        };
        if (std::ranges::none_of(event_kind_names.words, is_event) || ++events < next_cut) continue;
        next_cut = events < cut_after_each ? events + 1 : events + events / 4;
        Progress progress;
        Source source("cut", text);
        const std::set<std::string> proved_by_part = proved_by(open_trace(source, progress));
        CAPTURE(events, line, proved, proved_by_part);
        REQUIRE(std::ranges::includes(proved, proved_by_part));
    }
}

void check_prints_as_alone(const std::string& program, const Trace& trace, const Expected& row) {
    const bool runs_by_itself = trace.header().note(call_note).empty() && !program.ends_with(".ipynb") &&
                                !program.starts_with("test_");
    const Ending ending = trace.header().ending;
    if (row.at("finding") == "none" && !row.at("arguments").starts_with("--timeout"))
        CHECK(ending != Ending::Limit);
    if ((ending != Ending::Finished && ending != Ending::Exception) || !runs_by_itself) return;
    const RecordRequest request = request_for(program, row.at("arguments"));
    std::vector<std::string> words{request.interpreter, program};
    words.insert(words.end(), request.arguments.begin(), request.arguments.end());
    const Ran alone = run_process(words);
    if (ending == Ending::Exception) {
        CHECK(alone.status != 0);
    } else {
        CHECK(without_process_number(output_of(trace)) == without_process_number(alone.out + alone.err));
    }
}

/// These cannot run alone on an earlier one either.
bool needs_later_interpreter(const std::string& file) {
    return (file == "uses_bisect.py" && !has_version("python", "3.10")) ||
           (file == "modules/attr.mjs" && !has_version("node", "18.20")) ||
           (file == "modules/dirname.mjs" && !has_version("node", "20.11"));
}

std::string expected_refusal(const std::string& file) {
    if (file == "browser/field.js") return "it is a web page's script";
    if (file == "typed.ts" && !has_version("node", "22.18")) return "TypeScript, which needs node 22.18";
    return "";
}

TEST_CASE("a walk along a list, and a list of the choices so far, are not taken for a grid and a cell") {
    for (const std::string row : {"[0, 1, 1, 1]", "[0, 1, 1, 1, 0]", "[0, 1, 1, 1, 0, 1]"}) {
        CHECK_FALSE(recorded("row.py", R"(def run(row, i):
    if not 0 <= i < len(row) or row[i] != 1:
        return 0
    row[i] = 0
    return 1 + run(row, i - 1) + run(row, i + 1)
run()" + row + ", 2)\n")
                        .has_board());
    }
    CHECK_FALSE(recorded("subsets.py", R"(def choose(items, first, chosen):
    for i in range(first, len(items)):
        chosen.append(items[i])
        choose(items, i + 1, chosen)
        chosen.pop()
choose([1, 3, 4, 5], 0, [])
)")
                    .has_board());
    for (const std::string name : {"queens.py", "queens.js"}) {
        const Trace trace = recorded(name, read_file(test_file("../gallery/" + name), 1 << 16));
        CHECK((trace.largest_size() == Size{4, 4} && !trace.header().calls_have_cells));
    }
}

TEST_CASE("a depth, a sum that is left and a peg's number are not taken for a cell") {
    const std::string program =
        GENERATE(as<std::string>{}, R"(taken = {"row": {}, "file": {}, "rise": {}, "fall": {}}
for lines in taken.values():
    for key in range(-5, 11):
        lines[key] = 0
def put(r, c, value):
    taken["row"][r] = value
    taken["file"][c] = value
    taken["rise"][r + c] = value
    taken["fall"][c - r] = value
def place(r):
    if r == 6:
        return True
    for c in range(6):
        if taken["row"][r] or taken["file"][c] or taken["rise"][r + c] or taken["fall"][c - r]:
            continue
        put(r, c, 1)
        if place(r + 1):
            return True
        put(r, c, 0)
place(0)
)",
                 R"(found = []
def ways(coins, left, paid):
    if left == 0:
        found.append(paid)
    for i in range(len(coins) if left > 0 else 0):
        ways(coins[i:], left - coins[i], paid + [coins[i]])
ways([2, 7, 6, 3, 5, 1], 9, [])
)",
                 R"(towers = [list(range(6, 0, -1)), [], []]
def carry(source, goal, count):
    if count == 1:
        towers[goal].append(towers[source][-1])
        towers[source].pop()
        return
    carry(source, 3 - source - goal, count - 1)
    carry(source, goal, 1)
    carry(3 - source - goal, goal, count - 1)
carry(0, 2, 6)
)");
    INFO(program);
    CHECK_FALSE(recorded("plain.py", program).header().calls_have_cells);
}

TEST_CASE("each fault program gives its row, prints as it does alone, and proves no more when cut") {
    const Expected row = GENERATE(from_range(expected_in(test_file("programs/faults"))));
    const std::string& file = row.at("file");
    CAPTURE(file);
    if (needs_later_interpreter(file)) {
        WARN(file << " needs a later interpreter");
        return;
    }
    const WorkingCopy copy("faults");
    const std::string program = copy.go_to(file);
    if (const std::string refusal = expected_refusal(file); !refusal.empty()) {
        const std::string error = error_of([&] { trace_of_row(program, row); });
        CAPTURE(error);
        CHECK(contains(error, refusal));
        return;
    }
    const Trace trace = trace_of_row(program, row);
    CAPTURE(said_of(trace));
    const std::string wrong = differences(trace, row);
    CAPTURE(wrong);
    CHECK(wrong.empty());
    check_prints_as_alone(program, trace, row);
    check_cuts(trace);
}

TEST_CASE("with no finding, check says what happened") {
    const auto [file, fact] = GENERATE(table<std::string, std::string>({
        {"result_dropped.py", "area(r=0, c=0) returned 1."},
        {"text_against_number.py", "It filled all 20 cells of the 5×4 board: 11 held '1', 9 held '0'."},
        {"start_outside.py", "returned False at once, on line 5, after the test on line 4"},
        {"always_true.py", "returned False at once, on line 8, after the test on line 7"},
        {"same_colour_mended.js", "returned on line 4"},
        {"queens.py", "It is a search that unmarks cells as it backs out"},
        {"three_axes.py", "it moves along three axes"},
        {"modules/strict/strings.js", "It did not finish: TypeError"},
        {"modules/strict/strings.js", "That was on line "},
    }));
    const WorkingCopy copy("faults");
    const Ran ran = run_process({FILLSCOPE_PROGRAM_PATH, "check", copy.go_to(file), "--timeout", "600"});
    CAPTURE(file, ran.out, ran.err);
    CHECK(ran.status == 0);
    CHECK(contains(ran.out, "no known fault in this run"));
    CHECK(contains(ran.out + ran.err, fact));
}

}  // namespace
}  // namespace fillscope::test
