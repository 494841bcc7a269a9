// A verdict in words, the same in the terminal, the pages and the files for other programs. All are
// printable.
#pragma once

#include <span>

#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

/// "count_islands, on the task islands, with cells as numbers".
std::string what_was_judged(const Verdict& verdict);
/// The gist, for a table: how many boards it passed, how it failed, or the error without the file's name.
std::string gist_of(const Verdict& verdict);
/// "5 passed, 2 failed, 1 could not be judged".
std::string tally_of(std::span<const Verdict> verdicts);
struct BoardHint {
    std::string text;
    std::optional<Step> step;  ///< Of the recording.
};
/// The first hint, in one part or more.
std::vector<BoardHint> board_hints(const Verdict& verdict);
/// The second.
std::string line_hint(const Mend& mend);
/// The lines that a mend takes out and puts in, after - and +.
std::vector<std::string> changed_lines(const Mend& mend);

/// For each verdict, the number from 1 of the board that it fails on, the commonest first; 0 if it has none.
std::vector<int> board_numbers(std::span<const Verdict> verdicts);

}  // namespace fillscope::judging
