// What a function of a fill speaks of, so that an edit can be put in its author's own words.
#pragma once

#include <algorithm>
#include "fillscope/judging/mend/code.hpp"

namespace fillscope::judging {

/// Each once, in the order in which they were met.
template <class Item>
void add_once(std::vector<Item>& items, Item item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(std::move(item));
}

struct CellName {
    std::string row, column;

    friend bool operator==(const CellName&, const CellName&) = default;
};

struct Vocabulary {
    std::vector<std::string> variables;  ///< Its own first, then those of the functions around it.
    std::vector<std::string> parameters;
    std::vector<std::string> totals;  ///< Variables that begin as a number, or that it returns.
    std::vector<CellName> cells;
    std::vector<std::string> grids;  ///< What takes two subscripts, or is made to.
    std::vector<std::string> sets;
    std::vector<std::string> worklists;  ///< What it takes cells from.
    std::vector<std::string>
        keys;  ///< How a cell is put in a set, with \1 for its row and \2 for its column.
    std::vector<std::string> heights, widths;
    std::vector<std::string> values;  ///< That a cell is compared with or given.
    std::vector<std::string> exits;   ///< Such as "return 0".
};

/// Of the function with that heading, or with -1 of the top level. `literals` are the task's cells.
Vocabulary vocabulary_of(const Code& code, int function, const std::vector<std::string>& literals);

}  // namespace fillscope::judging
