#include "fillscope/judging/report/sentences.hpp"

#include <fmt/core.h>

#include <map>

#include "fillscope/base/text.hpp"
#include "fillscope/tasks/drawing.hpp"

namespace fillscope::judging {

std::string what_was_judged(const Verdict& verdict) {
    if (!verdict.task) return "";
    constexpr Names<tasks::Spelling, 3> phrases{"cells as numbers", "cells as texts", "rows as strings"};
    std::string text = verdict.function.empty() ? "The program" : verdict.function;
    text += ", on the task " + verdict.task->name;
    if (!verdict.task->reference.empty())
        text += " as " + verdict.task->reference.filename().string() + " answers it";
    if (verdict.spelling) text += fmt::format(", with {}", phrases[*verdict.spelling]);
    return printable(text);
}

std::string gist_of(const Verdict& verdict) {
    if (verdict.result == Result::Passed) {
        const std::string boards = counted(static_cast<std::int64_t>(verdict.boards), "board");
        if (verdict.too_deep == 0) return fmt::format("Right on all {}.", boards);
        return fmt::format("Right on {}. It ran out of stack on {} more, so it is untested there.", boards,
                           with_commas(static_cast<std::int64_t>(verdict.too_deep)));
    }
    if (verdict.result == Result::Failed) return failure_sentence(*verdict.task, *verdict.counterexample);
    const std::string file = printable(verdict.file);
    std::string cause = verdict.error.starts_with(file)
                            ? verdict.error.substr(std::min(file.size() + 2, verdict.error.size()))
                            : verdict.error;
    if (cause.starts_with("it") || cause.starts_with("line ") || cause.starts_with("no ") ||
        cause.starts_with("the "))
        cause[0] = static_cast<char>(std::toupper(cause[0]));
    return cause.ends_with('.') ? cause : cause + '.';
}

std::string tally_of(std::span<const Verdict> verdicts) {
    const auto count = [&](Result result) { return std::ranges::count(verdicts, result, &Verdict::result); };
    const std::string judged =
        fmt::format("{} passed, {} failed", count(Result::Passed), count(Result::Failed));
    return count(Result::Error) == 0
               ? judged
               : fmt::format("{}, {} could not be judged", judged, count(Result::Error));
}

std::vector<BoardHint> board_hints(const Verdict& verdict) {
    std::vector<BoardHint> hints;
    if (const auto& wrong = verdict.wrong_step; wrong && wrong->is_shown && !wrong->sentence.empty())
        hints.push_back({wrong->sentence, wrong->step});
    for (const PlacedFinding& finding : verdict.findings)
        hints.push_back(
            {(finding.certainty == Certainty::Suggested ? "Perhaps: " : "") + finding.message, finding.step});
    if (hints.empty())
        hints.push_back(
            {"Work this board by hand, then step through the run until it does something that you did not.",
             {}});
    return hints;
}

std::string line_hint(const Mend& mend) {
    return mend.removed.empty() ? fmt::format("Something is missing after line {}.", mend.line - 1)
                                : fmt::format("Look at line {}.", mend.line);
}

std::vector<std::string> changed_lines(const Mend& mend) {
    std::vector<std::string> lines;
    for (const auto& [sign, changed] : {std::pair("- ", &mend.removed), std::pair("+ ", &mend.added)}) {
        for (const std::string& line : *changed)
            lines.push_back(sign + printable(replaced(line, "\t", "    ")));
    }
    return lines;
}

std::vector<int> board_numbers(std::span<const Verdict> verdicts) {
    std::map<std::string, std::vector<std::size_t>> by_board;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        if (!verdict.counterexample) continue;
        std::string key = verdict.task->name;
        for (const tasks::Trial& trial : verdict.counterexample->calls)
            key += '\n' + input_as_line(*verdict.task, trial.input);
        by_board[key].push_back(index);
    }
    std::vector<std::vector<std::size_t>> groups;
    groups.reserve(by_board.size());
    for (auto& [key, group] : by_board) groups.push_back(std::move(group));
    std::ranges::sort(groups, {},
                      [](const auto& group) { return std::pair(-std::ssize(group), group.front()); });
    std::vector<int> numbers(verdicts.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const std::size_t index : groups[group]) numbers[index] = static_cast<int>(group) + 1;
    }
    return numbers;
}

}  // namespace fillscope::judging
