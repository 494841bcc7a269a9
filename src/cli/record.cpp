// fillscope record: runs a user's program and records it.
#include <ostream>

#include "cli/progress_line.hpp"
#include "cli/recording_options.hpp"
#include "fillscope/replay/text_view.hpp"

namespace fillscope::cli {
namespace {

void print_recording_json(const Trace& trace, Progress& progress, Console& console) {
    const Header& header = trace.header();
    std::vector<std::string> counted_functions;
    for (const Function& function : header.functions) {
        if (!function.is_helper) counted_functions.push_back(function.name);
    }
    JsonObject json(console.out);
    json.totals(trace);
    json.fields({{"message", header.ending_message},
                 {"chosen", header.note(chosen_note)},
                 {"notes", recording_sentences(header)},
                 {"functions", counted_functions},
                 {"fill", fill_json(fill_totals(trace, progress))},
                 {"result", or_null(result_of(header))}});
    json.close();
}

int record_users_program(const Arguments& arguments, Console& console) {
    const bool as_json = arguments.has("--json");
    RecordRequest request = recording_request(arguments);
    request.program = arguments.text("PROGRAM");
    request.output =
        as_json || console.is_output_taken ? ProgramOutput::OnStandardError : ProgramOutput::Shown;
    request.input = ProgramInput::Ours;
    request.is_attended = console.is_attended;
    request.conversation = std::make_shared<Conversation>();
    Progress progress;  // No progress line, which would run into what the program prints.
    const Trace trace = record_until_interrupted(request, progress);
    save_if_asked(trace, arguments, console);
    if (as_json) {
        print_recording_json(trace, progress, console);
        return exit_done;
    }
    // Standard output is the program's own, just as it would be alone.
    for (const std::string& sentence : recording_sentences(trace.header())) console.err << sentence << '\n';
    console.err << totals_as_text(trace) << '\n';
    return exit_done;
}

}  // namespace

Command record_command() {
    return {
        "record", "Run a program, with your rights, and record it",
        recording_options({"PROGRAM", "", "A .py, .ipynb, .js, .ts, .c, .cpp or .java file, or the like"}),
        record_users_program, true};
}

}  // namespace fillscope::cli
