#include "cli/verdict_output.hpp"

#include <fmt/format.h>

#include <numeric>
#include <ostream>

#include "cli/json_output.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/report/sentences.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/drawing.hpp"

namespace fillscope::cli {
namespace {

using judging::Result;
using judging::Verdict;

/// Answers stay as the program wrote them, since parsing would round a huge number.
void print_counterexample_json(const Verdict& verdict, std::ostream& out) {
    const tasks::Counterexample& example = *verdict.counterexample;
    const auto arguments = [&](const tasks::Trial& trial) {
        return arguments_json(*verdict.task, trial.input, verdict.spelling.value_or(tasks::Spelling::Texts));
    };
    const bool has_answer = example.got.kind == tasks::Reply::Kind::Answered;
    JsonObject json(out);
    json.raw("arguments", arguments(example.trial()));
    json.raw("expected", tasks::well_formed(example.trial().expected));
    json.raw("got", has_answer ? example.got.answer : "null");
    json.raw("trouble", has_answer ? "null" : json_string(example.got.trouble));
    json.raw("fewest", example.smallness == tasks::Smallness::Fewest ? "true" : "false");
    if (!example.earlier().empty()) json.list("after", example.earlier(), arguments);
    json.close("");
}

void print_verdict_json(const Verdict& verdict, std::ostream& out) {
    JsonObject json(out);
    json.fields({{"file", verdict.file},
                 {"task", verdict.task ? Json(verdict.task->name) : Json()},
                 {"function", verdict.function.empty() ? Json() : Json(verdict.function)},
                 {"cells", verdict.spelling ? Json(tasks::spelling_names[*verdict.spelling]) : Json()},
                 {"verdict", judging::result_names[verdict.result]}});
    if (verdict.result == Result::Error) json.text("error", verdict.error);
    json.fields({{"boards", verdict.boards}, {"notes", verdict.notes}});
    if (verdict.counterexample) {
        print_counterexample_json(verdict, json.key("counterexample"));
    } else {
        json.raw("counterexample", "null");
    }
    const auto& mend = verdict.mend;
    json.fields(
        {{"findings", findings_json(verdict.findings)},
         {"mend",
          mend ? Json{{"line", mend->line}, {"summary", mend->summary}, {"source", mend->source}} : Json()}});
    json.close("");
}

void print_failure(const Verdict& verdict, const std::string& command, std::ostream& out) {
    const tasks::Counterexample& example = *verdict.counterexample;
    out << fmt::format("\n{}{}\n  {}\n", verdict.mend ? "  Hint 1, the board:\n" : "",
                       panels_as_text(panels_of(*verdict.task, example), "   "), smallness_sentence(example));
    for (const PlacedFinding& finding : verdict.findings)
        out << fmt::format("\n  {}\n    {}\n", heading_of(finding), finding.message);
    if (const auto& wrong = verdict.wrong_step) {
        out << '\n' << (wrong->sentence.empty() ? "" : "  " + wrong->sentence + '\n');
        out << fmt::format(
            "  {}\n  {}\n",
            wrong->is_shown ? "To open it where it first goes wrong:" : "To step back from its end:",
            command);
    }
    if (!verdict.why_no_mend.empty()) out << "\n  " << verdict.why_no_mend << '\n';
    if (!verdict.mend) return;
    out << fmt::format(
        "\n  Hint 2, the line: {}\n  Hint 3, the edit: {} With that, it passes every board.\n    {}\n",
        line_hint(*verdict.mend), verdict.mend->summary, fmt::join(changed_lines(*verdict.mend), "\n    "));
}

void print_verdict(const Verdict& verdict, const std::string& command, std::ostream& out) {
    out << fmt::format("{}: {}. {}\n", printable(verdict.file), judging::result_names[verdict.result],
                       gist_of(verdict));
    if (verdict.result != Result::Error) out << "  " << what_was_judged(verdict) << ".\n";
    for (const std::string& note : verdict.notes) out << "  " << note << '\n';
    if (verdict.counterexample) print_failure(verdict, command, out);
}

void print_verdict_table(std::span<const Verdict> verdicts, std::span<const std::size_t> order,
                         std::span<const int> boards, std::ostream& out) {
    using Row = std::array<std::string, 7>;
    std::vector<Row> rows{{"file", "task", "function", "cells", "verdict", "board", ""}};
    for (const std::size_t index : order) {
        const Verdict& verdict = verdicts[index];
        rows.push_back({printable(verdict.file), verdict.task ? printable(verdict.task->name) : "-",
                        verdict.function.empty() ? "-" : printable(shortened(verdict.function, 30)),
                        std::string(verdict.spelling ? tasks::spelling_names[*verdict.spelling] : "-"),
                        std::string(judging::result_names[verdict.result]),
                        boards[index] > 0 ? std::to_string(boards[index]) : "",
                        shortened(gist_of(verdict), 70)});
    }
    std::array<int, std::tuple_size_v<Row>> widths{};
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], display_width(row[column]));
    }
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line.append(row[column])
                .append(static_cast<std::size_t>(widths[column] - display_width(row[column])), ' ')
                .append("  ");
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

}  // namespace

void print_verdicts_json(std::span<const Verdict> verdicts, std::ostream& out) {
    out << '[';
    for (const Verdict& verdict : verdicts)
        print_verdict_json(verdict, out << (&verdict == verdicts.data() ? "" : ",\n"));
    out << "]\n";
}

void print_verdicts(std::span<const Verdict> verdicts, std::span<const std::string> commands,
                    std::ostream& out) {
    if (verdicts.size() == 1) return print_verdict(verdicts.front(), commands.front(), out);
    const std::vector<int> boards = board_numbers(verdicts);
    std::vector<std::size_t> order(verdicts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return std::pair(verdicts[index].result, boards[index]); });
    int board = 0;
    // The table comes last, where a terminal leaves it in sight.
    for (const std::size_t index : order) {
        const Verdict& verdict = verdicts[index];
        if (verdict.result == Result::Passed && verdict.notes.empty()) continue;
        if (std::exchange(board, boards[index]) != boards[index])
            out << (board == 0 ? "== Not judged ==\n\n"
                               : fmt::format("== Board {}: {} ==\n\n", board,
                                             counted(std::ranges::count(boards, board), "file")));
        print_verdict(verdict, commands[index], out);
        out << '\n';
    }
    print_verdict_table(verdicts, order, boards, out);
    out << '\n' << tally_of(verdicts) << ".\n";
}

}  // namespace fillscope::cli
