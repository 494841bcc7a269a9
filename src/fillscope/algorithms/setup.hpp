// All that it takes to record a built-in fill, and how to get that back from a trace.
#pragma once

#include <memory>

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/board/random.hpp"

namespace fillscope {

/// Mines that are yet to be laid, around whichever cell is opened first.
struct Deal {
    int mines = 0;
    Seed seed = 0;
};

struct Setup {
    std::shared_ptr<const Board> board;
    const Algorithm* algorithm = nullptr;
    FillOptions options;
    std::optional<Deal> deal;
};

/// `board` with its kind's default fill, from its first block or before any move.
Setup plain_setup_for(Board board);
/// The same, but a maze, which has only walls and floor, has its floor filled.
Setup setup_for(Board board);
/// `setup` with its mines laid, if it is a deal and a cell has been opened.
Setup dealt(Setup setup);
/// The board and start of a trace, with its algorithm if that is built in. Nothing if it has no such board.
std::optional<Setup> setup_of(const Trace& trace);

}  // namespace fillscope
