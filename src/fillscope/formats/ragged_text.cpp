#include "fillscope/formats/ragged_text.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/heading.hpp"

namespace fillscope::formats {
namespace {

/// Whether spaces are more than a margin or a slip.
bool has_floor_of_spaces(std::span<const Line> lines) {
    std::size_t margin = std::string_view::npos;
    for (const Line& line : lines) margin = std::min(margin, line.text.find_first_not_of(' '));
    const auto has_floor = [&](const Line& line) {
        return !trimmed(line.text).empty() && (line.text[margin] == ' ' || holds(trimmed(line.text), " "));
    };
    return 3 * std::ranges::count_if(lines, has_floor) > std::ssize(lines);
}

bool could_be_drawn(std::string_view line) {
    const bool is_numbers = has_only(line, "0123456789 .:-") && line.find_first_of("23456789") != line.npos;
    return !is_numbers && !is_wording(line) && !holds(line, "\t");
}

}  // namespace

bool is_ragged(std::span<const Line> lines, Splitting splitting) {
    std::set<std::size_t> widths;
    Cells cells;
    for (const Line& line : lines) {
        split_row(line.text, splitting, cells);
        if (!trimmed(line.text).empty()) widths.insert(cells.size());
    }
    return widths.size() > 1;
}

bool is_trimmed_drawing(std::span<const Line> lines, Splitting splitting) {
    if (lines.empty() || splitting.by == Splitting::By::Separator) return false;
    // Walls of letters look like cells with spaces between them, but for the solid wall on top.
    const std::string_view top = trimmed(lines.front().text);
    if (!splitting.is_by_symbol() && (top.size() < 3 || has_inner_space(top) || is_digit(top[0])))
        return false;
    return has_floor_of_spaces(lines) && is_ragged(lines, splitting) &&
           std::ranges::all_of(lines, could_be_drawn, &Line::text);
}

bool is_prose(std::span<const Line> lines, Splitting splitting) {
    const std::vector<std::string_view> sample = sample_of(lines);
    std::map<std::size_t, std::size_t> lines_of_length;
    std::size_t worded = 0;
    for (const std::string_view line : sample) {
        if (!is_wording(line)) continue;
        ++worded;
        // A grid of words has a usual number of them.
        if (2 * ++lines_of_length[cells_of(line, {Splitting::By::Spaces}).size()] >= sample.size())
            return false;
    }
    return 2 * worded > sample.size() && is_ragged(lines, splitting);
}

}  // namespace fillscope::formats
