#include "fillscope/judging/report/pages.hpp"

#include <fmt/format.h>

#include <set>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/page.hpp"
#include "fillscope/judging/report/sentences.hpp"
#include "fillscope/tasks/drawing.hpp"

namespace fillscope::judging {
namespace {

/// Enough for a small board, and a class's pages stay small enough to send.
constexpr int most_report_steps = 2000;

std::string element(std::string_view tag, std::string_view text, std::string_view style = "") {
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag, style.empty() ? "" : fmt::format(" class=\"{}\"", style),
                       xml_text(text));
}

/// A mend's summary quotes code between its first and last backtick.
std::string summary_html(const Mend& mend) {
    std::string html = xml_text(mend.summary);
    if (html.find('`') != html.rfind('`'))
        html.replace(html.rfind('`'), 1, "</code>").replace(html.find('`'), 1, "<code>");
    return html;
}

std::string badge(Result result) {
    return element("span", result == Result::Error ? "not judged" : result_names[result],
                   fmt::format("badge {}", result_names[result]));
}

std::string panels_html(const std::vector<tasks::Panel>& panels, const tasks::Task& task) {
    std::string html = "<div class=\"panels\">\n";
    for (const tasks::Panel& panel : panels) {
        html += fmt::format("<figure class=\"{}\">{}<table class=\"cells\">", xml_text(panel.title),
                            element("figcaption", panel.title));
        for (const Point at : panel.cells.points()) {
            const bool is_marked = std::ranges::count(panel.marked, at) > 0;
            html += (at.x == 0 ? "<tr>" : "") +
                    element("td", panel.cells[at],
                            fmt::format("{} {}", panel.cells[at] == task.cells[0] ? "plain" : "set",
                                        is_marked ? "marked" : ""));
        }
        html += "</table>";
        for (const std::string& line : panel.lines)
            html += element("div", line, panel.cells.size().area() > 0 ? "soft" : "answer");
        html += "</figure>\n";
    }
    return html + "</div>\n";
}

std::string folded(std::string_view title, const std::string& html) {
    return fmt::format("<details>{}{}</details>\n", element("summary", title), html);
}

std::string step_button(Step step) {
    return fmt::format("<p><button data-step=\"{0}\">Go to step {0}</button></p>\n", step);
}

std::string hints_html(const Verdict& verdict) {
    std::string on_the_board;
    for (const auto& [text, step] : board_hints(verdict))
        on_the_board += element("p", text) + (step ? step_button(*step) : "");
    std::string html = folded("Hint 1: the board", on_the_board);
    if (!verdict.mend)
        return html + (verdict.why_no_mend.empty() ? "" : element("p", verdict.why_no_mend, "soft"));

    std::string edit =
        "<p>" + summary_html(*verdict.mend) + " With that, it passes every board.</p><div class=\"change\">";
    for (const std::string& line : changed_lines(*verdict.mend))
        edit += element("div", line, line[0] == '-' ? "removed" : "added");
    return html + folded("Hint 2: the line", element("p", line_hint(*verdict.mend))) +
           folded("Hint 3: the edit", edit + "</div>");
}

std::string index_row(const Verdict& verdict, const std::string& name) {
    std::string more;
    for (const std::string& note : verdict.notes) more += element("div", note, "soft");
    if (verdict.mend) more += "<div class=\"soft\">" + summary_html(*verdict.mend) + "</div>";
    return fmt::format("<tr><td><a href=\"{}\">{}</a></td><td>{}</td><td>{}{}</td></tr>\n", xml_text(name),
                       xml_text(verdict.file), badge(verdict.result), xml_text(gist_of(verdict)), more);
}

}  // namespace

