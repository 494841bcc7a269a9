#include "fillscope/tasks/drawing.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::tasks {
namespace {

constexpr std::size_t longest_shown_line = 70, most_shown_lines = 32, most_earlier_boards = 3;
constexpr int widest_drawing = 100, longest_shown_side = 100;

std::string beside_the_grid(const Task& task, const Input& input) {
    std::string text;
    if (task.has_start()) text = fmt::format("row {}, column {}", input.start.y, input.start.x);
    if (task.takes(Argument::Colour))
        text += fmt::format("{}colour {}", text.empty() ? "" : ", ", printable(task.cells[input.colour]));
    return text;
}

Panel text_panel(std::string title, std::string_view text) {
    Panel panel{std::move(title)};
    const std::vector<std::string> lines = split_lines(text);
    // What a program prints last matters most.
    const std::size_t skipped = lines.size() - std::min(lines.size(), most_shown_lines);
    if (skipped > 0) panel.lines.push_back("… " + counted(static_cast<std::int64_t>(skipped), "line"));
    for (const std::string& line : std::span(lines).subspan(skipped))
        panel.lines.push_back(printable(shortened(line, longest_shown_line)));
    if (lines.empty()) panel.lines.emplace_back("(nothing)");
    return panel;
}

Panel input_panel(const Task& task, std::string title, const Input& input) {
    if (task.reads_input()) return text_panel("input", standard_input(task, input));
    Panel panel{std::move(title), spelled_cells(task, input.grid)};
    for (std::string& cell : panel.cells.values()) cell = printable(cell);
    if (task.has_start()) panel.marked.push_back(input.start);
    if (std::string more = beside_the_grid(task, input); !more.empty())
        panel.lines.push_back(std::move(more));
    return panel;
}

Panel answer_panel(const Task& task, std::string title, const std::string& json, const std::string& quote,
                   const std::string& shown = "") {
    if (task.reads_input()) return text_panel(std::move(title), text_in(json).value_or(""));
    auto grid = task.comparison == Comparison::Grid ? grid_in(json, quote) : std::nullopt;
    if (!grid || std::max(grid->width(), grid->height()) > longest_shown_side)
        return text_panel(std::move(title), shown.empty() ? json : shown);
    for (std::string& cell : grid->values()) cell = printable(shortened(cell, 9));
    return {std::move(title), std::move(*grid)};
}

std::vector<Point> unlike_cells(const Grid<std::string>& right, const Grid<std::string>& given) {
    std::vector<Point> unlike;
    for (const Point at : Points{right.size() == given.size() ? right.size() : Size{}}) {
        if (right[at] != given[at]) unlike.push_back(at);
    }
    return unlike;
}

std::vector<std::string> lines_of(const Panel& panel) {
    std::vector<std::string> lines{" " + panel.title};
    int width = 1;
    for (const std::string& cell : panel.cells.values()) width = std::max(width, display_width(cell));
    for (const Point at : panel.cells.points()) {
        if (at.x == 0) lines.emplace_back(" ");
        const bool is_marked = std::ranges::count(panel.marked, at) > 0;
        // Marked neighbours share one pair of brackets.
        if (is_marked) lines.back().back() = lines.back().back() == ']' && at.x > 0 ? ' ' : '[';
        lines.back().append(static_cast<std::size_t>(width - display_width(panel.cells[at])), ' ');
        lines.back() += panel.cells[at] + (is_marked ? ']' : ' ');
    }
    for (const std::string& line : panel.lines) lines.push_back(" " + line);
    return lines;
}

}  // namespace

std::vector<Panel> panels_of(const Task& task, const Counterexample& example) {
    std::vector<Panel> panels;
    for (const Trial& trial : example.earlier().last(std::min(most_earlier_boards, example.earlier().size())))
        panels.push_back(input_panel(task, "after", trial.input));
    panels.push_back(input_panel(task, "board", example.trial().input));
    // Where only a number stands for a text, the grids would look the same.
    const std::string quote = grid_in(example.trial().expected) == grid_in(example.got.answer) ? "\"" : "";
    const Panel expected = answer_panel(task, "expected", example.trial().expected, quote);
    Panel got = example.got.kind == Reply::Kind::Answered
                    ? answer_panel(task, "got", example.got.answer, quote, example.got.shown)
                    : text_panel("got", "no answer");
    got.marked = unlike_cells(expected.cells, got.cells);
    panels.insert(panels.end(), {expected, got});
    return panels;
}

