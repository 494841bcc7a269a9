#include "fillscope/judging/report/gradebook.hpp"

#include <fmt/format.h>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/report/sentences.hpp"
#include "fillscope/tasks/drawing.hpp"

namespace fillscope::judging {
namespace {

constexpr std::size_t longest_csv_field = 4000;

std::string xml_lines(std::string_view text) {
    std::string escaped;
    for (const std::string& line : split_lines(text)) escaped += xml_text(line) + '\n';
    return escaped;
}

std::string junit_failure(const Verdict& verdict) {
    std::string text = panels_as_text(panels_of(*verdict.task, *verdict.counterexample), "");
    for (const PlacedFinding& finding : verdict.findings)
        text += fmt::format("{}\n{}\n", heading_of(finding), finding.message);
    if (verdict.mend) text += verdict.mend->summary;
    return fmt::format("    <failure message=\"{}\">\n{}</failure>\n", xml_text(gist_of(verdict)),
                       xml_lines(text));
}

}  // namespace

std::string verdicts_as_csv(std::span<const Verdict> verdicts) {
    // Without that mark, Excel takes the text for the old code page.
    std::string csv = on_windows ? "\xEF\xBB\xBF" : "";
    csv += "file,task,function,verdict,boards,group,board,expected,got,finding,mend,summary,cells\r\n";
    const std::vector<int> numbers = board_numbers(verdicts);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        const auto& example = verdict.counterexample;
        std::vector<std::string> fields{
            verdict.file, verdict.task ? verdict.task->name : "", verdict.function,
            std::string(result_names[verdict.result]), std::to_string(verdict.boards),
            example ? std::to_string(numbers[index]) : "",
            // In brackets, or a spreadsheet would read "1 / 1" as a date.
            example ? "[" + input_as_line(*verdict.task, example->trial().input) + "]" : "",
            example ? example->trial().expected : "", example ? example->got.answer : "",
            verdict.findings.empty() ? "" : verdict.findings.front().kind,
            verdict.mend ? verdict.mend->summary : "",
            fmt::format("{}{}{}", gist_of(verdict), verdict.notes.empty() ? "" : " ",
                        fmt::join(verdict.notes, " ")),
            std::string(verdict.spelling ? tasks::spelling_names[*verdict.spelling] : "")};
        for (std::string& field : fields) field = csv_field(shortened(field, longest_csv_field));
        csv += fmt::format("{}\r\n", fmt::join(fields, ","));
    }
    return csv;
}

std::string verdicts_as_junit(std::span<const Verdict> verdicts) {
    const std::string totals =
        fmt::format(R"(name="fillscope judge" tests="{}" failures="{}" errors="{}")", verdicts.size(),
                    std::ranges::count(verdicts, Result::Failed, &Verdict::result),
                    std::ranges::count(verdicts, Result::Error, &Verdict::result));
    std::string xml = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n", totals);
    for (const Verdict& verdict : verdicts) {
        xml += fmt::format("  <testcase name=\"{0}\" file=\"{0}\" classname=\"{1}\">\n",
                           xml_text(verdict.file), xml_text(verdict.task ? verdict.task->name : "unknown"));
        if (verdict.result == Result::Failed) xml += junit_failure(verdict);
        if (verdict.result == Result::Error)
            xml += fmt::format("    <error message=\"{}\"/>\n", xml_text(gist_of(verdict)));
        if (!verdict.notes.empty())
            xml += fmt::format("    <system-out>{}</system-out>\n",
                               xml_text(fmt::format("{}", fmt::join(verdict.notes, " "))));
        xml += "  </testcase>\n";
    }
    return xml + "</testsuite>\n</testsuites>\n";
}

}  // namespace fillscope::judging