std::vector<std::string> page_names(std::span<const std::string> files) {
    constexpr std::size_t longest_name = 50;
    std::string_view shared = files.empty() ? "" : std::string_view(files.front());
    for (const std::string& file : files) shared = {shared.begin(), std::ranges::mismatch(shared, file).in1};
    const std::size_t folder = shared.find_last_of(on_windows ? "/\\" : "/") + 1;

    std::vector<std::string> names;
    std::set<std::string> taken{index_page_name};
    for (const std::string& file : files) {
        std::string stem = replaced(
            shortened(printable(std::filesystem::path(file.substr(folder)).replace_extension().string()),
                      longest_name),
            "…", "");
        // Whatever means something in a link or on some file system.
        std::ranges::replace_if(
            stem, [](unsigned char each) { return each < 0x80 && std::isalnum(each) == 0 && each != '_'; },
            '-');
        stem.erase(0, stem.find_first_not_of('-'));
        if (stem.empty()) stem = "page";
        std::string name = stem + ".html";
        for (int again = 2; !taken.insert(lowercase(name)).second; ++again)
            name = fmt::format("{}-{}.html", stem, again);
        names.push_back(std::move(name));
    }
    return names;
}

std::string verdict_page(const Verdict& verdict, const Trace* trace) {
    const std::string title = std::filesystem::path(verdict.file).filename().string();
    std::string html = fmt::format("<header>{}{}</header>\n{}", element("h1", title), badge(verdict.result),
                                   element("p", what_was_judged(verdict), "soft"));
    if (verdict.task && !verdict.task->statement.empty()) {
        std::string paragraphs;
        for (const std::string& line : split_lines(verdict.task->statement)) paragraphs += element("p", line);
        html += folded("The task", paragraphs);
    }
    html += "<section>" + element("p", gist_of(verdict), "gist");
    if (const auto& example = verdict.counterexample)
        html += panels_html(panels_of(*verdict.task, *example), *verdict.task) +
                element("p", smallness_sentence(*example), "soft");
    for (const std::string& note : verdict.notes) html += element("p", note, "soft");
    html += "</section>\n";
    if (verdict.counterexample) html += hints_html(verdict);
    ExportOptions options;
    if (trace != nullptr) {
        for (const Finding& finding : verdict.findings) options.kept_steps.push_back(finding.step);
        options.kept_steps.push_back(verdict.wrong_step->step);
        options.page_steps = most_report_steps;
        Progress progress;
        html += element("h2", "The run on this board") + stepper_of(*trace, options, progress).html;
    }
    return page_of(title, html, options);
}

std::string index_page(std::span<const Verdict> verdicts, std::span<const std::string> names) {
    const std::vector<int> numbers = board_numbers(verdicts);
    std::string html = fmt::format("<header>{}</header>\n{}", element("h1", "Verdicts"),
                                   element("p", tally_of(verdicts) + ".", "gist"));
    const auto add_section = [&](std::string_view title, const auto& belongs) {
        std::string rows, board;
        for (std::size_t index = 0; index < verdicts.size(); ++index) {
            const Verdict& verdict = verdicts[index];
            if (!belongs(index)) continue;
            if (rows.empty() && verdict.counterexample) {
                std::vector<tasks::Panel> panels = panels_of(*verdict.task, *verdict.counterexample);
                panels.pop_back();
                board = panels_html(panels, *verdict.task);
            }
            rows += index_row(verdict, names[index]);
        }
        if (!rows.empty())
            html += fmt::format("{}<section>{}<table class=\"files\">\n{}</table></section>\n",
                                element("h2", title), board, rows);
    };
    for (int number = 1; number <= (numbers.empty() ? 0 : std::ranges::max(numbers)); ++number) {
        const auto count = std::ranges::count(numbers, number);
        add_section(fmt::format("Board {}: {} {} on it", number, counted(count, "file"),
                                count == 1 ? "fails" : "fail"),
                    [&](std::size_t index) { return numbers[index] == number; });
    }
    add_section("Not judged", [&](std::size_t index) { return verdicts[index].result == Result::Error; });
    add_section("Passed", [&](std::size_t index) { return verdicts[index].result == Result::Passed; });
    return page_of("Verdicts", html, {});
}

}  // namespace fillscope::judging