std::string panels_as_text(const std::vector<Panel>& panels, std::string_view indent) {
    std::string text;
    std::vector<std::string> rows;
    int used = 0;
    const auto flush = [&] {
        for (const std::string& row : rows)
            text.append(indent).append(row.substr(0, row.find_last_not_of(' ') + 1)).push_back('\n');
        rows.clear();
        used = 0;
    };
    for (const Panel& panel : panels) {
        const std::vector<std::string> lines = lines_of(panel);
        int width = 0;
        for (const std::string& line : lines) width = std::max(width, display_width(line) + 3);
        if (used > 0 && used + width > widest_drawing) flush();
        rows.resize(std::max(rows.size(), lines.size()));
        for (std::size_t row = 0; row < lines.size(); ++row)
            rows[row].append(static_cast<std::size_t>(used - display_width(rows[row])), ' ') += lines[row];
        used += width;
    }
    flush();
    return text;
}

std::string failure_sentence(const Task& task, const Counterexample& example) {
    const Reply& got = example.got;
    const std::string it =
        example.earlier().empty()
            ? "It"
            : fmt::format("After {}, it", counted(std::ssize(example.earlier()), "earlier call"));
    if (got.kind != Reply::Kind::Answered) {
        return fmt::format("{} {}{}.", it, printable(shortened(got.trouble, 200)),
                           got.line > 0 ? fmt::format(", on line {}", got.line) : "");
    }
    const std::vector<Panel> panels = panels_of(task, example);
    const Panel &given = panels.back(), &right = panels[panels.size() - 2];
    if (!given.marked.empty()) {
        const Point at = given.marked.front();
        return fmt::format("{} gives {} at row {}, column {}, which should be {}{}.", it, given.cells[at],
                           at.y, at.x, right.cells[at],
                           given.marked.size() > 1
                               ? ", and gets " + counted(std::ssize(given.marked) - 1, "more cell") + " wrong"
                               : "");
    }
    if (task.comparison == Comparison::LastNumber) {
        const auto number_in = [&](const std::string& json, std::string_view after) {
            const auto words = compared_words(task.comparison, text_in(json).value_or(""));
            return words.empty() ? "no number" : shortened(words[0], longest_shown_line).append(after);
        };
        return fmt::format("{} prints {}, and the answer is {}.", it,
                           number_in(got.answer, " as its last number"),
                           number_in(example.trial().expected, ""));
    }
    const char* gives = task.reads_input() ? "prints" : "gives";
    if (given.lines.size() != 1) return fmt::format("{} {} the wrong answer.", it, gives);
    return fmt::format("{} {} {}, and the answer is {}.", it, gives, given.lines[0],
                       right.lines.size() == 1 ? right.lines[0]
                       : task.reads_input()    ? "longer"
                                               : "a grid");
}

std::string smallness_sentence(const Counterexample& example) {
    if (example.smallness == Smallness::Unsteady)
        return "It did not fail on this board again, so its answers depend on chance or the time.";
    if (!example.earlier().empty())
        return "It passes this board alone, so it keeps something between calls, or depends on chance.";
    if (example.smallness == Smallness::Fewest) return "No board with fewer cells fails.";
    return example.smallness == Smallness::Bare
               ? "No row, column or cell can be dropped from this board."
               : "A smaller board may fail too; there was no time to find it.";
}

std::string input_as_line(const Task& task, const Input& input) {
    std::string text;
    for (const Point at : input.grid.points())
        text += (at.x > 0 ? " " : at.y > 0 ? " / " : "") + printable(task.cells[input.grid[at]]);
    const std::string more = beside_the_grid(task, input);
    return more.empty() ? text : text + "; " + more;
}

}  // namespace fillscope::tasks
