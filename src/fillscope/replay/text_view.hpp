// A step as text: the board with its marks, for terminals and for the messages of failed tests.
#pragma once

#include <string>

#include "fillscope/replay/replay.hpp"

namespace fillscope {

/// Lines of text, with the current cell in brackets. Of a large board, the part around that cell.
std::string board_as_text(const Replay& replay, bool colour = false);

/// "241 calls, deepest 24, 573 steps: finished".
std::string totals_as_text(const Trace& trace);

}  // namespace fillscope
