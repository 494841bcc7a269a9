// Reads the expected.tsv of a folder of programs.
#pragma once

#include <map>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {

/// One row, by column name.
using Expected = std::map<std::string, std::string>;

/// "-" allows anything, and "4 to 7" any of those. "5, better 6" holds a finding to line 5, and admits that
/// the fault is on line 6.
inline bool allows(std::string_view expected, const std::string& observed) {
    if (const std::size_t to = expected.find(" to "); to != std::string_view::npos) {
        const auto number = parse_integer(observed);
        return number && number >= parse_integer(expected.substr(0, to)) &&
               number <= parse_integer(expected.substr(to + 4));
    }
    return expected == "-" || observed == expected.substr(0, expected.find(", better "));
}

inline std::vector<Expected> expected_in(const std::filesystem::path& folder) {
    const std::vector<std::string> lines = split_lines(read_file(folder / "expected.tsv", 1 << 20));
    const std::vector<std::string_view> columns = split(lines.at(0), '\t');
    std::vector<Expected> rows(lines.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<std::string_view> cells = split(lines[row + 1], '\t');
        for (std::size_t column = 0; column < columns.size(); ++column)
            rows[row][std::string(columns[column])] = cells.at(column);
    }
    return rows;
}

}  // namespace fillscope::test
