// fillscope check: finds the classic faults in programs and traces.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "cli/recording_options.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/guard.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::cli {
namespace {

/// All that is kept of one file, so that a class's traces are never in memory together.
struct FileReport {
    std::string file;
    std::string error;  ///< Why it could not be checked, or empty.
    Ending ending = Ending::Finished;
    std::string ending_message;
    std::vector<std::string> notes;
    std::uint32_t calls = 0;
    int deepest = 0;
    std::optional<FillTotals> fill;
    std::optional<std::string> result;
    std::vector<PlacedFinding> findings;
    std::vector<std::string> facts;
    std::string ending_place;  ///< The line, quoted, if it is known.

    bool failed() const { return !error.empty(); }
    bool proves_a_fault() const {
        return std::ranges::count(findings, Certainty::Proved, &Finding::certainty) > 0;
    }
};

Trace recorded_or_opened(const std::string& file, RecordRequest request, Console& console) {
    if (!looks_like_program(file)) return load_trace(file, console);
    request.program = file;
    Console quiet{console.out, console.err};  // A progress line would run into the program's prompts.
    ProgressLine progress(request.is_attended ? quiet : console, "Recording");
    return record_until_interrupted(request, progress);
}

std::string place_of_ending(const Header& header) {
    if (header.line(header.ending_site) == 0) return "";
    return line_name(header, header.ending_site) + ": " + quoted_line(header, header.ending_site);
}

FileReport report_on(const std::string& file, const RecordRequest& request, const Arguments& arguments,
                     Console& console) {
    try {
        const Trace trace = recorded_or_opened(file, request, console);
        const Header& header = trace.header();
        save_if_asked(trace, arguments, console);
        ProgressLine progress(console, "Checking");
        std::vector<PlacedFinding> findings = placed_findings(trace, file, progress);
        Account account =
            findings.empty() ? account_of(trace, progress) : Account{fill_totals(trace, progress)};
        return {file,
                "",
                header.ending,
                header.ending_message,
                recording_sentences(header),
                trace.calls(),
                trace.deepest(),
                std::move(account.fill),
                result_of(header),
                std::move(findings),
                std::move(account.facts),
                place_of_ending(header)};
    } catch (const std::exception& failure) {
        const std::string error = describe_failure(failure);
        console.err << "fillscope: " << error << '\n';
        return {file, error};
    }
}

Json report_json(const FileReport& report) {
    Json json = report.failed() ? Json{{"file", report.file},
                                       {"ending", nullptr},
                                       {"calls", nullptr},
                                       {"deepest", nullptr},
                                       {"error", report.error}}
                                : Json{{"file", report.file},
                                       {"ending", ending_names[report.ending]},
                                       {"message", report.ending_message},
                                       {"calls", report.calls},
                                       {"deepest", report.deepest}};
    json.update({{"fill", fill_json(report.fill)},
                 {"result", or_null(report.result)},
                 {"notes", report.notes},
                 {"facts", report.facts},
                 {"findings", findings_json(report.findings)}});
    return json;
}

void print_report_table(const std::vector<FileReport>& reports, Console& console) {
    int width = 4;
    for (const FileReport& report : reports) width = std::max(width, display_width(printable(report.file)));
    const auto print_row = [&](const std::string& file, std::string_view ending, std::string_view calls,
                               std::string_view deepest, std::string_view findings) {
        const std::string padding(static_cast<std::size_t>(width - display_width(file)), ' ');
        console.out << fmt::format("{}{}  {:<14}  {:>10}  {:>9}  {}\n", file, padding, ending, calls, deepest,
                                   findings);
    };
    print_row("file", "ending", "calls", "deepest", "findings");
    for (const FileReport& report : reports) {
        if (report.failed()) {
            print_row(printable(report.file), "-", "-", "-", "could not be checked");
            continue;
        }
        std::string kinds;
        for (const Finding& finding : report.findings) {
            kinds += (kinds.empty() ? "" : ", ") + finding.kind +
                     (finding.certainty == Certainty::Suggested ? " (suggested)" : "");
        }
        print_row(printable(report.file), ending_names[report.ending], with_commas(report.calls),
                  with_commas(report.deepest), kinds.empty() ? "none known" : kinds);
    }
}

void print_report_details(const FileReport& report, bool is_alone, Console& console) {
    if (report.failed()) return;
    for (const PlacedFinding& finding : report.findings)
        console.out << fmt::format("\n{}\n  {}\n", heading_of(finding), finding.message);
    if (report.findings.empty())
        console.out << fmt::format("\n{}: no known fault in this run{}\n", printable(report.file),
                                   report.ending == Ending::Finished ? "" : ", though it did not finish");
    const auto say = [&](std::string_view sentence) { console.out << "  " << printable(sentence) << '\n'; };
    for (const std::string& note : is_alone ? std::vector<std::string>{} : report.notes) say(note);
    for (const std::string& fact : report.facts) say(fact);
    if (report.result) say("The call gave " + *report.result);
    if (!report.findings.empty() || report.ending == Ending::Finished) return;
    say("It did not finish: " + report.ending_message);
    if (!report.ending_place.empty()) say("That was on " + report.ending_place);
}

int check_files(const Arguments& arguments, Console& console) {
    const std::vector<std::string> files = arguments.all("FILE");
    if (files.size() > 1 && arguments.has("--output"))
        throw InputError("--output", "this takes the trace of one file only");
    RecordRequest request = recording_request(arguments);
    // Among several, the first would use up the input, and Ctrl+C should stop them all.
    if (files.size() == 1) {
        request.input = ProgramInput::Ours;
        request.is_attended = console.is_attended;
        request.output = console.is_attended ? ProgramOutput::OnceItWaits : ProgramOutput::Hidden;
        request.conversation = std::make_shared<Conversation>();
    }
    std::vector<FileReport> reports;
    reports.reserve(files.size());
    for (const std::string& file : files) reports.push_back(report_on(file, request, arguments, console));

    if (arguments.has("--json")) {
        for (const FileReport& report : reports)
            console.out << (&report == reports.data() ? "[" : ",\n") << json_text(report_json(report));
        console.out << "]\n";
    } else if (reports.size() > 1 || !reports.front().failed()) {
        const bool is_alone = reports.size() == 1;
        if (is_alone && !reports.front().notes.empty())
            console.out << fmt::format("{}\n\n", fmt::join(reports.front().notes, "\n"));
        print_report_table(reports, console);
        for (const FileReport& report : reports) print_report_details(report, is_alone, console);
    }
    if (std::ranges::any_of(reports, &FileReport::failed)) return exit_bad_input;
    return std::ranges::any_of(reports, &FileReport::proves_a_fault) ? exit_found : exit_done;
}

}  // namespace

Command check_command() {
    return {"check", "Find the classic faults in programs, which it runs, or in traces",
            recording_options({"FILE", "", "Programs (.py, .js and the like) or traces (.fill, .jsonl)",
                               Option::Takes::Many}),
            check_files, true};
}

}  // namespace fillscope::cli
