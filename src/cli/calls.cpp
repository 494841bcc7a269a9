// fillscope calls: lists a trace's calls.
#include <fmt/format.h>

#include <iterator>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope::cli {
namespace {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

/// Prints the rows of --all as they come.
class CallPrinter {
public:
    CallPrinter(bool as_json, std::ostream& out) : as_json_(as_json), out_(out) {}

    void print(int depth, std::string_view function, const NamedTexts& arguments,
               const std::optional<std::string>& result) {
        if (!as_json_) {
            std::string listed;
            for (const auto& [name, text] : arguments)
                listed += fmt::format("{}{}={}", listed.empty() ? "" : ", ", name, text);
            out_ << fmt::format("{}\t{}\t{}\t{}\n", depth, printable(function), printable(listed),
                                printable(result.value_or("")));
            return;
        }
        JsonObject call(out_ << (std::exchange(has_rows_, true) ? ",\n" : "["));
        call.number("depth", depth);
        call.text("function", function);
        JsonObject named(call.key("arguments"));
        for (const auto& [name, text] : arguments) named.text(name, text);
        named.close("");
        call.raw("result", result ? json_string(*result) : "null");
        call.close("");
    }

    void finish() { out_ << (!as_json_ ? "" : has_rows_ ? "]\n" : "[]\n"); }

private:
    bool as_json_;
    bool has_rows_ = false;
    std::ostream& out_;
};

void list_program_calls(const Trace& trace, CallPrinter& printer) {
    const ProgramHistory& history = trace.program();
    const std::span<const Invocation> calls = history.invocations();
    // Results are read in a pass of their own, since each pass is quick only while it goes forwards.
    Values values(trace), results_values(trace);
    std::vector<std::optional<std::string>> results(calls.size());
    for (const Note& note : history.notes()) {
        if (note.kind == NoteKind::Result)
            results[note.subject] = results_values.text(note.value, note.event + 1);
    }
    std::vector<int> depths(calls.size());
    for (InvocationId id = 1; id < calls.size(); ++id) {
        const Function& function = trace.header().functions[calls[id].function];
        depths[id] = depths[calls[id].caller] + (function.is_top_level ? 0 : 1);
        if (function.is_top_level || calls[id].origin != id) continue;
        NamedTexts arguments;
        for (const auto& [name, value, key] : values.arguments(id))
            arguments.emplace_back(name, values.text(value, calls[id].from));
        printer.print(depths[id], function.name, arguments, results[id]);
    }
}

/// A trace without frames knows only each call's cell.
void list_cell_calls(const Trace& trace, CallPrinter& printer) {
    trace.for_each([&](const Event& call, const Position& after) {
        if (call.kind != EventKind::Call) return;
        const TextId result = call_at(trace, after, after.depth).result;
        printer.print(after.depth, trace.header().functions[call.subject].name,
                      {{"x", std::to_string(call.cell.x)}, {"y", std::to_string(call.cell.y)}},
                      result == no_text ? std::nullopt : std::optional(std::string(trace.text(result))));
    });
}

void list_counted_calls(const Trace& trace, bool as_json, Console& console) {
    const std::vector<Outcome> outcomes = call_outcomes(trace);
    const auto place = [&](int number) {
        return trace.header().calls_have_cells ? std::to_string(number) : as_json ? "null" : "-";
    };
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
                           names[call.subject], place(call.cell.x), place(call.cell.y), outcome);
        } else {
            fmt::format_to(out, "{}\t{}\t{}\t{}\t{}\n", after.depth, names[call.subject], place(call.cell.x),
                           place(call.cell.y), outcome);
        }
        if (lines.size() > (1U << 16)) console.out << std::exchange(lines, "");
    });
    console.out << lines << (as_json ? "]\n" : "");
}

int list_calls(const Arguments& arguments, Console& console) {
    const Trace trace = load_trace(arguments.text("TRACE"), console);
    if (!arguments.has("--all")) {
        list_counted_calls(trace, arguments.has("--json"), console);
        return exit_done;
    }
    CallPrinter printer(arguments.has("--json"), console.out);
    (trace.header().has_frames ? list_program_calls : list_cell_calls)(trace, printer);
    printer.finish();
    return exit_done;
}

}  // namespace

Command calls_command() {
    return {
        "calls",
        "List a trace's calls: depth, function, x, y, outcome",
        {{"TRACE", "", "A .fill or .jsonl file"},
         Option::flag("--all", "Every call of a program's own functions: depth, function, arguments, result"),
         Option::json()},
        list_calls};
}

}  // namespace fillscope::cli
