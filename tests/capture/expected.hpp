// Reads the expected.tsv of a folder of programs.
#pragma once

#include <map>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {

/// One row, by column name. "-" means that anything will do.
using Expected = std::map<std::string, std::string>;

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
