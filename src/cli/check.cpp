// fillscope check: finds the classic faults in programs and traces.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "cli/recording_options.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::cli {
namespace {

/// All that is kept of one file, so that a class's traces are never in memory together.
struct FileReport {
    std::string file;
    std::string error;  ///< Why it could not be checked, or empty.
    Ending ending = Ending::Finished;
    std::string ending_message;
    std::string chosen;
    std::uint32_t calls = 0;
    int deepest = 0;
    std::vector<Finding> findings;

    bool failed() const { return !error.empty(); }
    bool proves_a_fault() const {
        return std::ranges::count(findings, Certainty::Proved, &Finding::certainty) > 0;
    }
};

Recording recorded_or_opened(const std::string& file, RecordRequest request, Console& console) {
    if (!looks_like_program(file)) return {load_trace(file, console), ""};
    request.program = file;
    ProgressLine progress(console, "Recording");
    return record_until_interrupted(request, progress);
}

FileReport report_on(const std::string& file, const RecordRequest& request, const Arguments& arguments,
                     Console& console) {
    try {
        const auto [trace, chosen] = recorded_or_opened(file, request, console);
        save_if_asked(trace, arguments, console);
        ProgressLine progress(console, "Checking");
        return {file,
                "",
                trace.header().ending,
                trace.header().ending_message,
                chosen,
                trace.calls(),
                trace.deepest(),
                diagnose(trace, progress)};
    } catch (const std::exception& failure) {
        const std::string error = describe_failure(failure);
        console.err << "fillscope: " << error << '\n';
        return {file, error};
    }
}

std::string finding_as_json(const Finding& finding) {
    return fmt::format(R"({{"kind":{},"certainty":{},"line":{},"step":{},"cell":{},"message":{}}})",
                       json_string(finding.kind), json_string(certainty_names[finding.certainty]),
                       finding.line > 0 ? std::to_string(finding.line) : "null", finding.step,
                       json_point(finding.cell), json_string(finding.message));
}

void print_reports_json(const std::vector<FileReport>& reports, Console& console) {
    console.out << '[';
    for (const FileReport& report : reports) {
        JsonObject json(console.out);
        json.text("file", report.file);
        if (report.failed()) {
            for (const char* unknown : {"ending", "calls", "deepest"}) json.raw(unknown, "null");
            json.text("error", report.error);
        } else {
            json.text("ending", ending_names[report.ending]);
            json.number("calls", report.calls);
            json.number("deepest", report.deepest);
        }
        json.list("findings", report.findings, finding_as_json);
        json.close(&report == &reports.back() ? "" : ",\n");
    }
    console.out << "]\n";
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
                  with_commas(report.deepest), kinds.empty() ? "none" : kinds);
    }
}

void print_report_details(const FileReport& report, Console& console) {
    const std::string file = printable(report.file);
    for (const Finding& finding : report.findings) {
        console.out << fmt::format("\n{}{}: {} ({}), at step {}\n  {}\n", file,
                                   finding.line > 0 ? fmt::format(":{}", finding.line) : "", finding.kind,
                                   certainty_names[finding.certainty], with_commas(finding.step),
                                   finding.message);
    }
    if (report.findings.empty() && report.ending != Ending::Finished) {
        console.out << fmt::format("\n{}: no known fault explains how it ended\n  {}\n", file,
                                   printable(report.ending_message));
    }
}

int check_files(const Arguments& arguments, Console& console) {
    const std::vector<std::string> files = arguments.all("FILE");
    if (files.size() > 1 && arguments.has("--output"))
        throw InputError("--output", "this takes the trace of one file only");
    RecordRequest request = recording_request(arguments);
    request.reads_input = files.size() == 1;  // Among several, the first would use it all up.
    std::vector<FileReport> reports;
    reports.reserve(files.size());
    for (const std::string& file : files) reports.push_back(report_on(file, request, arguments, console));

    if (arguments.has("--json")) {
        print_reports_json(reports, console);
    } else if (reports.size() > 1 || !reports.front().failed()) {
        if (reports.size() == 1 && !reports.front().chosen.empty())
            console.out << reports.front().chosen << "\n\n";
        print_report_table(reports, console);
        for (const FileReport& report : reports) print_report_details(report, console);
    }
    if (std::ranges::any_of(reports, &FileReport::failed)) return exit_bad_input;
    return std::ranges::any_of(reports, &FileReport::proves_a_fault) ? exit_found : exit_done;
}

}  // namespace

Command check_command() {
    return {
        "check", "Find the classic faults in programs, which it runs, or in traces",
        recording_options({"FILE", "", "Programs (.py, .js) or traces (.fill, .jsonl)", Option::Takes::Many}),
        check_files};
}

}  // namespace fillscope::cli
