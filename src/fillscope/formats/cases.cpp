#include "fillscope/formats/cases.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/heading.hpp"
#include "fillscope/formats/ragged_text.hpp"

namespace fillscope::formats {
namespace {

using Lines = std::span<const Line>;

/// Takes lines up to the `count`th that is not empty. Nothing if there are too few.
Lines take_lines(Lines& lines, std::int64_t count) {
    const auto last =
        std::ranges::find_if(lines, [&](const Line& line) { return !line.text.empty() && --count == 0; });
    if (last == lines.end()) return {};
    const Lines taken(lines.begin(), last + 1);
    lines = lines.subspan(taken.size());
    return taken;
}

/// Size lines, each over that many rows, up to the end or a last line of zeros. None if the lines are not
/// that.
std::vector<Case> sized_cases(Lines lines, bool is_height_first) {
    std::vector<Case> cases;
    for (Lines above = take_lines(lines, 1); !above.empty(); above = take_lines(lines, 1)) {
        const Line& line = above.back();
        if (is_blank_line(line)) continue;
        if (has_only(line.text, "0 \t") && std::ranges::all_of(lines, is_blank_line)) break;
        const std::vector<std::int64_t> size = size_numbers(line.text);
        const Lines rows =
            size.empty() ? Lines() : take_lines(lines, is_height_first ? size.front() : size.back());
        if (rows.empty()) return {};
        cases.push_back({line, rows});
    }
    return cases;
}

/// A narrow grid of numbers can spell cases by chance.
bool could_be_one_grid(Lines rows, const std::vector<Case>& cases) {
    const auto has_space = [](const Line& line) { return line.text.find_first_of(" \t") != line.text.npos; };
    // "3 3" has the width of "*..", but not its look.
    const bool look_alike = std::ranges::none_of(rows, has_inner_space, &Line::text) ||
                            std::ranges::any_of(cases, [&](const Case& each) {
                                return std::ranges::any_of(each.lines, has_space);
                            });
    return look_alike && !is_ragged(rows, choose_splitting(rows));
}

/// A contest's cases, which may come after a line that counts them.
std::vector<Case> contest_cases(Lines lines, bool expects_several) {
    for (const bool is_height_first : {true, false}) {
        std::vector<Case> cases = sized_cases(lines.subspan(1), is_height_first);
        const bool is_counted = !cases.empty() && parse_integer(lines.front().text) == std::ssize(cases);
        if (!is_counted) cases = sized_cases(lines, is_height_first);
        if (cases.empty()) continue;
        // The first line may be the grid's size.
        const bool is_one_grid =
            could_be_one_grid(lines, cases) || (!is_counted && could_be_one_grid(lines.subspan(1), cases));
        if (!is_one_grid || (expects_several && cases.size() > 1)) return cases;
    }
    return {};
}

/// The runs of lines between blank lines and captions.
std::vector<Case> paragraphs(Lines lines) {
    const auto is_divider = [](const Line& line) {
        const std::string_view text = trimmed(line.text);
        return text.empty() || (is_wording(text) && text.find_first_of(" :;'") != std::string_view::npos);
    };
    std::vector<Case> cases;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first, lines.end(), is_divider);
        // A number alone counts or names the boards.
        if (end - first > 1 || (end != first && !parse_integer(first->text)))
            cases.push_back({{}, {first, end}});
        first = std::find_if_not(end, lines.end(), is_divider);
    }
    return cases;
}

}  // namespace

std::vector<Case> find_cases(Lines lines, bool expects_several) {
    if (lines.empty()) return {{}};
    if (std::vector<Case> cases = contest_cases(lines, expects_several); !cases.empty()) return cases;
    if (std::vector<Case> cases = expects_several ? paragraphs(lines) : std::vector<Case>(); !cases.empty())
        return cases;
    return {{{}, lines}};
}

}  // namespace fillscope::formats
